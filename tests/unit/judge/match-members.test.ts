import { matchMembers } from '../../../grader/judge/binding/match-members';

const method = (name: string) => ({
  name,
  kind: 'method',
  visibility: 'public',
  parameters: [],
  requiredParameters: 0,
  type: { kind: 'string' },
});

test.each([
  ['equals', 'equal', true],
  ['toString', 'toStirng', true],
  ['toString', 'describe', false],
  ['toString', 'toStringWithScore', false],
  ['getText', 'toString', false],
  ['getText', 'describe', true],
])('where %s is wanted, %s stands for it: %p', (wanted, written, isBound) => {
  const spec = { name: 'Lab', members: [{ name: wanted, kind: 'method', returns: 'string' }] };
  const found = { name: 'Lab', supertypes: [], members: [method(written)] };
  expect(matchMembers(spec, found, { classes: [found] }, 'typescript').size).toBe(isBound ? 1 : 0);
});
