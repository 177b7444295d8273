import fs from 'node:fs';
import path from 'node:path';
import type { Failure } from '../../../grader/model/check-result';
import { writeSampleClass } from '../../../grader/cli/demo/sample-class';
import { loadAssignment } from '../../../grader/assignment/load';
import { fairmark } from '../../support/cli';
import { tempFolder } from '../../support/folders';
import { grade, type Graded } from '../../support/grading';

const SEED = 'a-course-seed-for-staff-only';

describe('the sample class of the 24-point game', () => {
  const submissions = tempFolder();
  let alone: Graded;
  let ids: string[];
  beforeAll(async () => {
    ids = writeSampleClass(loadAssignment('twenty-four'), ['typescript'], submissions);
    alone = await grade(submissions, ['-a', 'twenty-four', '--seed', SEED, '--jobs', '1']);
  });

  test('has the same results with one job or several', async () => {
    const together = await grade(submissions, ['-a', 'twenty-four', '--seed', SEED, '--jobs', '3']);
    expect(together.results.submissions).toEqual(alone.results.submissions);
    expect(new Set(Object.values(alone.scores)).size).toBeGreaterThan(6);
  });

  test('lists the broken download for attention, and gives it no score', () => {
    const [cutOff] = alone.results.submissions.filter(({ status }) => status !== 'graded');
    expect(cutOff).toMatchObject({
      id: ids.at(-1),
      status: 'needs-review',
      score: null,
    });
    expect(alone.stdout).toContain(cutOff.id);
  });

  test("a generated failure replays on the student's machine, without the course seed", async () => {
    const isReplayable = ({ hidden, replay }: Failure) => !hidden && replay?.[0] === '--replay';
    const failuresOf = (id: string) =>
      alone
        .of(id)
        .checks.flatMap(({ failures }) => failures)
        .filter(isReplayable);
    const id = Object.keys(alone.scores).find(
      (each) => (alone.scores[each] ?? 0) > 50 && failuresOf(each).length > 0,
    )!;
    const [failure] = failuresOf(id);
    const page = fs.readFileSync(path.join(alone.out, 'students', `${id}.html`), 'utf8');
    expect(page).not.toContain(SEED);

    const work = path.join(
      submissions,
      fs.readdirSync(submissions).find((name) => name.startsWith(id))!,
    );
    const replayed = await fairmark([
      'check',
      work,
      '-a',
      'twenty-four',
      '--format',
      'json',
      ...failure.replay!,
    ]);
    expect(replayed.code).toBe(1);
    expect(JSON.parse(replayed.stdout).submissions[0].checks[0].failures[0].evidence).toEqual(
      failure.evidence,
    );
  });
});
