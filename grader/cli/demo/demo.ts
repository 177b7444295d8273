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
/** Its class is graded again, by an assignment that is made from the jest tests of its solution. */
const ADOPTED = 'tank';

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
    const submissions = path.join(INPUTS, id);
    const ids = writeSampleClass(loadAssignment(id), languages, submissions);
    for (const each of ids) students.add(each);
    return grade(id, id, path.join(OUTPUT, id), ...deadlineOptions(submissions, ids, week), ...flags);
  });
  const examples = EXAMPLES.map((id) => {
    writeSampleClass(loadAssignment(exampleFolder(id)), ['typescript'], path.join(INPUTS, id));
    return grade(id, exampleFolder(id), path.join(OUTPUT, id));
  });
  const adopted = grade(ADOPTED, adoptTests(), path.join(OUTPUT, `${ADOPTED}-by-jest`));
  const gradebook = path.join(OUTPUT, 'term');
  fairmark('gradebook', ...term, '--out', gradebook, ...termOptions(INPUTS, [...students]));

  const pages = [...term, ...examples, adopted, gradebook].map((out) => path.resolve(out, 'index.html'));
  console.log(['\nOpen a staff page, or the term, in your browser:', ...pages].join('\n  '));
  console.log(`\nMark by hand with: npx fairmark mark ${term.at(-1)}`);
}

function exampleFolder(id: string): string {
  return path.relative('.', path.join(PACKAGE_ROOT, 'examples', id));
}

function adoptTests(): string {
  const project = path.join(exampleFolder(ADOPTED), 'reference', 'typescript');
  const folder = path.join(INPUTS, `${ADOPTED}-by-jest`);
  fairmark('new', folder, '--solution', project, '--tests', path.join(project, 'tests'));
  return folder;
}

/** Returns the output folder. */
function grade(sampleClass: string, assignment: string, out: string, ...options: string[]): string {
  fairmark('grade', path.join(INPUTS, sampleClass), '-a', assignment, '--out', out, ...options);
  return out;
}

function fairmark(...args: string[]): void {
  console.log(`\n$ fairmark ${args.join(' ')}`);
  const command = path.join(PACKAGE_ROOT, 'dist', 'cli', 'main.js');
  const { status } = spawnSync(process.execPath, [command, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

void demo();
