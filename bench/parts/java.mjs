import path from 'node:path';
import { findJdk } from '../engine.mjs';
import { javaSuite } from '../baselines/java.mjs';
import { mixedClass, writeClass } from '../classes.mjs';
import { gradeOnEach, SEED, tameFolders } from '../fairmark.mjs';
import { measureOnEveryCore } from '../measure.mjs';
import { figure, speedUps } from '../report.mjs';

const SIZES = { fairmark: 300, baseline: 12 };
const TARGET = 5;

/** A Java class against `javac` and then `java` for each submission. */
export async function java({ assignment, folder, sized, earlier }) {
  const search = await findJdk();
  if (search.kind === 'no-jdk') return console.log(`  Skipped. ${search.message}`);
  // Recording also compiles the harness, which an installation does only once.
  const { compileAndRun, fits } = await javaSuite(assignment, search.jdk, SEED, folder);

  const inClass = writeClass(
    path.join(folder, 'class'),
    mixedClass(assignment, 'java', sized(SIZES.fairmark)),
  );
  // The samples are our own code. Where Java can be confined, it still is.
  const graded = await gradeOnEach(assignment, inClass, earlier, ['--unconfined']);

  const tame = tameFolders(inClass, graded.ours, Infinity).filter(fits).slice(0, sized(SIZES.baseline));
  const baseline = await measureOnEveryCore(tame, compileAndRun);
  figure('javac and java for each, on every core', baseline);
  speedUps(graded, baseline, { atLeast: TARGET });
}
