import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { listFiles } from '../../grader/support/files';
import { ROOT } from './cli';

export type Tree = Record<string, string | Uint8Array>;

const made: string[] = [];
afterAll(() => made.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

/** A folder outside the checkout that holds `tree` until the test file ends. */
export function tempFolder(tree: Tree = {}): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'fairmark-test-')));
  made.push(folder);
  writeTree(folder, tree);
  return folder;
}

export function writeTree(folder: string, tree: Tree): void {
  for (const [name, content] of Object.entries(tree)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

export function readTree(folder: string): Record<string, string> {
  return Object.fromEntries(
    listFiles(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]),
  );
}

export function under(prefix: string, tree: Tree): Tree {
  return Object.fromEntries(Object.entries(tree).map(([name, content]) => [`${prefix}/${name}`, content]));
}

export function reference(assignment: string, solution = 'typescript'): Record<string, string> {
  return readTree(path.join(ROOT, 'reference', assignment, solution));
}

export function template(assignment: string, language = 'typescript'): Record<string, string> {
  return readTree(path.join(ROOT, 'student-template', assignment, language));
}
