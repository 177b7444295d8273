import fc from 'fast-check';
import { firstDifference } from '../../../grader/publish/first-difference';

test.each([
  ['"QUAD"', '"QUAD "', "character 6: a space in place of '\"'"],
  ['a b', 'a\tb', 'character 2: a tab in place of a space'],
  ['a b', 'a\u00a0b', 'character 2: the character U+00A0 in place of a space'],
  ['score: 2\n', 'score: 2', 'character 9: the end of the text in place of a line break'],
  ['caf\u00e9', 'cafe\u0301', "character 4: 'e' in place of the character U+00E9"],
  ['["8", "3", "-", "2", "-"]', '["8", "3", "-", "2", "+"]', "character 23: '+' in place of '-'"],
])('%j against %j', (expected, observed, summary) => {
  expect(firstDifference(expected, observed)?.summary).toContain(summary);
});

test.each([
  ['3', '7'],
  ['a shape in row 0, column 1, and nothing else on the canvas at all', 'a shape in row 1, column 0'],
  ['24', 'TypeError: cannot read property of undefined, in a message that is long enough to be long'],
])('%j and %j are plainly different', (expected, observed) => {
  expect(firstDifference(expected, observed)).toBeUndefined();
});

test('values that were cut to the same text say so', () => {
  expect(firstDifference('[1, 2…', '[1, 2…')?.summary).toMatch(/differ in a part that is not shown/);
});

test('a difference at the end of any long text is shown, short, and unlike on the two sides', () => {
  const ending = fc.string({
    unit: fc.constantFrom(' ', '\t', '\n', '\r', '\u200b', 'a', '😀'),
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.string({ minLength: 61, maxLength: 400 }), ending, ending, (start, a, b) => {
      fc.pre(a !== b);
      const { shared, expected, observed } = firstDifference(start + a, start + b)!.detail!;
      expect(expected).not.toBe(observed);
      expect(shared + expected + observed).not.toMatch(/\s/);
      expect([...shared].length).toBeLessThan(45);
    }),
    { seed: 1 },
  );
});
