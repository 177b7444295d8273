import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Language } from '../../model/language';
import { javaSupport } from '../../languages/java';
import { loadAssignment } from '../../assignment/load';
import { shippedAssignments } from '../../assignment/locate';
import { PACKAGE_ROOT } from '../../support/package-root';
import { writeSampleClass } from './sample-class';

const OUTPUT = 'sample-output';

/** What `npm start` runs: the real command, on a sample class for each assignment. */
async function demo(): Promise<void> {
  const java = await javaSupport();
  const languages: Language[] = java.kind === 'missing' ? ['typescript'] : ['typescript', 'java'];
  if (java.kind === 'missing') console.log(`The sample class has no Java. ${java.message}`);
  // The samples are our own code, so they may run where Java cannot be confined.
  const flags = java.kind === 'unconfined' ? ['--unconfined'] : [];

  const pages: string[] = [];
  for (const id of shippedAssignments()) {
    const [submissions, out] = [path.join(OUTPUT, `${id}-submissions`), path.join(OUTPUT, id)];
    for (const folder of [submissions, out]) fs.rmSync(folder, { recursive: true, force: true });
    writeSampleClass(loadAssignment(id), languages, submissions);

    const args = ['grade', submissions, '-a', id, '--out', out, ...flags];
    console.log(`\n$ fairmark ${args.join(' ')}`);
    const { status } = spawnSync(
      process.execPath,
      [path.join(PACKAGE_ROOT, 'dist', 'cli', 'main.js'), ...args],
      { stdio: 'inherit' },
    );
    if (status !== 0) process.exitCode = status ?? 1;
    else pages.push(path.resolve(out, 'index.html'));
  }
  console.log(['\nOpen a staff page in your browser:', ...pages].join('\n  '));
}

void demo();
