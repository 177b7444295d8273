import type { Outcome } from '../../../judge/outcome';
import type { Memo, PlayContext } from '../../../judge/play';
import type { Fault } from '../../../languages/protocol';
import { neverOpened } from '../failure';
import { groupsOf, type Layout } from '../layout';
import { surveyOf } from '../screen/opening';
import type { Survey } from '../screen/survey';
import { chooseField, valuesByClick } from './choose-field';
import { readCandidates, type Candidate } from './fields';
import { valuesFromColours } from './split-colours';
import { stays } from './stays';

/** One game's cards. */
export interface Deal {
  kind: 'deal';
  survey: Survey;
  /** Where the program keeps its board, if that can be read. */
  field: Candidate | undefined;
  /** The value that a click on each cell plays. */
  values: Layout;
}

const DEALS: Memo<Deal | Fault> = new WeakMap();

/** Judges the deal that the case's seed gives, unless the game does not even open. */
export async function onDeal(
  context: PlayContext,
  judge: (deal: Deal) => Outcome | Promise<Outcome>,
): Promise<Outcome> {
  const { seed } = context;
  const deal = await context.remember(DEALS, seed, () => learnDeal(context, seed));
  return deal.kind === 'fault' ? neverOpened(deal) : judge(deal);
}

async function learnDeal(context: PlayContext, seed: string): Promise<Deal | Fault> {
  const survey = await surveyOf(context, seed);
  if (survey.kind === 'fault') return survey;
  const field = chooseField(await readCandidates(context, seed), survey);
  const values = field
    ? await valuesFromField(context, field.layout, survey)
    : await valuesFromColours(context, survey);
  return { kind: 'deal', survey, field, values };
}

/** When every card has one colour, only playing a pair shows whether the look-up is transposed. */
async function valuesFromField(context: PlayContext, board: Layout, survey: Survey): Promise<Layout> {
  const [plainest = board, ...others] = valuesByClick(board, survey);
  for (const values of others) {
    const ownPair = [...groupsOf(values).values()].find(([a = 0, b = a]) => plainest[a] !== plainest[b]);
    const [first, second] = ownPair ?? [];
    if (first === undefined || second === undefined) continue;
    if (await stays(context, survey, first, second)) return values;
  }
  return plainest;
}
