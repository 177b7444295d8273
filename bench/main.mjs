// `npm run bench`. README.md, beside this file, says what each part and each baseline does.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import yargs from 'yargs';
import { openAssignment, PACKAGE_ROOT } from './engine.mjs';
import { entryOf } from './fairmark.mjs';
import { CORES } from './measure.mjs';
import { correct } from './parts/correct.mjs';
import { hangs } from './parts/hangs.mjs';
import { java } from './parts/java.mjs';
import { marking } from './parts/marking.mjs';
import { scale } from './parts/scale.mjs';
import { student } from './parts/student.mjs';
import { typescript } from './parts/typescript.mjs';
import { heading } from './report.mjs';

const ASSIGNMENTS = ['twenty-four', 'memory', 'boggle'];
const PARTS = { student, typescript, correct, java, hangs, scale, marking };
const SMALLEST_CLASS = 2;

const options = yargs(process.argv.slice(2))
  .scriptName('npm run bench --')
  .command('$0 [parts..]', 'Measure fairmark beside its baselines', (parser) =>
    parser.positional('parts', { choices: Object.keys(PARTS), default: Object.keys(PARTS) }),
  )
  .option('assignment', { alias: 'a', choices: ASSIGNMENTS, describe: 'Only this assignment' })
  .option('size', { type: 'number', default: 1, describe: 'Multiplies the size of every class' })
  .option('beside', {
    type: 'string',
    coerce: (folder) => path.resolve(process.env.INIT_CWD ?? '', folder),
    describe: 'A built checkout of an earlier release, to measure on the same work',
  })
  .check(({ size }) => size > 0 || '--size must be a number above 0.')
  .check(
    ({ beside }) =>
      beside === undefined ||
      fs.existsSync(entryOf(beside)) ||
      `There is no ${entryOf(beside)}. Run npm ci and npm run build in that checkout.`,
  )
  .version(false)
  .strict()
  .parseSync();

function assignmentsFor(part) {
  if (part === 'correct') return ['twenty-four'].filter((id) => id === (options.assignment ?? id));
  if (options.assignment) return [options.assignment];
  // These take minutes, so they run on one assignment: the one whose results, with their pictures, are the largest.
  return ['scale', 'marking'].includes(part) ? ['memory'] : ASSIGNMENTS;
}

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'fairmark-bench-')));
try {
  // ts-jest looks for Node's types above each submission.
  fs.symlinkSync(path.join(PACKAGE_ROOT, 'node_modules'), path.join(scratch, 'node_modules'), 'junction');
  const machine = [`${CORES} cores of ${os.cpus()[0]?.model}`, os.platform(), `Node ${process.version}`];
  console.log(`${machine.join(', ')}, load ${os.loadavg()[0].toFixed(2)}`);
  const sized = (size) => Math.max(SMALLEST_CLASS, Math.round(size * options.size));
  for (const part of options.parts) {
    for (const id of assignmentsFor(part)) {
      heading(`${part}: ${id}`);
      const folder = fs.mkdtempSync(path.join(scratch, `${part}-`));
      const setting = { assignment: openAssignment(id), folder, sized, earlier: options.beside };
      // The parts take minutes, so one that fails does not cost the others.
      await PARTS[part](setting).catch((error) => {
        console.error(error);
        process.exitCode = 1;
      });
    }
  }
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
