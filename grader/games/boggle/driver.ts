import type { PlayContext } from '../../judge/play';
import { textOf } from '../../judge/values';
import type { Answer, Fault, Request, Value } from '../../languages/protocol';
import type { Session } from '../../languages/runtime';
import { BLANK, type Display } from './display';
import { bare } from './grid';
import { readLaidOut } from './layout';
import type { Move } from './moves';
import { askThenAdd, call, faultOf, isYes, valueOf } from './requests';
import type { Staging } from './staging';
import { textIn } from './survey';
import { lettersOfTiles } from './tiles';

/** What the student's game showed after one move. A part that could not be read is undefined. */
export interface Seen {
  /** What isValidSelection said, if the move asked. */
  validity: boolean | Fault | undefined;
  /** From the move's other call. */
  fault: Fault | undefined;
  text: string | Fault;
  display: Display;
  /** What getSelectedTiles gave, if it was called. */
  tiles: Answer | undefined;
  /** These three are the display's, or else come from getters. Letters are `bare`. */
  selection: string | undefined;
  words: string;
  score: number | undefined;
}

export interface PlannedMove {
  move: Move;
  /** Whether the rules let this move add a tile. */
  adds: boolean;
}

/** Makes moves on a game that has been constructed, and answers with one Seen for each. */
export type Driver = (moves: readonly PlannedMove[]) => Promise<Seen[]>;

/** What a game's text alone shows. */
export function seenIn(text: string | Fault, { letters, habits }: Staging): Seen {
  const display = typeof text === 'string' ? readLaidOut(text, letters, habits.layout) : BLANK;
  const selection =
    habits.printsSelection && typeof text === 'string' ? (display.selection ?? '') : undefined;
  const { words, score } = display;
  return { validity: undefined, fault: undefined, text, display, tiles: undefined, selection, words, score };
}

/**
 * Calls Game in the controller's order. A tile is added when the rules allow it, whatever isValidSelection
 * said, so that a fault there costs nothing in checks of words and scores.
 */
export function directDriver(session: Session, staging: Staging, context: PlayContext): Driver {
  const { listsSelection, scoreGetter, wordsGetter } = staging.habits;
  const lister = listsSelection ? call('getSelectedTiles') : undefined;
  const looks = [call('toString'), lister, scoreGetter, wordsGetter];

  return async (moves) => {
    const slots = moves.map((planned) => [...callsFor(planned), ...looks]);
    const answers = await session.run(slots.flat().filter((request) => request !== undefined));
    let next = 0;
    const rows = slots.map((row) => row.map((request) => request && answers[next++]));
    const listed = await lettersOfTiles(
      rows.map((row) => valueOf(row[3])),
      session,
      context.subject,
    );

    return rows.map(([asked, acted, shown, tiles, score, words], index) => {
      const seen = seenIn(faultOf(shown) ?? textIn(shown), staging);
      const [letters, points] = [listed[index], valueOf(score)];
      return {
        ...seen,
        validity: asked && (faultOf(asked) ?? isYes(valueOf(asked))),
        fault: faultOf(acted),
        tiles,
        selection: letters ? bare(letters.join('')) : seen.selection,
        words: seen.words + bare(allText(valueOf(words) ?? null)),
        score: seen.score ?? (typeof points === 'number' ? points : undefined),
      };
    });
  };
}

/** The question, if the move asks one, and the action, if it takes one. */
function callsFor({ move, adds }: PlannedMove): (Request | undefined)[] {
  switch (move.kind) {
    case 'select':
    case 'ask':
      return adds ? askThenAdd(move.cell) : [call('isValidSelection', move.cell), undefined];
    case 'deselect':
      return [undefined, call('removeFromSelected', move.cell)];
    case 'clear':
      return [undefined, call('clearSelected')];
    case 'test':
      return [undefined, call('testSelected')];
    case 'list':
      return [undefined, call('getSelectedTiles')];
  }
}

function allText(value: Value): string {
  return Array.isArray(value) ? value.map(allText).join(' ') : (textOf(value) ?? '');
}
