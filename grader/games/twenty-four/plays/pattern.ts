import { PASSED, wrong } from '../../../judge/outcome';
import { definePlay, type PlayContext } from '../../../judge/play';
import { textOf } from '../../../judge/values';
import { closed, oneOf } from '../../../support/schema';
import { infixOf, operatorsOf, postfixOf, treeSchema, valueOf, type Tree } from '../expressions/tree';
import { ask, type Reply } from '../program/ask';
import { evaluation, habitsOf } from '../program/habits';
import { givesNumber, givesOrder, hitLimit, spelling } from '../program/replies';

const PATTERNS = { 'looks-at-empty-stack': looksAtEmptyStack, 'pops-past-bracket': popsPastBracket };

/** No operator moves another in it, so it shows whether those left at the end reach the postfix. */
const ALL_WAIT: Tree = [1, '+', [2, '*', 3]];

/**
 * A sign for diagnoses, for mistakes that end differently in each program: it passes when the expression, with
 * and without brackets round it, shows the mistake.
 */
export const patternPlay = definePlay({
  input: closed({
    is: oneOf(['looks-at-empty-stack', 'pops-past-bracket']),
    expression: treeSchema('expression'),
  }),
  judge: async ({ is, expression }, context) =>
    (await PATTERNS[is](expression, context))
      ? PASSED
      : wrong({ steps: [infixOf(expression)], expected: is, observed: 'no sign of that' }),
});

/** A "(" keeps the stack from running empty, so the mistake goes away inside brackets. */
async function looksAtEmptyStack(tree: Tree, context: PlayContext): Promise<boolean> {
  const reply = await postfixFor(tree, context);
  if (reply.kind === 'fault' && reply.verdict === 'exception') {
    const [stack, expression] = ['GenericStack', 'Expression'].map(
      (name) => context.subject.classOf(name)?.location.file,
    );
    const isFromStack = reply.location?.file === stack && stack !== expression;
    return isFromStack || (await postfixFor([tree], context)).kind === 'value';
  }
  // A stack that does not throw feeds the loop with nothing, and code that catches the error cuts the list short.
  const tokens = reply.kind === 'value' && Array.isArray(reply.value) ? reply.value.map(textOf) : undefined;
  const isOnlyMisordered = tokens?.length === postfixOf(tree).length && !tokens.includes(undefined);
  if (isOnlyMisordered || (!hitLimit(reply) && (await works(tree, context)))) return false;
  return (await works(ALL_WAIT, context)) && (await works([tree], context));
}

/** What works alone goes wrong in brackets, and takes the "(" or the operator under it along. */
async function popsPastBracket(tree: Tree, context: PlayContext): Promise<boolean> {
  if (!(await works(tree, context))) return false;
  const outer: Tree = [9, '/', [tree]];
  const reply = await postfixFor(outer, context);
  if (reply.kind === 'fault') {
    // The complaint about an unclosed bracket shows the opposite: a "(" that was never popped.
    const unclosed = await ask(context, '(2', 'infixToPostfix');
    const isLeftOver =
      unclosed.kind === 'fault' &&
      unclosed.message === reply.message &&
      unclosed.location?.line === reply.location?.line;
    return reply.verdict === 'exception' && !isLeftOver;
  }
  const symbols = spelling(reply).replace(/[^-+*/(]/g, '');
  const keepsOperators = symbols.replaceAll('(', '').length === operatorsOf(outer).length;
  return keepsOperators && (symbols.includes('(') || !symbols.endsWith('/'));
}

function postfixFor(tree: Tree, context: PlayContext): Promise<Reply> {
  return ask(context, infixOf(tree), 'infixToPostfix');
}

async function works(tree: Tree, context: PlayContext): Promise<boolean> {
  const habits = await habitsOf(context);
  if (!habits.showsPostfix)
    return givesNumber(await ask(context, infixOf(tree), ...evaluation(habits)), valueOf(tree));
  const tokens = postfixOf(tree);
  return givesOrder(
    await postfixFor(tree, context),
    habits.doublesPostfix ? [...tokens, ...tokens] : tokens,
    infixOf(tree),
  );
}
