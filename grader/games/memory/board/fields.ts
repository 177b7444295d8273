import type { PlayContext } from '../../../judge/play';
import { isObject, textOf } from '../../../judge/values';
import type { Answer, Request, Value } from '../../../languages/protocol';
import { CELLS, middleOf, SIDE } from '../cells';
import type { Layout } from '../layout';
import { GAME, startRequests } from '../screen/recording';
import { PLAIN_VIEW } from '../screen/view';

export const BOARD = 'board';

/** Where a program keeps sixteen values. */
export interface Field {
  name: string;
  /** Some programs deal only when the first click comes. */
  afterClick: boolean;
}

export interface Candidate extends Field {
  layout: Layout;
  isGrid: boolean;
}

const START = startRequests(PLAIN_VIEW);
const FIRST_CLICK: Request = { op: 'click', ...middleOf(0) };

/** Every field that could be the board, whatever its name, with those read before any click first. */
export async function readCandidates(context: PlayContext, seed: string): Promise<Candidate[]> {
  const bound = context.subject.memberOf('Memory', BOARD)?.name;
  const others = (context.subject.classOf('Memory')?.members ?? [])
    .filter(
      ({ kind, type, name }) => kind === 'field' && ['list', 'any'].includes(type.kind) && name !== bound,
    )
    .map(({ name }) => name);
  const names = [...new Set([BOARD, ...others])];
  const reads = names.map(readRequest);
  const session = await context.open({ seed });
  const answers = await session.run([...START, ...reads, FIRST_CLICK, ...reads]);

  return [false, true].flatMap((afterClick) => {
    const first = START.length + (afterClick ? reads.length + 1 : 0);
    return names.flatMap((name, index) => {
      const answer = answers[first + index];
      const contents = answer?.kind === 'value' ? contentsOf(answer.value) : undefined;
      return contents ? { name, afterClick, ...contents } : [];
    });
  });
}

/** What the field holds in a new game, or what kept it from being read. */
export async function readField(context: PlayContext, seed: string, field: Field): Promise<Answer[]> {
  const session = await context.open({ seed });
  return session.run([...START, ...(field.afterClick ? [FIRST_CLICK] : []), readRequest(field.name)]);
}

/** Four rows of four, or a list of sixteen, of anything that prints. Flags that mark found cards are no board. */
export function contentsOf(value: Value): Pick<Candidate, 'layout' | 'isGrid'> | undefined {
  if (!Array.isArray(value)) return undefined;
  const isGrid = value.length === SIDE && value.every((row) => Array.isArray(row) && row.length === SIDE);
  const items = isGrid ? value.flatMap((row) => row) : value;
  const layout = items.flatMap((item) => (typeof item === 'boolean' ? [] : (textOf(item) ?? [])));
  // Card objects that print their place all differ, whatever their values.
  if (items.some(isObject) && new Set(layout).size === CELLS.length) return undefined;
  return items.length === CELLS.length && layout.length === CELLS.length ? { layout, isGrid } : undefined;
}

function readRequest(field: string): Request {
  return { op: 'read', target: GAME, field };
}
