import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { shippedAssignments } from '../../../grader/assignment/locate';
import { CLI, fairmark } from '../../support/cli';
import { reference, tempFolder, under, writeTree, type Tree } from '../../support/folders';
import { instructionsOf, PAGES } from '../../support/docs';

// Files that one page shows and others use.
const SHARED: Tree = Object.fromEntries(
  ['docs/policy.md', 'docs/overrides.md']
    .flatMap(instructionsOf)
    .flatMap((each) => (each.do === 'write' ? [[each.file, each.text]] : [])),
);
const GRADEBOOK = 'id,name\ns001,Ann Sample\ns002,Bo Sample\n';

/** What the README's reader has copied to ./lab. */
const LAB = 'boggle';

/** The output folders that a page takes for granted, with their assignments. */
const GRADED: Record<string, Record<string, string>> = {
  'docs/marking.md': { marks: 'memory' },
  'docs/term.md': { hw1: 'twenty-four', hw2: 'memory' },
};

/** Makes the downloads that a `grade` command names, and the copies that `merge` does. */
function supplyInputs(folder: string, args: string[]): void {
  if (args[0] === 'merge') {
    for (const copy of args.slice(2))
      fs.cpSync(path.join(folder, args[1]), path.join(folder, copy), { recursive: true });
  }
  const named = args[args.indexOf('-a') + 1];
  const assignment = named === './lab' ? LAB : named;
  if (args[0] !== 'grade' || !shippedAssignments().includes(assignment)) return;
  const files = { ...under('s001', reference(assignment)), 's002/notes.txt': 'No code.' };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );
  for (const name of args.filter((_, index) => index === 1 || args[index - 1] === '--compare')) {
    writeTree(folder, { [name]: zip });
  }
}

async function startsAndStays(args: string[], cwd: string): Promise<void> {
  const child = spawn(process.execPath, [CLI, ...args, '--no-open'], { cwd });
  const exited = once(child, 'exit');
  const first = await Promise.race([
    once(child.stdout, 'data').then(() => 'output'),
    exited.then(() => 'exit'),
  ]);
  child.kill();
  await exited;
  expect([args.join(' '), first]).toEqual([args.join(' '), 'output']);
}

async function succeeds(args: string[], cwd: string): Promise<void> {
  supplyInputs(cwd, args);
  const command = args.join(' ');
  expect({ command, ...(await fairmark(args, { cwd })) }).toMatchObject({ command, code: 0 });
}

const withCommands = PAGES.filter((page) => instructionsOf(page).some((each) => each.do === 'run'));

test.each(withCommands)('a reader can follow %s', async (page) => {
  const cwd = tempFolder({ ...SHARED, 'gradebook.csv': GRADEBOOK });
  if (page === 'README.md') await succeeds(['new', 'lab', '--from', LAB], cwd);
  for (const [out, assignment] of Object.entries(GRADED[page] ?? {})) {
    await succeeds(['grade', 'class.zip', '-a', assignment, '--out', out], cwd);
  }
  for (const step of instructionsOf(page)) {
    if (step.do === 'write') writeTree(cwd, { [step.file]: step.text });
    else await (['play', 'mark'].includes(step.args[0]) ? startsAndStays : succeeds)(step.args, cwd);
  }
});
