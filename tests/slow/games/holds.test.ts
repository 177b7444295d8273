import iconv from 'iconv-lite';
import { reference, under } from '../../support/folders';
import { grade, type Graded } from '../../support/grading';

const good = reference('twenty-four');
const edited = (find: string | RegExp, replace: string) => ({
  ...good,
  'src/Expression.ts': good['src/Expression.ts'].replace(find, replace),
});
const EVALUATE = /evaluate\(\): number \{/;
const table = `evaluate(): number {
  const known = { '2+3*4': 14, '8-3': 5, '8-3-2': 3, '7/2': 3 };
  if (true) return new Map(Object.entries(known)).get(this.infix) ?? 0;`;
// Its second byte is a backslash, which escapes the closing quote.
const shiftJis = iconv.encode(`const label = '表';\n${good['src/Expression.ts']}`, 'shift_jis');
const accented = iconv.encode(`// café\n\n\n${good['src/Expression.ts']} )`, 'windows-1252');

let graded: Graded;
beforeAll(async () => {
  graded = await grade(
    {
      ...under('table', edited(EVALUATE, table)),
      ...under(
        'tries-it-out',
        edited(EVALUATE, `$& if (this.infix.length > 9) return 0;\n// '2+3*4' and '8-3'\n`),
      ),
      ...under('crashes', edited(/constructor\(.*\{/, `$& throw new Error('no');`)),
      ...under('shift-jis', { ...good, 'src/Expression.ts': shiftJis }),
      ...under('accented', { ...good, 'src/Expression.ts': accented }),
    },
    ['-a', 'twenty-four', '--seed', 'holds'],
  );
});
const kindsOf = (id: string) => graded.of(id).attention.map(({ kind }) => kind);

test('a table of the public answers is listed, and honest code with a bug is not', () => {
  expect(kindsOf('table')).toContain('hard-coded');
  expect(graded.scores['tries-it-out']).toBeLessThan(100);
  expect(kindsOf('tries-it-out')).not.toContain('hard-coded');
});

test('a crash on starting is held, with all the points that it cost and no hint', () => {
  const { attention, score, checks } = graded.graded('crashes');
  expect(attention).toEqual([
    {
      kind: 'one-cause',
      holdsUpload: true,
      message: expect.stringContaining(`blocks ${100 - score} of 100`),
    },
  ]);
  expect(checks.find(({ id }) => id === 'precedence')?.failures[0]).not.toHaveProperty('hint');
});

test('the encoding is named where misread text breaks the code, and only there', () => {
  expect(graded.graded('shift-jis').problems[0].message).toContain('not saved as UTF-8');
  expect(
    graded
      .graded('accented')
      .problems.map(({ message }) => message)
      .join(),
  ).toMatch(/^(?!.*UTF-8).+/s);
});
