import type { Evidence } from '../../../model/evidence';
import { rowsOf } from '../cells';
import type { Layout } from '../layout';

const MAX_LABEL_LENGTH = 12;

/** The board as a grid, unless its values print as more than fits in a cell. */
export function boardPicture(board: Layout): Pick<Evidence, 'picture'> {
  if (board.some(({ length }) => length > MAX_LABEL_LENGTH)) return {};
  return { picture: { kind: 'board', letters: rowsOf(board), path: [] } };
}
