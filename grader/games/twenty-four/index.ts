import type { Game } from '../../checks/play';
import { expressionPlay } from './plays/expression';
import { malformedPlay } from './plays/malformed';
import { recordedPlay } from './plays/recorded';
import { repeatPlay } from './plays/repeat';
import { stackPlay } from './plays/stack';
import { stackUsePlay } from './plays/stack-use';

export const twentyFour: Game = {
  expression: expressionPlay,
  malformed: malformedPlay,
  recorded: recordedPlay,
  repeat: repeatPlay,
  stack: stackPlay,
  'stack-use': stackUsePlay,
};
