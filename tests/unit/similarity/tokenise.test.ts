import fc from 'fast-check';
import { languageOf, LANGUAGES, type Language } from '../../../grader/model/language';
import { disguisedCopy, solution } from '../../support/similarity/sample-class';

const tokenise = (source: string, language: Language) => languageOf(language).tokenise(source);
const members = (source: string, language: Language = 'typescript') =>
  tokenise(source, language).map((member) => member.map(({ text }) => text).join(' '));

test.each(LANGUAGES)(
  'renaming, reordering, comments and layout leave the members of %s as they were',
  (language) => {
    const original = members(solution(language, 'ash'), language);
    expect(original.length).toBeGreaterThan(4);
    expect(members(disguisedCopy(language), language).sort()).toEqual(original.sort());
  },
);

test('logic is kept and wording is not', () => {
  expect(members(`if (this.top === '+' && n > 2) log("Oh no"); // why`)).toEqual([
    'if ( name == "+" && name > 2 ) name ( text )',
  ]);
});

test('comment marks inside strings and regular expressions open no comment', () => {
  expect(members('a = /[+/*]/; b = "/*"; c = `//\n`; d = 6 / 2 / 1;')).toEqual([
    'name = /[+/*]/',
    'name = text',
    'name = text',
    'name = 6 / 2 / 1',
  ]);
});

test('a function outside a class is one member', () => {
  expect(members('function f() { if (a) { b(); } c(); }\nfunction g() {}')).toHaveLength(2);
});

test('imports are dropped, and lines are counted through them, comments and text blocks', () => {
  const source = 'package a.b;\nimport java.util.*;\n/*\n*/ s = """\n""";\nx++;';
  expect(tokenise(source, 'java').map((member) => member.map(({ line }) => line))).toEqual([
    [4, 4, 4],
    [6, 6],
  ]);
  expect(tokenise("import {\n  A,\n} from './A'\nx++", 'typescript')).toEqual([
    [
      { text: 'name', line: 4 },
      { text: '++', line: 4 },
    ],
  ]);
});

test('any text at all gives tokens in order, on lines that it has', () => {
  const scraps = fc.constantFrom(
    ...'/ * " \' ` \\ { } ; [ ( = class import x 1 é @ this.'.split(' '),
    ' ',
    '\n',
  );
  const sources = fc.array(scraps, { maxLength: 80 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(sources, fc.constantFrom(...LANGUAGES), (source, language) => {
      const lines = tokenise(source, language).flatMap((member) => member.map(({ line }) => line));
      expect(lines).toEqual([...lines].sort((a, b) => a - b));
      expect(lines.at(-1) ?? 1).toBeLessThanOrEqual(source.split('\n').length);
    }),
    { seed: 1, numRuns: 500 },
  );
});
