import fs from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import type { Results } from '../../../grader/model/results';
import { fairmark } from '../../support/cli';
import { readTree, reference, tempFolder, under } from '../../support/folders';
import { grade } from '../../support/grading';

const SOLUTION = reference('twenty-four');

/** The reference, except that `statement` runs on the text of every new expression. */
function doing(statement: string) {
  const text = SOLUTION['src/Expression.ts'].replace('this.infix = infix;', `$& ${statement}`);
  return { ...SOLUTION, 'src/Expression.ts': text };
}

describe('grade', () => {
  let files: Record<string, string>;
  let results: Results;

  beforeAll(async () => {
    const handedIn = {
      ...under('=1+1', SOLUTION),
      ...under(
        'Zoë Sample',
        doing(`console.log('ECHO' + infix + 'END'); throw new Error('ECHO' + infix + 'END');`),
      ),
      'unreadable.zip': 'not a zip',
    };
    const graded = await grade(handedIn, ['-a', 'twenty-four', '--seed', 'course-secret', '--jobs', '1']);
    files = readTree(graded.out);
    results = graded.results;
  });

  test('code that prints and throws its input learns no hidden case from its page', () => {
    const { checks } = results.submissions.find(({ id }) => id === 'Zoë Sample')!;
    const echoes = (hidden: boolean) =>
      JSON.stringify(
        checks.flatMap(({ failures }) => failures.filter((each) => each.hidden === hidden)),
      ).match(/ECHO.*?END/g)!;
    const secrets = echoes(true).filter((echo) => !echoes(false).includes(echo));
    expect(secrets.length).toBeGreaterThan(3);
    expect(secrets.filter((echo) => files['students/Zoë Sample.html'].includes(echo))).toEqual([]);
    expect(secrets.filter((echo) => !files['staff/Zoë Sample.html'].includes(echo))).toEqual([]);
    expect(files['students/Zoë Sample.html']).toContain(echoes(false)[0]);
    expect(files['students/Zoë Sample.html']).not.toContain('course-secret');
  });

  test('the score is the same in every output', () => {
    const rows = Papa.parse<Record<string, string>>(files['grades.csv'], {
      header: true,
      skipEmptyLines: true,
    }).data;
    expect(rows.map(({ id }) => id)).toContain("'=1+1");
    expect(rows.map(({ score }) => score)).toEqual(
      results.submissions.map(({ score }) => String(score ?? '')),
    );
    for (const { id, score } of results.submissions) {
      expect(files[`students/${id}.html`]).toContain(
        score === null ? 'Not graded' : `<strong>${score}</strong> / 100`,
      );
    }
  });
});

test("on GitHub Actions, check marks the student's line, obeys no output, and calls its score advisory", async () => {
  const work = doing(`console.log('::error::forged\\n##[error]forged'); throw new Error('100%');`);
  const line = work['src/Expression.ts'].split('\n').findIndex((text) => text.includes('forged')) + 1;
  const folder = tempFolder(under('work', work));
  const env = {
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: folder,
    GITHUB_STEP_SUMMARY: path.join(folder, 'summary.md'),
  };
  const { code, stdout } = await fairmark(['check', 'work', '-a', 'twenty-four', '--junit', 'junit.xml'], {
    cwd: folder,
    env,
  });

  expect(code).toBe(1);
  const commands = stdout.match(/^\s*::.*/gm)!.map((command) => command.trim());
  expect(commands[0]).toMatch(
    new RegExp(`^::error file=work/src/Expression.ts,line=${line},title=.*Error: 100%25`),
  );
  expect(stdout).toContain('forged');
  expect(stdout).not.toMatch(/::error::forged|##\[/);
  expect(fs.readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toMatch(/^## .*: \d+ \/ 100[^]*score is advisory/);
  expect(fs.readFileSync(path.join(folder, 'junit.xml'), 'utf8')).toContain('<failure type="exception"');
});
