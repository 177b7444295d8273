import { loadAssignment } from '../../../grader/assignment/load';
import { expects, labFolder } from '../judge/fake-runtime';

const load = (each: object) => loadAssignment(labFolder({ checks: { a: { points: 1, cases: [each] } } }));
const program = (expect: object) => ({ kind: 'program', visibility: 'public', main: 'Lab', expect });

test.each<[object, RegExp]>([
  [expects('f', [{ $ref: 'b' }], {}), /steps\[0\]\.args\[0\] names the unknown result "b"/],
  [expects('f', [[{ $integer: '1.5' }]], {}), /args\[0\]\[0\] is not a valid \$integer.*\n?.*Write it as/s],
  [expects('f', [], { equals: { a: { $rfe: 'b' } } }), /expect\.equals\.a has the unknown key "\$rfe"/],
  [expects('f', [], { anyOrder: true }), /expect\.anyOrder has nothing to apply to/],
  [expects('f', [], { throws: {}, equals: 1 }), /expect\.equals can have no effect beside "throws"/],
  [expects('f', [], { after: [[1]] }), /expect\.after has more items than there are arguments/],
  [
    expects('f', [], { throws: { type: { java: 'IOException' } } }),
    /throws\.type has no name for typescript/,
  ],
  [program({ stdout: { compare: 'words' } }), /expect\.stdout has no "text"/],
  [program({ stdout: { text: 'a', compare: 'word' } }), /Did you mean "words"/],
  [program({ stdout: { matches: '(' } }), /stdout\.matches cannot be read/],
  [program({ stdout: { matches: 'a', within: 1 } }), /within can have no effect beside "matches"/],
  [program({ stout: 'a' }), /Did you mean "stdout"/],
])('%j is refused with its file, its path and a fix', (each, message) => {
  expect(() => load(each)).toThrow(message);
  expect(() => load(each)).toThrow(/cases\.json/);
});
