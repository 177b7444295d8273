import path from 'node:path';
import { JestSuite } from '../baselines/jest.mjs';
import { mixedClass, writeClass } from '../classes.mjs';
import { grade, gradeOnEach, SEED, tameFolders } from '../fairmark.mjs';
import { measure, measureOnEveryCore } from '../measure.mjs';
import { figure, ratio, speedUps } from '../report.mjs';

const SIZES = { fairmark: 300, separately: 12, together: 60 };
const TARGETS = { 'twenty-four': 25, memory: 25, boggle: 16 };
const ONE_RUN_TARGET = 2.5;
const REGRADE_TARGET = 0.1;

/** A TypeScript class against jest, and the same class again with nothing changed. */
export async function typescript({ assignment, folder, sized, earlier }) {
  const submissions = mixedClass(assignment, 'typescript', sized(SIZES.fairmark));
  const inClass = writeClass(path.join(folder, 'class'), submissions);
  const graded = await gradeOnEach(assignment, inClass, earlier);
  const { ours } = graded;
  const again = await grade(assignment, inClass);
  figure('fairmark grade, unchanged', again);
  ratio('regrade, as a share of the first run', again.seconds / ours.seconds, { atMost: REGRADE_TARGET });

  const suite = await JestSuite.create(assignment, { scope: 'all', seed: SEED }, folder);
  const together = tameFolders(inClass, ours, sized(SIZES.together));
  for (const each of together) suite.addTo(each);

  const separately = together.slice(0, sized(SIZES.separately));
  const slow = await measureOnEveryCore(separately, (each) => suite.run(each, [each], { checksTypes: true }));
  figure('jest + ts-jest for each, on every core', slow);
  speedUps(graded, slow, { atLeast: TARGETS[assignment.manifest.id] });

  const last = together.at(-1);
  const alone = { ...(await measure(() => suite.run(last, [last], { checksTypes: true }))), count: 1 };
  figure('jest + ts-jest for one, alone', alone);
  speedUps(graded, alone);

  const unchecked = await measure(() => suite.run(inClass, together, { checksTypes: false }));
  const fast = { ...unchecked, count: together.length };
  figure('one jest run, no type checks, on every core', fast);
  speedUps(graded, fast, { atLeast: ONE_RUN_TARGET });
}
