import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { LANGUAGES, type Language } from '../../model/language';
import { javaSupport } from '../../languages/java';
import { loadAssignment } from '../../assignment/load';
import { shippedAssignments } from '../../assignment/locate';
import { PACKAGE_ROOT } from '../../support/package-root';
import { writeSampleClass } from './sample-class';
import { deadlineOptions, termOptions } from './sample-term';

const OUTPUT = 'sample-output';
const INPUTS = path.join(OUTPUT, 'inputs');
/** An instructor's own assignments: a console program, and one that grades the students' tests. */
const EXAMPLES = ['receipt', 'tank'];

/** What `npm start` runs: the real commands, on a sample term. */
async function demo(): Promise<void> {
  const java = await javaSupport();
  const languages: readonly Language[] = java.kind === 'missing' ? ['typescript'] : LANGUAGES;
  if (java.kind === 'missing') console.log(`The sample class has no Java. ${java.message}`);
  // The samples are our own code, so they may run where Java cannot be confined.
  const flags = java.kind === 'unconfined' ? ['--unconfined'] : [];
  fs.rmSync(OUTPUT, { recursive: true, force: true });

  const students = new Set<string>();
  const term = shippedAssignments().map((id, week) => {
    const [submissions, out] = [path.join(INPUTS, id), path.join(OUTPUT, id)];
    const ids = writeSampleClass(loadAssignment(id), languages, submissions);
    for (const each of ids) students.add(each);
    fairmark(
      'grade',
      submissions,
      '-a',
      id,
      '--out',
      out,
      ...deadlineOptions(submissions, ids, week),
      ...flags,
    );
    return out;
  });
  const examples = EXAMPLES.map((id) => {
    const [submissions, out] = [path.join(INPUTS, id), path.join(OUTPUT, id)];
    const folder = path.relative('.', path.join(PACKAGE_ROOT, 'examples', id));
    writeSampleClass(loadAssignment(folder), ['typescript'], submissions);
    fairmark('grade', submissions, '-a', folder, '--out', out);
    return out;
  });
  const gradebook = path.join(OUTPUT, 'term');
  fairmark('gradebook', ...term, '--out', gradebook, ...termOptions(INPUTS, [...students]));

  const pages = [...term, ...examples, gradebook].map((out) => path.resolve(out, 'index.html'));
  console.log(['\nOpen a staff page, or the term, in your browser:', ...pages].join('\n  '));
  console.log(`\nMark by hand with: npx fairmark mark ${term.at(-1)}`);
}

function fairmark(...args: string[]): void {
  console.log(`\n$ fairmark ${args.join(' ')}`);
  const command = path.join(PACKAGE_ROOT, 'dist', 'cli', 'main.js');
  const { status } = spawnSync(process.execPath, [command, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

void demo();
