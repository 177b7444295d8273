import { Type } from '@sinclair/typebox';
import { PASSED, skipped } from '../../../judge/outcome';
import { definePlay, type PlayContext } from '../../../judge/play';
import { closed, oneOf } from '../../../support/schema';
import { cardsIn } from '../expressions/cards';
import { filled, PLAIN_DIGITS, TARGET, type NumberRule } from '../expressions/numbers';
import { BLANK } from '../expressions/shapes';
import { infixOf, treeSchema, valueOf, type Tree } from '../expressions/tree';
import { ask, shownSteps, type Reply } from '../program/ask';
import { failureOf, givesNumber } from '../program/replies';

const FLAWS = ['brackets', 'operands', 'order', 'zero'] as const;

type Spoiler = (winner: Tree, digit: number) => { text: string; mended: Tree };

/** Ways to spoil a winning expression, so that careless code would still call it 24. */
const SPOILERS: Record<(typeof FLAWS)[number], Spoiler[]> = {
  brackets: [
    (winner) => ({ text: `(${infixOf(winner)}`, mended: [winner] }),
    (winner) => ({ text: `${infixOf(winner)})`, mended: winner }),
    (winner) => ({ text: infixOf(winner).slice(0, -1), mended: winner }),
  ],
  operands: [
    (winner, digit) => ({ text: `${infixOf(winner)}+`, mended: [winner, '+', digit] }),
    (winner, digit) => ({ text: `${infixOf(winner)}*`, mended: [winner, '*', digit] }),
    (winner, digit) => ({ text: `*${infixOf(winner)}`, mended: [digit, '*', [winner]] }),
    (winner, digit) => ({ text: `(${digit})(${infixOf(winner)})`, mended: [[digit], '+', [winner]] }),
  ],
  // The handout's algorithms turn each of these into the winner's own postfix.
  order: [
    (winner) => ({ text: `${infixOf(winner)}()`, mended: winner }),
    (winner) => ({ text: `()${infixOf(winner)}`, mended: winner }),
    (winner) => ({ text: infixOf(winner).replace(/(\d)\*/, '*$1'), mended: winner }),
    (winner) => ({ text: `${infixOf(winner).replace('*', '')}*`, mended: winner }),
    (winner) => ({ text: infixOf(winner).replace(/\+(\d)/, '($1)+'), mended: winner }),
    (winner) => ({ text: infixOf(winner).replace('*(', '(*)('), mended: winner }),
  ],
  zero: [
    (winner, digit) => ({
      text: infixOf([winner, '+', [digit, '/', 0]]),
      mended: [winner, '+', [digit, '/', 1]],
    }),
    (winner, digit) => ({
      text: infixOf([winner, '/', [digit, '-', digit]]),
      mended: [winner, '/', [digit, '-', digit - 1]],
    }),
  ],
};

const WINNING_SHAPE: Tree = [BLANK, '*', [BLANK, '+', BLANK]];
const WINNING: NumberRule = { ...PLAIN_DIGITS, allows: (tree) => valueOf(tree) === TARGET };

/** Text that has no value: evaluate must return something, and not 24. `mended` is the text without its flaw. */
export const malformedPlay = definePlay({
  input: closed({ text: Type.String({ maxLength: 200 }), mended: Type.Optional(treeSchema('mended')) }),
  key: ({ text }) => text,
  async judge({ text, mended }, context) {
    const reply = await ask(context, text, 'evaluate');
    if (reply.kind === 'value' && !givesNumber(reply, TARGET)) return PASSED;
    const shown = { steps: shownSteps(text, 'evaluate'), expected: 'any number but 24', ...cardsIn(text) };
    if (mended !== undefined && (await failsAlike(mended, reply, context))) {
      return skipped(`The well-formed ${infixOf(mended)} fails too, and another check scores that.`);
    }
    // Asked once more, so that the console output shown is that of the text and not of the mended one.
    const again = mended === undefined ? reply : await ask(context, text, 'evaluate');
    return { ...failureOf(again, shown), symptoms: [endingOf(reply)] };
  },
  generator: {
    options: closed({ flaw: oneOf(FLAWS) }),
    generate: ({ flaw }, count, random) =>
      Array.from({ length: count }, () => SPOILERS[flaw])
        .flat()
        .slice(0, count)
        .flatMap((spoil) =>
          filled(WINNING_SHAPE, WINNING, random).map((tree) => spoil(tree, random.integer(2, 9))),
        ),
  },
});

/** If so, the flaw is not what the code fails on. */
async function failsAlike(mended: Tree, toFlawed: Reply, context: PlayContext): Promise<boolean> {
  const reply = await ask(context, infixOf(mended), 'evaluate');
  return !givesNumber(reply, valueOf(mended)) && endingOf(reply) === endingOf(toFlawed);
}

function endingOf(reply: Reply): string {
  return reply.kind === 'value' ? 'wrong-value' : reply.verdict;
}
