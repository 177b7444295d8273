import fs from 'node:fs';
import path from 'node:path';
import { DEFAULT_LIMITS } from '../../assignment/schemas/manifest';
import type { Request } from '../protocol';
import { Compiler } from './compiler';
import { archiveOf, ROLES, type Harness } from './harness';
import type { Jdk } from './jdk';
import { Launcher } from './launcher';
import { JavaProgram } from './program';

const STALE_CLAIM_MILLISECONDS = 600_000;

const REQUESTS: Request[] = [
  { op: 'construct', className: 'Rehearsal', args: [], as: 'it' },
  { op: 'call', target: 'it', method: 'read', args: ['words.txt'] },
  { op: 'call', target: 'it', method: 'fail', args: [] },
  { op: 'read', target: 'it', field: 'words', structure: true },
  { op: 'show', target: 'it', window: { width: 320, height: 240 } },
  { op: 'click', x: 300, y: 200 },
  { op: 'advance', milliseconds: 100 },
  { op: 'snapshot' },
];

export function rehearse(jdk: Jdk, harness: Harness): Promise<void> {
  return saveArchives(jdk, harness, harness.folder, async (launcher) => {
    const compiler = new Compiler(launcher);
    try {
      const text = fs.readFileSync(path.join(__dirname, 'rehearsal', 'Rehearsal.java'), 'utf8');
      const sources = [{ path: 'Rehearsal.java', origin: 'Rehearsal.java', text, provided: false }];
      const request = { sources, roots: ['Rehearsal'], limits: DEFAULT_LIMITS };
      const compiled = await compiler.compile(request);
      if (compiled.kind === 'refused') throw new Error(compiled.reason);
      const program = new JavaProgram(request, compiled.build, compiler, launcher, () => undefined);
      const files = [{ name: 'words.txt', text: 'one\ntwo\n' }];
      await (await program.start({ seed: '', files, watch: 'Rehearsal' })).run(REQUESTS);
      await (
        await program.start({ seed: '', files })
      ).run([{ op: 'program', main: 'Rehearsal', args: [], stdin: '1\n' }]);
      await program.close();
    } finally {
      await compiler.close();
    }
  });
}

/**
 * Runs a sample of our own once, and has each JVM save the classes that it loaded into `folder`, so that later ones start
 * from those. Everything works without the archives, so only the first to come makes them, and no one waits for another.
 */
export async function saveArchives(
  jdk: Jdk,
  harness: Harness,
  folder: string,
  runSample: (launcher: Launcher) => Promise<void>,
): Promise<void> {
  const claim = path.join(folder, 'rehearsing');
  const done = path.join(folder, 'rehearsed');
  if (fs.existsSync(done) || !tryToClaim(claim)) return;
  try {
    await runSample(new Launcher(jdk, harness, { kind: 'rehearsal', folder: claim }));
    for (const role of ROLES.filter((each) => fs.existsSync(archiveOf(claim, each)))) {
      fs.renameSync(archiveOf(claim, role), archiveOf(folder, role));
    }
  } catch {
    // This JDK cannot make archives, and runs more slowly without.
  }
  fs.writeFileSync(done, '');
  fs.rmSync(claim, { recursive: true, force: true });
}

function tryToClaim(claim: string): boolean {
  try {
    const claimedAt = fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - claimedAt > STALE_CLAIM_MILLISECONDS) fs.rmSync(claim, { recursive: true });
    fs.mkdirSync(claim);
    return true;
  } catch {
    return false;
  }
}
