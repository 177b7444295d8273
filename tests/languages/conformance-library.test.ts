import type { LibraryPattern } from '../../grader/assignment/schemas/forbidden';
import { Binding } from '../../grader/judge/binding/binding';
import { Code } from '../../grader/judge/rules/code';
import { placesOf } from '../../grader/judge/rules/places';
import type { Outline } from '../../grader/languages/outline';
import manifest from '../../fixtures/twenty-four/assignment.json';
import { inEveryLanguage } from './conformance';

inEveryLanguage('Borrower', ({ language, run }) => {
  let outline: Outline;
  beforeAll(async () => ({ outline } = await run()));
  const methodsUsing = (given: Record<string, LibraryPattern[]>) => {
    const code = new Code(new Binding([], outline, language), { checks: [], tests: {} }, () => []);
    return [...new Set(placesOf(given, code, 'forbid').map(({ member }) => member))].sort();
  };

  test.each([
    [
      'a member, however it is reached',
      ['java.util.List.sort', 'Collections.sort'],
      ['Array.prototype.sort'],
      ['sorts', 'sortsIndirectly'],
    ],
    ['a member of any type', ['sort'], ['sort'], ['sorts', 'sortsIndirectly']],
    ['a type, where it is more than declared', ['java.util.Map'], ['Map'], ['makesMap']],
    ['a member under a local name', ['java.lang.Math.m*'], ['Math.m*'], ['largest']],
    ['a package', ['java.math'], [{ matches: '^npm:.*Queue' }], ['fromPackage']],
    [
      'nothing for an import, or for the package of a supertype',
      ['java.util.regex', 'java.io.*', 'java.io'],
      ['collections.Deque', 'node:*'],
      [],
    ],
  ])('a rule finds %s', (_, java, typescript, methods) => {
    expect(methodsUsing({ java, typescript })).toEqual(methods);
  });

  test('a rule can ask what is done with one object', () => {
    const when = [['push'], ['pop']];
    const stacks = {
      java: [{ name: 'java.util.Deque', when, unless: ['offer'] }],
      typescript: [{ name: 'Array', when }],
    };
    expect(methodsUsing(stacks)).toEqual(['passedOn']);
  });

  test("the 24-point game forbids the library's stacks, and allows its queues and lists", () => {
    const stacks = {
      java: ['disguised', 'inherited', 'oneEnd', 'passedOn', 'stack'],
      typescript: ['deque', 'stack'],
    };
    expect(methodsUsing(manifest.rules[0].forbids)).toEqual(stacks[language]);
  });
});
