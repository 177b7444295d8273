// The archive holds what release 1.0 wrote: `new lab`, `new --from` each game, and the replay codes in its reports.
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { readSolutions } from '../../../grader/assignment/solutions';
import { applyVariant, readVariants } from '../../../grader/assignment/variants';
import { playsOf } from '../../../grader/judge/load-plays';
import { openAssignment } from '../../../grader/judge/open-assignment';
import { fairmark, ROOT } from '../../support/cli';
import { readTree, tempFolder } from '../../support/folders';
import { grade } from '../../support/grading';

const released = tempFolder(
  unzipSync(fs.readFileSync(path.join(ROOT, 'tests/support/released/assignments.zip'))),
);
const replays = JSON.parse(fs.readFileSync(path.join(released, 'replays.json'), 'utf8'));

test.each([
  ['lab', 10],
  ['twenty-four-copy', 100],
  ['memory-copy', 100],
  ['boggle-copy', 60],
])('%s grades its own reference, and still reports every symptom that it names', async (name, points) => {
  const folder = path.join(released, name);
  const work = Object.entries(readTree(path.join(folder, 'reference', 'typescript')));
  const { scores } = await grade(Object.fromEntries(work.map(([file, text]) => [`sample/${file}`, text])), [
    '-a',
    folder,
    '--jobs',
    '1',
  ]);
  expect(scores).toEqual({ sample: points });

  const assignment = openAssignment(folder);
  const declared = Object.values(playsOf(assignment)).flatMap(({ symptoms }) => symptoms);
  const named = assignment.diagnoses
    .flatMap(({ all = [], any = [], none = [] }) => [...all, ...any, ...none])
    .flatMap((probe) => (probe.kind === 'symptom' ? probe.name : []));
  expect(named.filter((symptom) => !declared.includes(symptom))).toEqual([]);
});

test.each(replays)(
  'a replay code of $folder fails on its mistake and passes without it',
  async ({ folder, mistake, tokens }) => {
    const assignment = openAssignment(path.join(released, folder));
    const [solution] = readSolutions(assignment);
    const variants = readVariants(assignment);
    const faulty = applyVariant(
      variants.find(({ id }) => id === mistake),
      variants,
      solution,
    );
    const codeOf = async (files) =>
      (await fairmark(['check', tempFolder(files), '-a', assignment.manifest.id, '--replay', tokens[0]]))
        .code;
    expect([await codeOf(faulty), await codeOf(solution.files)]).toEqual([1, 0]);
  },
);

test('a copy of one is in format 2, with plays of its own', async () => {
  const copy = path.join(tempFolder(), 'copy');
  await fairmark(['new', copy, '--from', path.join(released, 'boggle-copy')]);
  const [before, after] = [path.join(released, 'boggle-copy'), copy].map(openAssignment);
  expect(after.plays.entry).toBe(path.join(copy, 'plays', 'index.ts'));
  expect(after.checks).toEqual(before.checks);
  expect(after.manifest.data).toEqual([{ name: 'dictionary.txt', from: 'english-words' }]);
  expect(JSON.parse(readTree(copy)['suites/words.json']).formatVersion).toBe(2);
});
