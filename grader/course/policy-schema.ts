import { Type, type Static } from '@sinclair/typebox';
import { ATTEMPT_RULES } from '../scoring/policy';
import { closed, FILE_HEADER, oneOf } from '../support/schema';

const Deadline = Type.String({ description: 'Such as 2026-04-15 23:59, which includes 23:59:59.' });
const Percent = Type.Number({ minimum: 0, maximum: 100, description: 'Of the points earned.' });
const Points = Type.Number({ minimum: 0, maximum: 100_000 });

export const PolicyFile = closed({
  ...FILE_HEADER,
  formatVersion: Type.Optional(FILE_HEADER.formatVersion),
  timezone: Type.Optional(Type.String({ description: "The course's, such as America/New_York." })),
  due: Type.Optional(Deadline),
  graceMinutes: Type.Optional(Type.Number({ minimum: 0, maximum: 100_000 })),
  late: Type.Optional(
    closed({
      percentPerDay: Type.Optional(Percent),
      percentPerHour: Type.Optional(Percent),
      pointsPerDay: Type.Optional(Points),
      pointsPerHour: Type.Optional(Points),
      maxDays: Type.Optional(Type.Integer({ minimum: 0, description: 'Later work scores 0.' })),
    }),
  ),
  early: Type.Optional(closed({ by: Deadline, bonusPercent: Percent })),
  extensions: Type.Optional(
    Type.Record(Type.String(), Deadline, { description: 'A due date for each student id.' }),
  ),
  excused: Type.Optional(Type.Array(Type.String())),
  attempt: Type.Optional(oneOf(ATTEMPT_RULES, 'Which attempt counts; the latest by default.')),
});
export type PolicyFile = Static<typeof PolicyFile>;
