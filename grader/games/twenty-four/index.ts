import type { Game } from '../../judge/play';
import { expressionPlay } from './plays/expression';
import { malformedPlay } from './plays/malformed';
import { patternPlay } from './plays/pattern';
import { realPlayPlay } from './plays/real-play';
import { recordedPlay } from './plays/recorded';
import { repeatPlay } from './plays/repeat';
import { stackPlay } from './plays/stack';
import { ownWorkPlay, stackUsePlay } from './plays/stack-use';

export const twentyFour: Game = {
  expression: expressionPlay,
  malformed: malformedPlay,
  'own-work': ownWorkPlay,
  pattern: patternPlay,
  'real-play': realPlayPlay,
  recorded: recordedPlay,
  repeat: repeatPlay,
  stack: stackPlay,
  'stack-use': stackUsePlay,
};
