import type { Game } from '../../checks/play';
import { click } from './plays/click';
import { colours, visible } from './plays/colours';
import { ending } from './plays/ending';
import { excused } from './plays/excused';
import { game } from './plays/game';
import { noException } from './plays/no-exception';
import { pairs } from './plays/pairs';
import { placement } from './plays/placement';
import { shuffle } from './plays/shuffle';
import { turns } from './plays/turns';

export const memory: Game = {
  pairs,
  shuffle,
  click,
  placement,
  colours,
  turns,
  game,
  visible,
  excused,
  ending,
  'no-exception': noException,
};
