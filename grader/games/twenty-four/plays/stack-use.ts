import { faulted, PASSED, wrong, type Failed, type Outcome } from '../../../judge/outcome';
import { definePlay, type PlayContext } from '../../../judge/play';
import { showValue } from '../../../judge/values';
import { closed, oneOf } from '../../../support/schema';
import { counted } from '../../../support/words';
import { cardsIn } from '../expressions/cards';
import { postfixOf, valueOf, type Tree } from '../expressions/tree';
import { callsOf, construct, METHODS, replyAt, shownSteps, type Method, type Reply } from '../program/ask';
import { evaluation, habitsOf, textFor } from '../program/habits';
import { givesNumber, givesOrder, spelling } from '../program/replies';
import { provesConversion, provesEvaluation, traceOf, type StackTrace } from '../program/stack-trace';

/**
 * One proof is enough, and each needs other behaviours than the last, so that no bug in precedence or
 * brackets hides the stack. No sum or product of two operands equals an operand.
 */
const PROBES: Record<Method, [Tree, ...Tree[]]> = {
  infixToPostfix: [
    [[7, '+', 5], '*', [9, '-', 6]],
    [[7, '*', 5], '+', [8, '/', 4]],
  ],
  evaluate: [
    [[7, '+', 5], '*', [9, '+', 6]],
    [[7, '+', 5], '+', 9],
    [7, '+', [5, '*', 9]],
  ],
};

const EXPECTED: Record<Method, string> = {
  infixToPostfix: 'each operator to wait on your GenericStack until it is popped into the postfix',
  evaluate: 'each number, and each result on the way, to wait on your GenericStack until it is popped',
};

/** Watches the calls on the student's stack for proof that an algorithm does its work there. */
export const stackUsePlay = definePlay({
  input: closed({ method: oneOf(METHODS) }),
  judge: ({ method }, context) => judgeStackUse(method, context),
});

/**
 * Fails when eval or the like gives the values, and no algorithm does. The `order` of operations is then still
 * the student's work if their postfix shows it.
 */
export const ownWorkPlay = definePlay({
  input: closed({ of: oneOf(['values', 'order']) }),
  async judge(input, context) {
    const use = context.subject.outline.uses.find(
      ({ kind, member }) => kind === 'code-evaluation' && member !== 'main',
    );
    const isOwn =
      use === undefined ||
      (input.of === 'order' && (await habitsOf(context)).showsPostfix) ||
      (await judgeStackUse('evaluate', context)).kind === 'passed';
    if (isOwn) return PASSED;
    const evidence = { steps: [], expected: "the handout's algorithm", observed: `a use of ${use.what}` };
    return wrong({ ...evidence, location: use.location }, { symptoms: ['evaluates-as-code'] });
  },
});

async function judgeStackUse(method: Method, context: PlayContext): Promise<Outcome> {
  const [first, ...others] = PROBES[method];
  const failure = await disproof(method, first, context);
  if (failure === undefined) return PASSED;
  for (const tree of others) {
    if ((await disproof(method, tree, context)) === undefined) return PASSED;
  }
  return failure;
}

async function disproof(method: Method, tree: Tree, context: PlayContext): Promise<Failed | undefined> {
  const habits = await habitsOf(context);
  const text = textFor(tree, habits);
  const conversion = await watched(context, text, ['infixToPostfix']);
  const methods = method === 'evaluate' ? evaluation(habits) : [method];
  const { reply, trace } = method === 'evaluate' ? await watched(context, text, methods) : conversion;

  const isProven =
    method === 'evaluate'
      ? provesEvaluation(trace, tree, conversion.trace)
      : provesConversion(trace, tree, spelling(reply));
  if (isProven) return undefined;

  const shown = { steps: shownSteps(text, ...methods), expected: EXPECTED[method], ...cardsIn(text) };
  if (reply.kind === 'fault') return faulted(reply, shown);
  const isRight = givesNumber(reply, valueOf(tree)) || givesOrder(reply, postfixOf(tree), text);
  return wrong(
    { ...shown, observed: described(trace) },
    { symptoms: isRight ? ['works-without-stack'] : [] },
  );
}

/** The constructor's calls count too: it may do the work and leave the method to return it. */
async function watched(
  context: PlayContext,
  text: string,
  methods: Method[],
): Promise<{ reply: Reply; trace: StackTrace }> {
  const session = await context.open({ watch: 'GenericStack' });
  const answers = await session.run([construct(text), ...callsOf(methods)]);
  const calls = answers.flatMap((answer) => (answer.kind === 'value' ? (answer.watched ?? []) : []));
  return { reply: replyAt(answers, -1, text), trace: traceOf(calls) };
}

function described({ pushed, pops }: StackTrace): string {
  if (pushed.length === 0) return 'no push on any GenericStack';
  return `pushes of ${showValue(pushed)} and ${counted(pops, 'pop')}`;
}
