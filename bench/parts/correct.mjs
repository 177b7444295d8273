import path from 'node:path';
import { JestSuite } from '../baselines/jest.mjs';
import { referenceFiles, writeClass } from '../classes.mjs';
import { gradeOnEach, SEED, tameFolders } from '../fairmark.mjs';
import { measureOnEveryCore } from '../measure.mjs';
import { figure, speedUps } from '../report.mjs';

const SIZES = { fairmark: 300, baseline: 12 };
const CASES = 300;
const TARGET = 40;

/** A class of correct 24-point work on the whole rubric, against jest + ts-jest on 300 expressions for each. */
export async function correct({ assignment, folder, sized, earlier }) {
  const reference = referenceFiles(assignment, 'typescript');
  const submissions = Array.from({ length: sized(SIZES.fairmark) }, () => reference);
  const inClass = writeClass(path.join(folder, 'class'), submissions);
  const graded = await gradeOnEach(assignment, inClass, earlier);
  const right = tameFolders(inClass, graded.ours, Infinity);
  if (right.length < submissions.length) throw new Error('A correct submission lost points.');

  const suite = await JestSuite.create(assignment, { scope: 'all', seed: SEED, recast: evaluations }, folder);
  const some = right.slice(0, sized(SIZES.baseline));
  for (const each of some) suite.addTo(each);
  const baseline = await measureOnEveryCore(some, (each) => suite.run(each, [each], { checksTypes: true }));
  figure('jest + ts-jest for each, on every core', baseline);
  speedUps(graded, baseline, { atLeast: TARGET });
}

/** A case for each of 300 expressions, spread over those that the rubric evaluates. */
function evaluations(cases) {
  const requests = cases.flatMap(({ sessions }) => sessions.flatMap((session) => session.requests));
  const pairs = requests.flatMap((request, at) =>
    request.op === 'construct' && requests[at + 1]?.method === 'evaluate' ? [requests.slice(at, at + 2)] : [],
  );
  if (pairs.length < CASES) throw new Error(`The rubric evaluates only ${pairs.length} expressions.`);
  return Array.from({ length: CASES }, (_, index) => ({
    name: `expression ${index + 1}`,
    sessions: [{ files: [], requests: pairs[Math.floor((index * pairs.length) / CASES)] }],
  }));
}
