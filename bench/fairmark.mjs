import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../dist/support/package-root.js';
import { measure, run } from './measure.mjs';

export const SEED = 'bench';

export function fairmark(args) {
  return run(process.execPath, [path.join(PACKAGE_ROOT, 'dist', 'cli', 'main.js'), ...args]);
}

/** Measures the whole `grade` command. Grading the same folder again is a regrade. */
export async function grade({ manifest }, folder, flags = []) {
  const out = `${folder}-graded`;
  const measured = await measure(() =>
    fairmark(['grade', folder, '-a', manifest.id, '--out', out, '--seed', SEED, ...flags]),
  );
  const { submissions } = JSON.parse(fs.readFileSync(path.join(out, 'results.json'), 'utf8'));
  const ungraded = submissions.find(({ status }) => status !== 'graded');
  if (ungraded) throw new Error(`${ungraded.id} was not graded: ${ungraded.reason}`);
  return { ...measured, count: submissions.length, submissions };
}

/** The folders with full marks. A baseline would not survive a mistake that hangs or exits. */
export function tameFolders(folder, { submissions }, count) {
  return submissions
    .filter(({ score, maxScore }) => score === maxScore)
    .slice(0, count)
    .map(({ id }) => path.join(folder, id));
}
