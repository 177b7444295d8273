import fs from 'node:fs';
import path from 'node:path';
import { asks, CASES, edited, failuresOf, labWith, REFERENCES, WRONG } from '../support/answers/lab';
import { fairmark, ROOT, run } from '../support/cli';
import { readTree, tempFolder, under, writeTree } from '../support/folders';

test("a student's copy fails, shrinks and replays on recorded answers, with no reference and no hidden case", async () => {
  const hidden = asks('largest', [[0]], 'reference', { visibility: 'hidden' });
  const lab = labWith({ largest: [CASES.largest, hidden], spin: CASES.spin, names: CASES.names }, REFERENCES);
  const cwd = tempFolder();
  expect(await fairmark(['init', lab, cwd, '--language', 'typescript'])).toMatchObject({
    code: 0,
  });
  const given = Object.values(readTree(path.join(cwd, '.fairmark', 'assignment'))).join('\n');
  expect(given).not.toMatch(/secretCents|Math\.max|"args":\[\[0\]\]/);

  const wrong = edited('typescript', WRONG);
  const out = tempFolder();
  await fairmark([
    'grade',
    tempFolder(under('wrong', wrong)),
    '-a',
    lab,
    '--out',
    out,
    '--seed',
    's',
    '--jobs',
    '1',
  ]);
  const [graded] = JSON.parse(fs.readFileSync(path.join(out, 'results.json'), 'utf8')).submissions;
  const { evidence, replay } = graded.checks[0].failures.find((failure) => !failure.hidden);
  expect(evidence.steps).toEqual(['Lab.largest([1])']);

  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(cwd, 'node_modules'), 'junction');
  writeTree(cwd, wrong);
  const check = async (...args: string[]) => {
    const command = ['.fairmark/fairmark.js', 'check', '--format', 'json', ...args];
    return failuresOf(JSON.parse((await run(process.execPath, command, { cwd })).stdout).submissions[0]);
  };
  const own = await check();
  expect(Object.keys(own)).toEqual(['largest', 'names']);
  expect(own.largest.evidence.steps[0]).toMatch(/^Lab\.largest\(\[\d+\]\)$/);
  expect((await check(...replay)).largest.evidence).toEqual(evidence);
});
