import { Type, type Static } from '@sinclair/typebox';
import { closed, ASSIGNMENT_HEADER, oneOf, Sentence, Slug, tagged } from '../../support/schema';
import { GAME, PLAIN_CALLS, PLAIN_PROGRAM, TRANSCRIPT } from './steps';

export const Probe = tagged('kind', [
  closed(PLAIN_CALLS, 'Holds when the code gives these recorded wrong answers.'),
  closed(PLAIN_PROGRAM),
  closed(TRANSCRIPT),
  closed(GAME, 'Holds when the play passes.'),
  closed(
    { kind: Type.Literal('symptom'), name: Slug },
    "Holds when a failed case of one of the diagnosis's checks reported it.",
  ),
]);
export type Probe = Static<typeof Probe>;

const Probes = Type.Array(Probe, { minItems: 1 });

export const DiagnosisRule = closed({
  id: Slug,
  message: Type.String({ minLength: 1, description: 'A sentence or two for a beginner, without the code.' }),
  checks: Type.Array(Slug, { minItems: 1, description: 'It is tried only when one of these has failed.' }),
  all: Type.Optional(Probes),
  any: Type.Optional(Probes),
  none: Type.Optional(Probes),
  attention: Type.Optional(oneOf(['list', 'hold'], 'Lists the student for staff, or holds the grade too.')),
  supersedes: Type.Optional(Type.Array(Sentence, { description: 'Diagnoses that this one explains away.' })),
});
export type DiagnosisRule = Static<typeof DiagnosisRule>;

/** Students get this file, so it holds no hidden case and no code. */
export const Diagnoses = closed({ ...ASSIGNMENT_HEADER, diagnoses: Type.Array(DiagnosisRule) });
export type Diagnoses = Static<typeof Diagnoses>;
