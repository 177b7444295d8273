import type { PlayContext } from '../../../judge/play';
import { at, PAIRS } from '../cells';
import { groupsOf, type Layout } from '../layout';
import type { Survey } from '../screen/survey';
import { stays } from './stays';

/**
 * The values of a board that cannot be read. Four cards of one colour are either two values that share it or
 * one value dealt four times, and only playing them tells which.
 */
export async function valuesFromColours(context: PlayContext, survey: Survey): Promise<Layout> {
  const values = [...survey.labels];
  const groups = groupsOf(survey.labels);
  if ([...groups.values()].some(({ length }) => length % 2 === 1)) return values;

  for (const [label, cells] of groups) {
    if (cells.length === 2) continue;
    const played = await pairsByPlaying(context, survey, cells);
    const canTell = played !== undefined && (played.length > 1 || (await hidesMisses(context, survey)));
    // Without game logic nothing can tell, and a mostly right palette is the likelier story.
    const assumed = groups.size > PAIRS / 2 ? inTwos(cells) : [cells];
    (canTell ? played : assumed).forEach((pair, index) => {
      for (const cell of pair) values[cell] = index === 0 ? label : `${label} (${index + 1})`;
    });
  }
  return values;
}

/** The sets of cards that stay when turned together, or undefined if some card matches none. */
async function pairsByPlaying(
  context: PlayContext,
  survey: Survey,
  cells: readonly number[],
): Promise<number[][] | undefined> {
  const [first, ...others] = cells;
  if (first === undefined) return [];
  const partners: number[] = [];
  for (const other of others) if (await stays(context, survey, first, other)) partners.push(other);
  if (partners.length === 0) return undefined;
  const remaining = others.filter((cell) => !partners.includes(cell));
  const rest = await pairsByPlaying(context, survey, remaining);
  return rest && [[first, ...partners], ...rest];
}

async function hidesMisses(context: PlayContext, survey: Survey): Promise<boolean> {
  const other = survey.labels.findIndex((label) => label !== survey.labels[0]);
  return other >= 0 && !(await stays(context, survey, 0, other));
}

function inTwos(cells: readonly number[]): number[][] {
  return cells.flatMap((cell, index) => (index % 2 === 0 ? [[cell, at(cells, index + 1)]] : []));
}
