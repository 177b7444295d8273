import fc from 'fast-check';
import Papa from 'papaparse';
import { checkJson } from '../../../grader/publish/student-view';
import { githubAnnotations, githubSummary } from '../../../grader/publish/github-actions';
import { gradesCsv } from '../../../grader/publish/grades-csv';
import { checkReport } from '../../../grader/publish/terminal/check-report';
import { classSummary } from '../../../grader/publish/terminal/class-summary';
import { check, failure, filledWith, graded, results } from '../../support/publish/sample-results';

const SCRAPS = [
  ...':: : ::error:: ##[ ##[error] # [ ``` ` % , ; = + - @ " <E> </pre> | x'.split(' '),
  ...[' ', '\n', '\r', '\t', '\0', '\x1b[2J', '\x9b', '\x85', '\u202e', '\u2028', '\ud800', '\u00a0'],
  'a long run of ordinary words to wrap ',
];
const awkward = fc
  .array(fc.constantFrom(...SCRAPS), { minLength: 1, maxLength: 12 })
  .map((parts) => parts.join(''));
const forAwkwardText = (assert: (text: string) => void) =>
  fc.assert(fc.property(awkward, assert), { seed: 1 });

const OBEYED_BY_A_TERMINAL = /[^\P{Cc}\n\t]|[\p{Cs}\p{Bidi_Control}\u2028]/u;
const OBEYED_BY_A_RUNNER = /^\s*::|##\[/m;

test('neither a terminal nor a CI runner obeys anything in a report', () => {
  forAwkwardText((text) => {
    const run = results([filledWith(text)], { warnings: [text] });
    const reports = [
      checkReport(run, { colour: false }),
      checkReport(run, { colour: false, width: 45 }),
      classSummary(run, { colour: false, outFolder: text, instructions: [text] }),
      checkJson(run),
      githubSummary(run),
    ];
    for (const report of reports) {
      expect(report).not.toMatch(OBEYED_BY_A_TERMINAL);
      expect(report).not.toMatch(OBEYED_BY_A_RUNNER);
    }
  });
});

test('colour adds our own escapes and changes no text', () => {
  forAwkwardText((text) => {
    const run = results([filledWith(text)]);
    const coloured = checkReport(run, { colour: true });
    expect(coloured).toContain('\x1b[31m✗');
    expect(coloured.replace(/\p{Cc}\[\d+m/gu, '')).toBe(checkReport(run, { colour: false }));
  });
});

test('JSON still parses to the very text', () => {
  forAwkwardText((text) => {
    const [submission] = JSON.parse(checkJson(results([filledWith(text)]))).submissions;
    expect(submission.checks[0].failures[0].evidence.observed).toBe(text);
  });
});

test('each finding is one annotation, whatever it holds', () => {
  forAwkwardText((text) => {
    const lines = githubAnnotations(results([filledWith(text)])).split(/\r|\n/);
    expect(lines.pop()).toBe('');
    expect(lines).toHaveLength(4);
    for (const line of lines) {
      expect(line).toMatch(/^::(error|warning) file=[^:,]*,line=3,title=[^:,]*::/);
      expect(line).not.toContain('##[');
    }
  });
});

test('no cell of grades.csv is a formula, whether a spreadsheet splits at commas or at semicolons', () => {
  forAwkwardText((text) => {
    const csv = gradesCsv(results([{ ...filledWith(text), id: text }]));
    const { data } = Papa.parse<string[]>(csv, { delimiter: ',', skipEmptyLines: true });
    expect(data.map((row) => row.length)).toEqual([data[0].length, data[0].length]);
    const cells = [...data[1], ...csv.split(';').slice(1)].filter((cell) => cell !== '-1');
    expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  });
});

test('code is shown as it was written, and what cannot be seen is spelt out', () => {
  const output = 'GenericStack<E> </pre> List::size \0 \x1b[31m\r\n';
  expect(checkReport(results([graded([check('a', [failure({ output })])])]), { colour: false })).toContain(
    '│ GenericStack<E> </pre> List::size \\u0000 \\u001b[31m\n',
  );
});

test('in Markdown, student text cannot close its fence or become markup', () => {
  const submission = graded([check('a', [failure({ observed: 'x\n```\n</details><h1>' })])], {
    notes: [{ message: 'GenericStack<E> | [a](b) *c*' }],
  });
  const summary = githubSummary(results([submission]));
  expect(summary).toMatch(/^````text\n[^]*<h1>[^]*\n````$/m);
  expect(summary).toContain('GenericStack&#60;E&#62; &#124; &#91;a&#93;(b) &#42;c&#42;');
});

test('huge text stays within what GitHub accepts', () => {
  const huge = 'é'.repeat(100_000);
  const checks = Array.from({ length: 200 }, (_, at) =>
    check(`c${at}`, [
      failure({ steps: Array(30).fill(huge.slice(0, 900)), observed: huge.slice(0, 3000), output: huge }),
    ]),
  );
  const run = results([graded(checks)]);
  const annotations = githubAnnotations(run).trimEnd().split('\n');
  expect(annotations).toHaveLength(10);
  expect(decodeURIComponent(annotations[0].split('::')[2]).length).toBeLessThanOrEqual(4096);
  expect(Buffer.byteLength(githubSummary(run))).toBeLessThan(2 ** 20);
});
