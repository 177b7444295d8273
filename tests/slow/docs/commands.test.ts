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

/** Makes the downloads that a `grade` command names. */
function supplyInputs(folder: string, args: string[]): void {
  const assignment = args[args.indexOf('-a') + 1];
  if (args[0] !== 'grade' || !shippedAssignments().includes(assignment)) return;
  const files = { ...under('s001', reference(assignment)), 's002/notes.txt': 'No code.' };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );
  for (const name of args.filter((_, index) => index === 1 || args[index - 1] === '--compare')) {
    writeTree(folder, name.endsWith('.zip') ? { [name]: zip } : under(name, files));
  }
  if (args.includes('--provided'))
    writeTree(
      folder,
      under(args[args.indexOf('--provided') + 1], { 'BoggleText.java': 'class BoggleText {}' }),
    );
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

const withCommands = PAGES.filter((page) => instructionsOf(page).some((each) => each.do === 'run'));

test.each(withCommands)('a reader can follow %s', async (page) => {
  const cwd = tempFolder({ ...SHARED, 'gradebook.csv': GRADEBOOK });
  for (const step of instructionsOf(page)) {
    if (step.do === 'write') writeTree(cwd, { [step.file]: step.text });
    else if (step.do === 'delete') fs.rmSync(path.join(cwd, step.file), { recursive: true });
    else if (['play', 'mark'].includes(step.args[0])) await startsAndStays(step.args, cwd);
    else {
      supplyInputs(cwd, step.args);
      const command = step.args.join(' ');
      expect({ command, ...(await fairmark(step.args, { cwd })) }).toMatchObject({ command, code: 0 });
    }
  }
  if (page === 'docs/authoring.md') {
    const { submissions } = JSON.parse(fs.readFileSync(path.join(cwd, 'bank-marks', 'results.json'), 'utf8'));
    expect(submissions).toMatchObject([{ status: 'graded', score: 20, maxScore: 20 }]);
  }
});
