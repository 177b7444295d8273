import { Type, type Static } from '@sinclair/typebox';
import { PASSED, skipped, type Outcome } from '../../../checks/outcome';
import { definePlay, type Memo, type PlayContext } from '../../../checks/play';
import { closed, oneOf } from '../../../support/schema';
import { drawExpressions, FAMILIES } from '../expressions/families';
import { FOCUSES, type Way } from '../expressions/focus';
import { partsOf } from '../expressions/parts';
import { simplerTrees } from '../expressions/simpler';
import { infixOf, OPERATORS, treeSchema, valueOf } from '../expressions/tree';
import { approachTo, examine, type Finding } from '../program/examine';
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
    return { ...finding.failure, symptoms: ['needs-priming'] };
  }
  const part = await partFailing(input, finding.way, context);
  if (part !== undefined) return skipped(`The simpler ${part} fails too, and another check scores that.`);
  if (partsOf(expression, focus, finding.way).length === 0) return finding.failure;
  // Run once more, so that the console output shown is that of the expression and not of a part.
  const [again] = await examine(context, [expression], approach);
  return (again ?? finding).failure;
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
async function partFailing(input: Input, way: Way, context: PlayContext): Promise<string | undefined> {
  const approach = await approachTo(input.focus, context);
  for (const part of partsOf(input.expression, input.focus, way)) {
    const finding = await context.remember(PARTS, JSON.stringify([part, approach]), async () => {
      const [only] = await examine(context, [part], approach);
      return only;
    });
    if (finding?.way === way) return infixOf(part);
  }
  return undefined;
}
