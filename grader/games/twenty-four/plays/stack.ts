import { Type, type Static } from '@sinclair/typebox';
import { PASSED } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { showCall, showValue, valueAnswer } from '../../../judge/values';
import type { Request } from '../../../languages/protocol';
import type { SeededRandom } from '../../../support/random';
import { closed, oneOf } from '../../../support/schema';
import { BEYOND_PLAY_CREDIT } from '../expressions/cards';
import { failureOf } from '../program/replies';

const Move = closed({
  do: oneOf(['push', 'pop', 'peek', 'getSize', 'isEmpty']),
  item: Type.Optional(Type.String({ description: 'What to push. By default, an item not yet used.' })),
  times: Type.Optional(Type.Integer({ minimum: 1, maximum: 2000 })),
  on: Type.Optional(oneOf(['stack', 'other'])),
});
type Move = Static<typeof Move>;

const Watching = oneOf(['items', 'size'], 'Judge what pop and peek return, or what getSize and isEmpty do.');
type Watching = Static<typeof Watching>;

interface Step {
  request: Request;
  shown: string;
  /** How many items the stack holds, with any that this step pushes. */
  depth: number;
  expected?: string | number | boolean;
}

const MOVES_PER_GAME = 24;
// Random games stay shallow, so that a fixed capacity costs only the check that is about capacity.
const GREATEST_DEPTH = 4;
// Four cards need three operators and a few brackets.
const DEEPEST_IN_PLAY = 8;
const STEPS_SHOWN_AT_EACH_END = 5;

/** Calls on one or two stacks, beside a model. Nothing is taken from an empty one, which may do anything. */
export const stackPlay = definePlay({
  input: closed({ watching: Watching, moves: Type.Array(Move, { minItems: 1 }) }),
  async judge({ watching, moves }, context) {
    const steps = plan(moves, watching);
    const session = await context.open();
    const answers = await session.run(steps.map(({ request }) => request));
    for (const [index, { expected }] of steps.entries()) {
      const reply = valueAnswer(answers, index);
      if (reply.kind === 'value' && (expected === undefined || reply.value === expected)) continue;
      const failure = failureOf(reply, {
        steps: abridged(steps.slice(0, index + 1).map(({ shown }) => shown)),
        expected: expected === undefined ? 'the call to finish' : showValue(expected),
      });
      const isBeyondPlay = steps.slice(0, index + 1).some(({ depth }) => depth > DEEPEST_IN_PLAY);
      return isBeyondPlay ? { ...failure, credit: BEYOND_PLAY_CREDIT } : failure;
    }
    return PASSED;
  },
  generator: {
    options: closed({ watching: Watching }),
    generate: ({ watching }, count, random) =>
      Array.from({ length: count }, () => ({ watching, moves: randomMoves(watching, random) })),
  },
  shrink: ({ watching, moves }) => {
    const halves = [moves.slice(0, Math.floor(moves.length / 2)), moves.slice(Math.ceil(moves.length / 2))];
    const shorter = [...halves, ...moves.map((_, index) => moves.toSpliced(index, 1))];
    return shorter.filter((each) => each.length > 0).map((each) => ({ watching, moves: each }));
  },
});

function plan(moves: Move[], watching: Watching): Step[] {
  const models = new Map<string, string[]>();
  const steps: Step[] = [];
  let pushes = 0;
  for (const move of moves.flatMap((each) => Array.from({ length: each.times ?? 1 }, () => each))) {
    const { do: method, on: name = 'stack' } = move;
    const items = models.get(name) ?? [];
    if (!models.has(name)) steps.push(construction(name));
    models.set(name, items);
    if (items.length === 0 && (method === 'pop' || method === 'peek')) continue;

    const args = method === 'push' ? [move.item ?? itemName(pushes++)] : [];
    const top = watching === 'items' ? items.at(-1) : undefined;
    const expected = {
      push: undefined,
      pop: top,
      peek: top,
      getSize: items.length,
      isEmpty: items.length === 0,
    }[method];
    steps.push({
      request: { op: 'call', target: name, method, args },
      shown: showCall(`${name}.${method}`, args),
      depth: items.length + args.length,
      expected,
    });
    items.push(...args);
    if (method === 'pop') items.pop();
  }
  return steps;
}

function construction(name: string): Step {
  return {
    request: { op: 'construct', className: 'GenericStack', args: [], as: name },
    shown: `${name} = new GenericStack()`,
    depth: 0,
  };
}

/** a to z, then the item's own number. */
function itemName(index: number): string {
  return 'abcdefghijklmnopqrstuvwxyz'[index] ?? String(index + 1);
}

function randomMoves(watching: Watching, random: SeededRandom): Move[] {
  const looks: Move['do'][] = watching === 'items' ? ['peek', 'pop'] : ['getSize', 'isEmpty', 'pop'];
  let depth = 0;
  return Array.from({ length: MOVES_PER_GAME }, () => {
    if (depth < GREATEST_DEPTH && random.chance(0.45)) {
      depth++;
      return { do: 'push', item: itemName(random.integer(0, 5)) };
    }
    const look = random.pick(looks);
    if (look === 'pop' && depth > 0) depth--;
    return { do: look };
  });
}

function abridged(steps: string[]): string[] {
  if (steps.length <= MOVES_PER_GAME + 1) return steps;
  const [start, end] = [steps.slice(0, STEPS_SHOWN_AT_EACH_END), steps.slice(-STEPS_SHOWN_AT_EACH_END)];
  return [...start, `… ${steps.length - start.length - end.length} more calls like these …`, ...end];
}
