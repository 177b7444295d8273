import type { Outcome } from '../../../checks/outcome';
import type { Memo, PlayContext } from '../../../checks/play';
import type { Fault } from '../../../runtimes/protocol';
import { neverOpened } from '../failure';
import type { Layout } from '../layout';
import { surveyOf, type Survey } from '../screen/survey';
import { chooseField, valuesByClick } from './choose-field';
import { readCandidates, type Candidate } from './fields';
import { valuesFromColours } from './split-colours';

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
    ? (valuesByClick(field.layout, survey) ?? field.layout)
    : await valuesFromColours(context, survey);
  return { kind: 'deal', survey, field, values };
}
