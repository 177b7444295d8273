import { PASSED, type Failed, type Outcome } from '../../checks/outcome';
import { definePlay, type Play, type PlayContext } from '../../checks/play';
import { failureOf, type Difference } from './difference';
import { differencesIn } from './referee';
import { ScriptInput, scriptOf } from './script-input';
import { stage, type Staging } from './staging';
import { showTyping } from './steps';
import { Table, type Turn } from './table';

/** A run through the provided controller. It earns the share of its states that are right. */
export const transcriptPlay: Play = definePlay({
  input: ScriptInput,
  judge: async (input, context) => {
    const staging = await stage(scriptOf(input), context, false);
    return staging.kind === 'staged' ? judgeRun(staging, context) : staging;
  },
});

async function judgeRun(staging: Staging, context: PlayContext): Promise<Outcome> {
  const table = await Table.open(staging, context, { typed: true });
  if (table.kind === 'failed') return table;

  const failures: Failed[] = [];
  for await (const turn of table.turns(staging.moves)) {
    const [difference] = differencesIn(turn, staging, context).filter((each) => isShown(each, turn));
    if (difference === undefined) continue;
    failures.push(
      failureOf(atConsole(difference, turn), turn, staging, showTyping(staging, [...turn.history, turn])),
    );
    await table.restore(turn.after.selection);
  }
  const [first] = failures;
  return first ? { ...first, credit: 1 - failures.length / staging.moves.length } : PASSED;
}

/** A part that toString leaves out has cost its points in the check of the display. */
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
