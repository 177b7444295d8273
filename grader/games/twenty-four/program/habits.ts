import type { Memo, PlayContext } from '../../../judge/play';
import { infixOf, postfixOf, valueOf, type Tree } from '../expressions/tree';
import { ask, type Method, type Reply } from './ask';
import { givesNumber, givesOrder, hitLimit } from './replies';

/** Mistakes that spoil every expression. One check charges for each, and the others work round it. */
export interface Habits {
  /** Only works inside an outer pair of brackets, as when leftover operators stay on the stack. */
  needsBrackets: boolean;
  /** Only evaluates once the caller has called infixToPostfix. */
  needsPriming: boolean;
  /** False if no order can be read from its postfix, which leaves the value to judge by. */
  showsPostfix: boolean;
  /** Its constructor converts too, into the same list, so even the first call gives every token twice. */
  doublesPostfix: boolean;
}

const HABITS: Memo<Habits> = new WeakMap();
const ENDLESS: Memo<Reply | undefined> = new WeakMap();
const SUM: Tree = [3, '+', 4];

export function habitsOf(context: PlayContext): Promise<Habits> {
  return context.remember(HABITS, 'any seed', async () => {
    const bare = await habitsShownBy(context, SUM);
    const habits = bare ?? (await habitsShownBy(context, [SUM]));
    return (
      habits ?? { needsBrackets: false, needsPriming: false, showsPostfix: false, doublesPostfix: false }
    );
  });
}

/** The limit that evaluate runs into on even the simplest texts, if it does. Limits are too slow to reach on every case. */
export function endlessEvaluation(context: PlayContext): Promise<Reply | undefined> {
  return context.remember(ENDLESS, 'any seed', async () => {
    const methods = evaluation(await habitsOf(context));
    const reply = await ask(context, infixOf(SUM), ...methods);
    return hitLimit(reply) && hitLimit(await ask(context, '(6*7)', ...methods)) ? reply : undefined;
  });
}

export function evaluation(habits: Pick<Habits, 'needsPriming'>): Method[] {
  return habits.needsPriming ? ['infixToPostfix', 'evaluate'] : ['evaluate'];
}

export function textFor(tree: Tree, habits: Pick<Habits, 'needsBrackets'>): string {
  return infixOf(habits.needsBrackets ? [tree] : tree);
}

/** Undefined if nothing about this sum comes out right. */
async function habitsShownBy(context: PlayContext, sum: Tree): Promise<Habits | undefined> {
  const text = infixOf(sum);
  const evaluates = async (needsPriming: boolean): Promise<boolean> =>
    givesNumber(await ask(context, text, ...evaluation({ needsPriming })), valueOf(sum));

  const postfix = await ask(context, text, 'infixToPostfix');
  const doublesPostfix = givesOrder(postfix, [...postfixOf(sum), ...postfixOf(sum)], text);
  const showsPostfix = doublesPostfix || givesOrder(postfix, postfixOf(sum), text);
  const evaluatesAlone = await evaluates(false);
  const needsPriming = !evaluatesAlone && (await evaluates(true));
  if (!showsPostfix && !evaluatesAlone && !needsPriming) return undefined;
  return { needsBrackets: text.startsWith('('), needsPriming, showsPostfix, doublesPostfix };
}
