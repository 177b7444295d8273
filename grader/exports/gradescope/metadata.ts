import fs from 'node:fs';
import { Type } from '@sinclair/typebox';
import { termsByStudent } from '../../course/class-rulings';
import type { Policy } from '../../course/read-policy';
import { StudentFinder } from '../../course/student-finder';
import type { Terms } from '../../scoring/policy';
import { validated } from '../../support/validate';

const Text = Type.Optional(Type.Union([Type.String(), Type.Null()]));
const Dates = Type.Optional(Type.Union([Type.Object({ due_date: Text }), Type.Null()]));
const User = Type.Object({ name: Text, email: Text, sid: Type.Optional(Type.Unknown()), assignment: Dates });
const Metadata = Type.Object({ created_at: Text, assignment: Dates, users: Type.Optional(Type.Array(User)) });

/** When the work came in, and the policy for its authors. In a group, the latest deadline counts. */
export function readHandIn(file: string, policy: Policy): { submittedAt: string | undefined; terms: Terms } {
  const {
    created_at,
    assignment,
    users = [],
  } = fs.existsSync(file) ? validated(Metadata, JSON.parse(fs.readFileSync(file, 'utf8')), file) : {};
  const authors = users.map(({ name, email, sid }, index) => ({
    id: `author ${index}`,
    alias: typeof sid === 'string' || typeof sid === 'number' ? String(sid) : undefined,
    name: name ?? undefined,
    email: email ?? undefined,
  }));
  // The policy names the rest of the class too, which is no cause for a warning.
  const termsOf = termsByStudent(policy, new StudentFinder(authors), () => undefined);
  const own = authors.map(({ id }) => termsOf(id));

  const classDue = Date.parse(assignment?.due_date ?? '');
  // Gradescope's deadlines are whole minutes, of which the last one counts in full.
  const granted = users
    .map((user) => Date.parse(user.assignment?.due_date ?? ''))
    .flatMap((due) => (due > classDue ? [due + 59_999] : []));
  const { terms } = policy;
  const due = terms.due && Math.max(terms.due, ...granted, ...own.flatMap((each) => each.due ?? []));
  const excused = own.length > 0 && own.every((each) => each.excused);
  return { submittedAt: created_at ?? undefined, terms: { ...terms, due, excused } };
}
