import { PASSED, wrong, type Failed, type Outcome } from '../../judge/outcome';
import { definePlay, type Play, type PlayContext } from '../../judge/play';
import { showValue } from '../../judge/values';
import { controllerFailure } from './console-driver';
import { judgeDictionaryFile } from './dictionary-play';
import { failureOf, type Difference } from './difference';
import { differencesIn } from './referee';
import { ScriptInput, scriptOf } from './script-input';
import { stage, type Staging } from './staging';
import { showTyping } from './steps';
import { Table, type Turn } from './table';

// The selection, the words and the score.
const CHANGING_PARTS = 3;

/** A run through the provided controller. It earns the share of its states that are right and can be seen. */
export const transcriptPlay: Play = definePlay({
  input: ScriptInput,
  judge: async (input, context) => {
    const staging = await stage(scriptOf(input), context, false);
    if (staging.kind !== 'staged') return staging;
    return (await controllerFailure(context)) ?? (await startFailure(context)) ?? judgeRun(staging, context);
  },
});

/** The original course's Java students name their own word list, and pay nothing for leaving it out. */
async function startFailure(context: PlayContext): Promise<Failed | undefined> {
  if (context.language === 'java') return undefined;
  const outcome = await judgeDictionaryFile(context);
  return outcome.kind === 'failed' ? outcome : undefined;
}

async function judgeRun(staging: Staging, context: PlayContext): Promise<Outcome> {
  const table = await Table.open(staging, context, { typed: true });
  if (table.kind === 'failed') return table;

  const failures: Failed[] = [];
  const turns: Turn[] = [];
  for await (const turn of table.turns(staging.moves)) {
    turns.push(turn);
    const [difference] = differencesIn(turn, staging, context).filter((each) => isShown(each, turn));
    if (difference === undefined) continue;
    failures.push(
      failureOf(atConsole(difference, turn), turn, staging, showTyping(staging, [...turn.history, turn])),
    );
    await table.restore(turn.after.selection);
  }
  const unseen = unseenParts(turns, staging);
  const [first] = [...unseen, ...failures];
  const credit = (1 - failures.length / staging.moves.length) * (1 - unseen.length / CHANGING_PARTS);
  return first ? { ...first, credit } : PASSED;
}

/** A failure for each changing part of the game that the player never gets to see. */
function unseenParts(turns: readonly Turn[], staging: Staging): Failed[] {
  const { printsSelection, printsWords } = staging.habits;
  const parts = {
    selection: printsSelection,
    words: printsWords,
    score: turns.some(({ seen }) => seen.score !== undefined),
  };
  const last = turns.findLast(({ seen }) => typeof seen.text === 'string');
  if (typeof last?.seen.text !== 'string') return [];
  const shown = { steps: showTyping(staging, [...last.history, last]), observed: showValue(last.seen.text) };
  return Object.entries(parts)
    .filter(([, isSeen]) => !isSeen)
    .map(([part]) => wrong({ ...shown, expected: `the player to see the ${part}` }));
}

/** A part that is never shown is charged once for the whole run, not at each move. */
function isShown({ topic }: Difference, { seen }: Turn): boolean {
  if (topic === 'selection') return seen.selection !== undefined;
  if (topic === 'score') return seen.score !== undefined;
  return topic !== 'word' || seen.score !== undefined || seen.words !== '';
}

/** A player sees a message, where a caller sees true or false. */
function atConsole(difference: Difference, { seen }: Turn): Difference {
  if (difference.topic !== 'validity' || typeof seen.validity !== 'boolean') return difference;
  const [refusal, selection] = ['"Invalid selection!"', 'the tile selected'];
  const [expected, observed] = seen.validity ? [refusal, selection] : [selection, refusal];
  return { ...difference, expected: difference.expected.replace(/^\w+/, expected), observed };
}
