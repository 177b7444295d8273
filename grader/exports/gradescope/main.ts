// What run_autograder starts, with the path of /autograder.
import fs from 'node:fs';
import path from 'node:path';
import { PUBLIC_SEED } from '../../judge/planner';
import { readPolicy } from '../../course/read-policy';
import type { SubmissionResult } from '../../model/results';
import { openAssignment } from '../../judge/open-assignment';
import { startRun } from '../../judge/run';
import { loadWork, rawFiles, workOf } from '../../judge/work';
import { WorkPool } from '../../workers/work-pool';
import { STUDENT_COMMANDS } from '../../publish/commands';
import { checkReport } from '../../publish/terminal/check-report';
import { finalScore } from '../../scoring/final-score';
import type { Assignment } from '../../assignment/assignment';
import { readSolutions } from '../../assignment/solutions';
import { writeWhole } from '../../support/files';
import { PACKAGE_ROOT } from '../../support/package-root';
import { readTyped } from '../../support/read-json';
import { readHandIn } from './metadata';
import { gradescopeResults } from './results';
import { POLICY_FILE, Settings, SETTINGS_FILE } from './settings';

const NOBODY = { uid: 65534, gid: 65534 };

async function main(root: string, isPreparing: boolean): Promise<void> {
  const assignment = openAssignment(path.join(PACKAGE_ROOT, 'assignment'));
  const settings = readTyped(Settings, path.join(PACKAGE_ROOT, SETTINGS_FILE));
  // Bubblewrap cannot start in Gradescope's container, so file permissions keep Java from the suite there.
  const runAs = process.getuid?.() === 0 ? NOBODY : undefined;
  const pool = new WorkPool({ assignment, allowUnconfined: runAs !== undefined, runAs });
  try {
    await (isPreparing ? trySolutions(assignment, pool) : gradeSubmission(root, assignment, settings, pool));
  } finally {
    await pool.close();
  }
}

/** Fills the caches, and stops the build of an image that could not grade. */
async function trySolutions(assignment: Assignment, pool: WorkPool): Promise<void> {
  for (const { name, files } of readSolutions(assignment).filter((each) => each.name === each.language)) {
    const result = await pool.grade({
      id: name,
      work: workOf(rawFiles(files), assignment),
      scope: 'public',
      seed: PUBLIC_SEED,
    });
    if (result.status !== 'graded')
      throw new Error(`The ${name} reference could not be graded: ${result.reason}`);
    console.log(`The ${name} reference scores ${result.score} of ${result.maxScore}.`);
  }
}

async function gradeSubmission(
  root: string,
  assignment: Assignment,
  { seed, visibility }: Settings,
  pool: WorkPool,
): Promise<void> {
  const job = { id: 'submission', work: await loadWork(path.join(root, 'submission'), assignment) };
  const publicRun = startRun(assignment, { scope: 'public', seed: PUBLIC_SEED, revealed: false });
  const submissions = [await pool.grade({ ...job, scope: 'public', seed: PUBLIC_SEED })];
  const report = checkReport(
    { ...publicRun, warnings: [], submissions },
    { colour: false, commands: STUDENT_COMMANDS },
  );

  const result = underAnyPolicy(await pool.grade({ ...job, scope: 'all', seed }), root);
  const results = gradescopeResults({ ...publicRun, scope: 'all', seed }, result, report, visibility);
  writeWhole(path.join(root, 'results', 'results.json'), JSON.stringify(results, null, 2));

  // Only staff see standard output.
  for (const { message } of result.attention) console.log(message);
  if (result.status !== 'graded') console.log(`${result.status}: ${result.reason}`);
}

function underAnyPolicy(result: SubmissionResult, root: string): SubmissionResult {
  const file = path.join(PACKAGE_ROOT, POLICY_FILE);
  if (!fs.existsSync(file)) return result;
  const { submittedAt, terms } = readHandIn(path.join(root, 'submission_metadata.json'), readPolicy(file));
  return finalScore({ ...result, submittedAt }, { overrides: [], terms });
}

void main(process.argv[2] ?? '/autograder', process.argv.includes('--prepare'));
