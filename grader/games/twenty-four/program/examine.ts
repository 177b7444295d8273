import type { Failed } from '../../../judge/outcome';
import type { PlayContext } from '../../../judge/play';
import { showValue, valueAnswer } from '../../../judge/values';
import { cardsIn } from '../expressions/cards';
import { judgesPostfix, type Focus, type Way } from '../expressions/focus';
import { postfixOf, valueOf, type Tree } from '../expressions/tree';
import { askEach, shownSteps, type Reply } from './ask';
import { endlessEvaluation, evaluation, habitsOf, textFor, type Habits } from './habits';
import { failureOf, givesNumber, givesOrder, givesTokenList, hitLimit } from './replies';

/** What is earned when the order is right and the value wrong, or the other way round. */
const HALF_RIGHT = 0.5;

export interface Finding {
  way: Way;
  failure: Failed;
}

/** How the expressions of one focus are put to one program. */
export interface Approach extends Omit<Habits, 'showsPostfix'> {
  postfix: 'token-list' | 'order' | 'ignored';
}

export async function approachTo(focus: Focus, context: PlayContext): Promise<Approach> {
  if (focus === 'game')
    return { needsBrackets: false, needsPriming: false, doublesPostfix: false, postfix: 'ignored' };
  const habits = await habitsOf(context);
  const order = judgesPostfix(focus) && habits.showsPostfix ? 'order' : 'ignored';
  // Each habit is charged by the one check that does not work round it.
  return {
    needsBrackets: habits.needsBrackets && focus !== 'precedence',
    needsPriming: habits.needsPriming && focus !== 'arithmetic',
    doublesPostfix: habits.doublesPostfix,
    postfix: focus === 'tokens' ? 'token-list' : order,
  };
}

/** What is wrong with each tree's answers. The trees share sessions, so only a lone tree's finding is proof. */
export async function examine(
  context: PlayContext,
  trees: Tree[],
  approach: Approach,
): Promise<(Finding | undefined)[]> {
  const texts = trees.map((tree) => textFor(tree, approach));
  const endless = await endlessEvaluation(context);
  // Each method has a session of its own, so that state which one leaves behind cannot spoil the other.
  const postfixes =
    approach.postfix === 'ignored' ? undefined : await askEach(context, texts, ['infixToPostfix']);
  // Evaluating converts first, so it would only run into the same limit, and limits are slow to reach.
  const known = postfixes?.every(hitLimit) ? postfixes : endless && trees.map(() => endless);
  const values = known ?? (await askEach(context, texts, evaluation(approach)));

  return trees.map((tree, index) => {
    const value = valueFinding(tree, valueAnswer(values, index), approach);
    if (postfixes === undefined) return value;
    const postfix = postfixFinding(tree, valueAnswer(postfixes, index), approach);
    // A right value is no credit to a list of tokens that is wrong.
    if (postfix !== undefined && (value !== undefined || approach.postfix === 'token-list')) return postfix;
    const only = postfix ?? value;
    // A check stops after a few limits. This one was not reached again, and the other postfixes still count.
    return (
      only && {
        ...only,
        failure: { ...only.failure, ...(endless && { verdict: 'wrong-answer' }), credit: HALF_RIGHT },
      }
    );
  });
}

function valueFinding(tree: Tree, reply: Reply, approach: Approach): Finding | undefined {
  const expected = valueOf(tree);
  if (givesNumber(reply, expected)) return undefined;
  const text = textFor(tree, approach);
  const shown = {
    steps: shownSteps(text, ...evaluation(approach)),
    expected: String(expected),
    ...cardsIn(text),
  };
  return { way: hitLimit(reply) ? 'limit' : 'value', failure: failureOf(reply, shown) };
}

function postfixFinding(tree: Tree, reply: Reply, approach: Approach): Finding | undefined {
  const [text, tokens] = [textFor(tree, approach), postfixOf(tree)];
  const accepted = approach.doublesPostfix ? [...tokens, ...tokens] : tokens;
  const isInOrder = givesOrder(reply, accepted, text);
  if (approach.postfix === 'order' ? isInOrder : givesTokenList(reply, accepted)) return undefined;
  const shown = { steps: shownSteps(text, 'infixToPostfix'), expected: showValue(tokens), ...cardsIn(text) };
  const isOnlyForm = isInOrder || (reply.kind === 'value' && !Array.isArray(reply.value));
  const failure = { ...failureOf(reply, shown), ...(isOnlyForm && { symptoms: ['not-a-token-list'] }) };
  return { way: hitLimit(reply) ? 'limit' : 'postfix', failure };
}
