import path from 'node:path';
import { readPolicy } from '../../../grader/course/read-policy';
import { readHandIn } from '../../../grader/exports/gradescope/metadata';
import { gradescopeResults } from '../../../grader/exports/gradescope/results';
import { openAssignment } from '../../../grader/judge/open-assignment';
import { startRun } from '../../../grader/judge/run';
import { ungraded } from '../../../grader/judge/ungraded';
import { tempFolder } from '../../support/folders';
import { COUNTER } from '../../support/grading';

const run = startRun(openAssignment(COUNTER), { scope: 'all', seed: 'course', revealed: false });

test.each(['needs-review', 'grader-error', 'missing'] as const)(
  '%s has a test, and is no zero out of anything',
  (status) => {
    const results = gradescopeResults(run, ungraded('s', status, 'No source.', 10), '', 'hidden');
    expect(results).not.toHaveProperty('score');
    expect(results).toMatchObject({
      tests: [{ score: 0, max_score: 0, status: 'failed', visibility: 'visible' }],
    });
  },
);

test("held work keeps its score and is marked, without staff's reason", () => {
  const held = {
    ...ungraded('s', 'missing', '', 10),
    ...{ status: 'graded', score: 4, earned: 4, undecidedPoints: 0 },
    ...{ problems: [], lockedEdits: [], violations: [], adjustments: [] },
    attention: [{ kind: 'other', message: 'For staff only', holdsUpload: true }],
  };
  const results = gradescopeResults(run, held as never, '', 'hidden');
  expect(results).toMatchObject({
    score: 4,
    tests: [{ tags: ['held'], max_score: 0, visibility: 'hidden' }],
  });
  expect(JSON.stringify(results)).not.toContain('For staff only');
});

test.each([
  [{ p1: '2026-04-20', p2: '2026-04-17' }, '2026-04-20'],
  [{ p2: '2026-04-17' }, '2026-04-17'],
  [{ p1: '2026-04-01', p3: '2026-04-30' }, '2026-04-15'],
])("a team has its members' latest deadline: %j", (extensions, day) => {
  const folder = tempFolder({
    'policy.json': JSON.stringify({ timezone: 'UTC', due: '2026-04-15', extensions, excused: ['p1'] }),
    'metadata.json': JSON.stringify({ users: [{ sid: 'p1' }, { sid: 'p2' }] }),
  });
  const { terms } = readHandIn(
    path.join(folder, 'metadata.json'),
    readPolicy(path.join(folder, 'policy.json')),
  );
  expect([new Date(terms.due).toISOString(), terms.excused]).toEqual([`${day}T23:59:59.999Z`, false]);
});
