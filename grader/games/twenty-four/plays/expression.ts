import { Type, type Static } from '@sinclair/typebox';
import { PASSED, skipped, type Failed, type Outcome } from '../../../judge/outcome';
import { definePlay, type Memo, type PlayContext } from '../../../judge/play';
import { closed, oneOf } from '../../../support/schema';
import { BEYOND_PLAY_CREDIT, isHand } from '../expressions/cards';
import { drawExpressions, FAMILIES } from '../expressions/families';
import { FOCUSES, type Way } from '../expressions/focus';
import { LONE_OPERATIONS, partsOf } from '../expressions/parts';
import { simplerTrees } from '../expressions/simpler';
import { infixOf, numbersOf, OPERATORS, operatorsOf, treeSchema, valueOf } from '../expressions/tree';
import type { Operator, Tree } from '../expressions/tree';
import { approachTo, examine, type Approach, type Finding } from '../program/examine';
import { habitsOf } from '../program/habits';

const Input = closed({ focus: oneOf(FOCUSES), expression: treeSchema('expression') });
type Input = Static<typeof Input>;

const Options = closed({
  focus: oneOf(FOCUSES),
  operators: Type.Optional(Type.Array(oneOf(OPERATORS), { minItems: 1, uniqueItems: true })),
  sizes: Type.Optional(
    Type.Array(Type.Integer({ minimum: 1, maximum: 4 }), {
      minItems: 1,
      description: 'How many operators an expression may have; 3 by default.',
    }),
  ),
});

/** What arithmetic keeps when at least half of the operators work. It unlocks the checks that need some value. */
const OTHERS_WORK_CREDIT = 0.125;

const PARTS: Memo<Finding | undefined> = new WeakMap();

/** The value of a well-formed expression and, where the focus is on converting, its postfix. */
export const expressionPlay = definePlay({
  input: Input,
  key: ({ expression }) => infixOf(expression),
  judge,
  firstFailing,
  generator: {
    options: Options,
    generate({ focus, operators = [...OPERATORS], sizes = [3] }, count, random) {
      const shapes = sizes.flatMap((size) => FAMILIES[focus].shapes(operators, size));
      return drawExpressions(FAMILIES[focus], shapes, count, random).map((expression) => ({
        focus,
        expression,
      }));
    },
  },
  shrink: ({ focus, expression }) =>
    simplerTrees(expression)
      .filter((tree) => FAMILIES[focus].allows(tree))
      .map((tree) => ({ focus, expression: tree })),
});

async function judge(input: Input, context: PlayContext): Promise<Outcome> {
  const { focus, expression } = input;
  if (Number.isNaN(valueOf(expression))) {
    throw new Error(`${infixOf(expression)} divides by zero, so it belongs to the play "malformed".`);
  }
  const approach = await approachTo(focus, context);
  const [finding] = await examine(context, [expression], approach);
  if (finding === undefined) return PASSED;
  if (focus === 'arithmetic' && (await habitsOf(context)).needsPriming) {
    return { ...finding.failure, credit: OTHERS_WORK_CREDIT, symptoms: ['needs-priming'] };
  }
  const part = await partFailing(input, finding.way, context);
  if (part !== undefined) return skipped(`The simpler ${part} fails too, and another check scores that.`);
  const broken = await brokenOperators(context);
  // Run once more, so that the console output shown is that of the expression and not of a part.
  // A limit is too slow to reach twice.
  const [again] = finding.way === 'limit' ? [] : await examine(context, [expression], approach);
  return weighed((again ?? finding).failure, input, broken);
}

/** The failure, with the credit that is due for how little of the game it touches. */
function weighed(failure: Failed, { focus, expression }: Input, broken: Operator[]): Failed {
  if (focus === 'tokens' && !isHand(numbersOf(expression))) return { ...failure, credit: BEYOND_PLAY_CREDIT };
  if (broken.length > OPERATORS.length / 2 || (focus !== 'arithmetic' && focus !== 'division'))
    return failure;
  const isOperatorAtFault = operatorsOf(expression).every((operator) => broken.includes(operator));
  return {
    ...failure,
    ...(focus === 'arithmetic' && { credit: OTHERS_WORK_CREDIT }),
    ...(isOperatorAtFault && { symptoms: ['operator-fails'] }),
  };
}

async function firstFailing(inputs: Input[], context: PlayContext): Promise<number | undefined> {
  const [first] = inputs;
  if (first === undefined) return undefined;
  const trees = inputs.map(({ expression }) => expression);
  const suspicions = await examine(context, trees, await approachTo(first.focus, context));
  for (const [index, input] of inputs.entries()) {
    const way = suspicions[index]?.way;
    if (way === undefined || (await partFailing(input, way, context)) !== undefined) continue;
    if ((await judge(input, context)).kind === 'failed') return index;
  }
  return undefined;
}

/** The text of a part of the expression that goes wrong in the same way, if there is one. */
async function partFailing(
  { expression, focus }: Input,
  way: Way,
  context: PlayContext,
): Promise<string | undefined> {
  const approach = await approachTo(focus, context);
  const broken = await brokenOperators(context);
  for (const part of partsOf(expression, focus, broken.length === 1 ? broken[0] : undefined)) {
    if ((await findingOn(part, approach, context))?.way === way) return infixOf(part);
  }
  return undefined;
}

/** Those that give a wrong value even between two digits. */
async function brokenOperators(context: PlayContext): Promise<Operator[]> {
  const approach = await approachTo('division', context);
  const broken: Operator[] = [];
  for (const operator of OPERATORS) {
    if ((await findingOn(LONE_OPERATIONS[operator], approach, context)) !== undefined) broken.push(operator);
  }
  return broken;
}

function findingOn(part: Tree, approach: Approach, context: PlayContext): Promise<Finding | undefined> {
  return context.remember(PARTS, JSON.stringify([part, approach]), async () => {
    const [only] = await examine(context, [part], approach);
    return only;
  });
}
