import { asks, labWith } from '../support/answers/lab';
import { fairmark } from '../support/cli';
import { grade } from '../support/grading';
import { describeWithJdk } from '../support/tools';

const SEARCHES = {
  halving: `let [low, high] = [0, all.length];
    while (low < high) { const mid = (low + high) >> 1; if (all[mid] < item) low = mid + 1; else high = mid; }
    return low;`,
  library: 'return all.indexOf(item);',
};
const lab = (search: string, top = '') =>
  `export class Lab { static find(all: number[], item: number): number { ${search} } }
  function main(): void { ${top} console.log('ok'); }
  if (process.argv[2]) main();`;
const REFERENCES = {
  'reference/typescript/src/Lab.ts': lab(SEARCHES.halving),
  'reference/java/src/Lab.java':
    'public class Lab { public static int find(int[] all, int item) { return 0; } }',
};
const rule = (kind: string, use: object, scope = {}) => ({ kind, classes: ['Lab'], uses: [use], ...scope });

test('a linear search fails where a binary one is asked for, and a main that runs obeys the rules', async () => {
  const assignment = labWith(
    {
      speed: asks('find', ['$ascending', '$n/3'], 'reference', { kind: 'growth' }),
      runs: { kind: 'program', main: 'Lab', args: ['go'], expect: { stdout: 'ok' } },
      own: rule('forbid', { typescript: ['Array.prototype.sort'] }),
    },
    REFERENCES,
  );
  const { graded } = await grade(
    {
      'halving/Lab.ts': lab(SEARCHES.halving),
      'library/Lab.ts': lab(SEARCHES.library),
      'sorts/Lab.ts': lab(SEARCHES.halving, '[2, 1].sort();'),
    },
    ['-a', assignment, '--jobs', '1'],
  );
  const lost = (id: string) => graded(id).checks.flatMap((check) => (check.score === 0 ? check.id : []));
  expect(['halving', 'library', 'sorts'].map(lost)).toEqual([[], ['speed'], ['own']]);
  expect(graded('library').checks[0].failures[0].evidence.location.file).toBe('Lab.ts');
});

async function refusalOf(each: object): Promise<string> {
  const { code, stderr } = await fairmark([
    'verify',
    '-a',
    labWith({ own: each }, REFERENCES),
    '--jobs',
    '1',
  ]);
  expect(code).not.toBe(0);
  return stderr;
}

test.each([
  [rule('require', { calls: 'Lab.fnd' }), /cases.json.*uses\[0\].calls[^]*Did you mean "find"/],
  [rule('forbid', { typescript: ['Array.prototype.srot'] }), /typescript\[0\][^]*"Array.prototype.sort"/],
])('verify refuses a misspelt name in %j', async (each, message) => {
  expect(await refusalOf(each)).toMatch(message);
});

describeWithJdk()('with Java', () => {
  test("verify refuses a name that the library lacks, and not one that a later JDK's has", async () => {
    const each = rule('forbid', { java: ['java.util.stream', 'ArrayList.getFirst', 'Array.sort'] });
    expect(await refusalOf(each)).toMatch(/java\[2\][^]*Did you mean "Arrays.sort"/);
  });
});
