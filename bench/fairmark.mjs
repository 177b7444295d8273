import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from './engine.mjs';
import { measure, run } from './measure.mjs';
import { figure, ratio } from './report.mjs';

export const SEED = 'bench';

export function entryOf(checkout) {
  return path.join(checkout, 'dist', 'cli', 'main.js');
}

export function fairmark(args, checkout = PACKAGE_ROOT) {
  return run(process.execPath, [entryOf(checkout), ...args]);
}

/** Measures the whole `grade` command. Grading the same folder again is a regrade. */
export async function grade({ manifest }, folder, flags = [], earlier = undefined) {
  const out = `${folder}-${earlier ? 'earlier' : 'graded'}`;
  const measured = await measure(() =>
    fairmark(['grade', folder, '-a', manifest.id, '--out', out, '--seed', SEED, ...flags], earlier),
  );
  const { submissions } = JSON.parse(fs.readFileSync(path.join(out, 'results.json'), 'utf8'));
  const ungraded = submissions.filter(({ status }) => status !== 'graded');
  if (ungraded.length > 0) {
    if (!earlier) throw new Error(`${ungraded[0].id} was not graded: ${ungraded[0].reason}`);
    console.log(`  The earlier checkout left ${ungraded.length} ungraded, which flatters it.`);
  }
  return { ...measured, count: submissions.length, submissions };
}

/** Grades the class and shows the figures: with this checkout, and with an earlier one if there is one. */
export async function gradeOnEach(assignment, folder, earlier, flags = []) {
  const ours = await grade(assignment, folder, flags);
  figure('fairmark grade', ours);
  if (earlier === undefined) return { ours };
  const before = await grade(assignment, folder, flags, earlier);
  figure('fairmark grade, earlier', before);
  ratio('times as fast as it was', before.seconds / ours.seconds);
  return { ours, before };
}

/** The folders with full marks. A baseline would not survive a mistake that hangs or exits. */
export function tameFolders(folder, { submissions }, count) {
  return submissions
    .filter(({ score, maxScore }) => score === maxScore)
    .slice(0, count)
    .map(({ id }) => path.join(folder, id));
}
