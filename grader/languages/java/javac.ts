import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { SourceFile } from '../../model/source';
import { findJdk, type Jdk } from './jdk';
import { InputError } from '../../support/input-error';
import { writeFileSet } from '../../support/file-set';

export type Compiled =
  { kind: 'compiled'; classes: string; java: string } | { kind: 'failed'; output: string };

export async function requireJdk(): Promise<Jdk> {
  const search = await findJdk();
  if (search.kind !== 'found') throw new InputError('Java', 'it cannot be compiled here.', search.message);
  return search.jdk;
}

/**
 * Compiles `roots` and what they need in a scratch folder. Unlike the grader's own classes, these are
 * not instrumented, so they can be played or handed in.
 */
export async function javac(
  sources: readonly SourceFile[],
  roots: string[],
  scratch: string,
): Promise<Compiled> {
  const jdk = await requireJdk();
  writeFileSet(scratch, new Map(sources.map((source) => [source.path, source.text])));
  const classes = path.join(scratch, 'classes');
  fs.mkdirSync(classes, { recursive: true });
  const options = ['-d', 'classes', '-cp', 'classes', '-g', '-encoding', 'UTF-8', '-proc:none', '-nowarn'];
  const sourcePath = ['-sourcepath', ['src', 'src/provided'].join(path.delimiter)];
  const quickStart = '-J-XX:TieredStopAtLevel=1';
  const run = spawnSync(jdk.javac, [quickStart, ...options, '-Xmaxerrs', '5', ...sourcePath, ...roots], {
    cwd: scratch,
    encoding: 'utf8',
  });
  if (run.error) throw run.error;
  return run.status === 0
    ? { kind: 'compiled', classes, java: jdk.java }
    : { kind: 'failed', output: run.stderr.trim() };
}
