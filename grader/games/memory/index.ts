import type { Game } from '../../judge/play';
import { boardSize } from './plays/board-size';
import { click } from './plays/click';
import { colours } from './plays/colours';
import { ending } from './plays/ending';
import { excused } from './plays/excused';
import { faceDown } from './plays/face-down';
import { game } from './plays/game';
import { noException } from './plays/no-exception';
import { pairs } from './plays/pairs';
import { placement } from './plays/placement';
import { shuffle } from './plays/shuffle';
import { turns } from './plays/turns';
import { visible } from './plays/visible';

export const memory: Game = {
  pairs,
  'board-size': boardSize,
  shuffle,
  click,
  placement,
  colours,
  turns,
  game,
  visible,
  'face-down': faceDown,
  excused,
  ending,
  'no-exception': noException,
};
