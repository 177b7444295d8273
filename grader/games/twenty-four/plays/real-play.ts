import { PASSED } from '../../../judge/outcome';
import { definePlay, type PlayContext } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { cardsIn, realRounds, type Round } from '../expressions/cards';
import { TARGET } from '../expressions/numbers';
import { infixOf, valueOf, type Tree } from '../expressions/tree';
import { askEach, shownSteps, type Reply } from '../program/ask';
import { failureOf, givesNumber, hitLimit } from '../program/replies';

const ROUNDS = 60;
/** In misjudged rounds: the case passes up to a fifth of them, and earns nothing from half. */
const [TOLERATED, UNPLAYABLE] = [ROUNDS / 5, ROUNDS / 2];
/** A game that freezes or closes must be started again, which is worse than a wrong verdict. */
const BREAKDOWN_HARM = 3;

interface Misjudged {
  answer: Tree;
  reply: Reply;
}

let sample: Round[] | undefined;

/** Plays the game as a player would, and earns by how much of that goes right, whatever the cause. */
export const realPlayPlay = definePlay({
  input: closed({}),
  async judge(_, context) {
    const misjudged = await misjudgedIn((sample ??= realRounds(ROUNDS)), context);
    const [first] = misjudged;
    const harm = harmOf(misjudged);
    if (first === undefined || harm <= TOLERATED) return PASSED;

    const text = infixOf(first.answer);
    const count = `${harm >= UNPLAYABLE ? 'At least ' : ''}${misjudged.length} of ${ROUNDS} hands`;
    const steps = [`// ${count} go wrong, such as:`, ...shownSteps(text, 'evaluate')];
    const failure = failureOf(first.reply, {
      steps,
      expected: String(valueOf(first.answer)),
      ...cardsIn(text),
    });
    // The console output is that of many hands, and says nothing about this one.
    await context.open();
    return { ...failure, credit: Math.max(0, (UNPLAYABLE - harm) / (UNPLAYABLE - TOLERATED)) };
  },
});

/** It stops once the game has proved unplayable, since breakdowns are slow to reach. */
async function misjudgedIn(rounds: Round[], context: PlayContext): Promise<Misjudged[]> {
  const misjudged: Misjudged[] = [];
  let next = 0;
  while (next < rounds.length && harmOf(misjudged) < UNPLAYABLE) {
    const rest = rounds.slice(next);
    const texts = rest.flatMap(({ winner, loser }) => [infixOf(winner), infixOf(loser)]);
    const replies = await askEach(context, texts, ['evaluate']);
    for (const [index, { winner, loser }] of rest.entries()) {
      next++;
      const pair = replies.slice(2 * index, 2 * index + 2);
      const wrongly = [winner, loser]
        .flatMap((answer, side) => pair.slice(side, side + 1).map((reply) => ({ answer, reply })))
        .find(isMisjudged);
      if (wrongly !== undefined) misjudged.push(wrongly);
      if (pair.some(breaksDown)) break;
    }
  }
  return misjudged;
}

function isMisjudged({ answer, reply }: Misjudged): boolean {
  return reply.kind === 'fault' || givesNumber(reply, TARGET) !== (valueOf(answer) === TARGET);
}

function breaksDown(reply: Reply): boolean {
  return hitLimit(reply) || (reply.kind === 'fault' && reply.verdict === 'early-exit');
}

function harmOf(misjudged: Misjudged[]): number {
  return misjudged.reduce((harm, { reply }) => harm + (breaksDown(reply) ? BREAKDOWN_HARM : 1), 0);
}
