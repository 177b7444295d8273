import { Type, type Static } from '@sinclair/typebox';
import { closed } from '../../support/schema';
import { parseLetters } from './grid';
import { PLAIN_BOARD } from './habits';
import { BoardText, MovesText, parseMoves, Words } from './moves';
import type { Script } from './staging';

export const SCRIPT = { board: Type.Optional(BoardText), words: Type.Optional(Words), moves: MovesText };

export const ScriptInput = closed(SCRIPT);
export type ScriptInput = Static<typeof ScriptInput>;

export function scriptOf({ board, words = [], moves }: ScriptInput): Script {
  return {
    letters: board === undefined ? PLAIN_BOARD : parseLetters(board),
    words,
    moves: parseMoves(moves),
  };
}
