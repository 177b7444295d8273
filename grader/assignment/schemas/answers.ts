import { Type, type Static } from '@sinclair/typebox';
import { closed, FILE_HEADER, tagged } from '../../support/schema';
import { byLanguage } from './forbidden';
import { PLAIN_CALLS, PLAIN_PROGRAM } from './steps';

/** A case with its inputs drawn and the reference's answers written in. */
export const Recorded = tagged('kind', [closed(PLAIN_CALLS), closed(PLAIN_PROGRAM)]);

export const RecordedCase = closed({
  inputs: Type.Array(Recorded),
  simpler: Type.Array(Recorded, { description: 'What a failure may shrink to, smallest first.' }),
});
export type RecordedCase = Static<typeof RecordedCase>;

/** What a student's copy has in place of the reference: the public cases, by "check/case". */
export const RecordedAnswers = closed({
  ...FILE_HEADER,
  languages: byLanguage(Type.Record(Type.String(), RecordedCase)),
});
export type RecordedAnswers = Static<typeof RecordedAnswers>;
