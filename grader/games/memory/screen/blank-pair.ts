import { at } from '../cells';
import { groupsOf } from '../layout';
import { BLANK } from './looks';
import { faultOf } from './recording';
import type { Survey } from './survey';

/**
 * Whether the cell is one of two that show nothing while all the other cards pair up. Those two then hold one
 * value, so the cause lies in that value's colour and not in the click.
 */
export function isInBlankPair(cell: number, { labels }: Survey): boolean {
  if (labels[cell] !== BLANK) return false;
  const groups = groupsOf(labels);
  return groups.get(BLANK)?.length === 2 && [...groups.values()].every(({ length }) => length % 2 === 0);
}

/** A card of a blank pair that can be played all the same, as white on white can. */
export function isInvisible(cell: number, survey: Survey): boolean {
  return isInBlankPair(cell, survey) && faultOf(at(survey.recordings, cell)) === undefined;
}
