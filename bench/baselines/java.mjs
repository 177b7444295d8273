import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { referenceFiles, writeFiles } from '../classes.mjs';
import { run } from '../measure.mjs';
import { recordCases, requireAnswered } from './record.mjs';

const DRIVER = fileURLToPath(new URL('Replay.java', import.meta.url));

/**
 * `compileAndRun` runs `javac` and then `java` on a submission, which must name its files as the reference does: `fits`
 * tells. The driver is compiled once, here.
 */
export async function javaSuite(assignment, jdk, seed, folder) {
  const cases = await recordCases(assignment, 'java', 'all', seed);
  const sessions = cases.flatMap((each) => each.sessions);
  const lines = sessions.flatMap(scriptOf);
  const called = sessions.flatMap(({ requests }) => requests.flatMap(({ className }) => className ?? []));
  const [script, driver, reference] = ['script', 'driver', 'reference'].map((name) =>
    path.join(folder, name),
  );
  const files = referenceFiles(assignment, 'java');
  // javac finds what these need, and leaves out the provided windows.
  const roots = Object.keys(files).filter((name) => called.includes(path.parse(name).name));

  const compileAndRun = async (cwd) => {
    const sourcePath = ['src', 'src/provided'].join(path.delimiter);
    await run(jdk.javac, ['-d', 'classes', '-sourcepath', sourcePath, ...roots], { cwd });
    const classPath = ['classes', driver].join(path.delimiter);
    return run(jdk.java, ['-Djava.awt.headless=true', '-cp', classPath, 'Replay', script], { cwd });
  };

  writeFiles(reference, files);
  fs.writeFileSync(script, lines.join('\n'));
  await run(jdk.javac, ['-d', driver, DRIVER]);
  requireAnswered(Number(/\d+\s*$/.exec(await compileAndRun(reference))), lines.length);
  return { compileAndRun, fits: (cwd) => roots.every((root) => fs.existsSync(path.join(cwd, root))) };
}

/** The baseline has no virtual clock, and is spared the waiting. */
function scriptOf({ files, requests }) {
  const steps = [
    ...files.map(({ name, text }) => ['file', '', '', name, token(text)]),
    ...requests.filter(({ op }) => op !== 'advance').map(fieldsOf),
  ];
  return steps.map((fields) => fields.join('\t'));
}

function fieldsOf({ op, as = '', className, target, method, field, args = [], input, x, y }) {
  if (op === 'show') return [op, 'window', target, ''];
  if (op === 'click') return [op, '', 'window', '', token(x), token(y)];
  const typed = input ? [token(input.join('\n'))] : [];
  return [op, as, className ?? target ?? '', method ?? field ?? '', ...args.map(token), ...typed];
}

function token(argument) {
  if (typeof argument === 'number') return `#${argument}`;
  if (typeof argument === 'string') return `"${encodeURIComponent(argument)}`;
  return Array.isArray(argument) ? `[${argument.join(';')}` : `@${encodeURIComponent(argument.target)}`;
}
