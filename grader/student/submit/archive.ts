import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { isArchive, isSource } from '../../intake/files/file-kinds';
import { languageOf } from '../../model/language';
import type { Assignment } from '../../assignment/assignment';
import type { FileSet } from '../../support/file-set';
import { readReadyWork, type ReadyWork } from '../read-work';

export interface HandIn {
  bytes: Uint8Array;
  warnings: string[];
}

/** The archive to hand in: of the language's own kind if its name says so, and otherwise a zip. */
export async function packHandIn(root: string, assignment: Assignment, name: string): Promise<HandIn> {
  const work = await readReadyWork(root, assignment);
  const files = ownFiles(
    root,
    work,
    (assignment.manifest.data ?? []).map(({ name }) => name),
  );
  const { archive } = languageOf(work.language);
  if (archive === undefined || !name.endsWith(archive.extension))
    return { bytes: zipped(files), warnings: [] };
  const contents = await archive.contents(files, work.sources, assignment.manifest);
  return { bytes: zipped(contents.files), warnings: contents.warnings };
}

/** All of src/, any source, test or data file elsewhere that would be graded, and the assignment's data files. */
function ownFiles(root: string, work: ReadyWork, given: readonly string[]): FileSet {
  const data = work.files.filter((file) => isNeeded(file.path, work));
  const graded = [
    ...[...work.sources, ...(work.tests ?? [])].map(({ origin }) => origin),
    ...data.map((file) => file.path),
  ];
  const files: FileSet = new Map();
  for (const { path: name, bytes } of work.files) {
    if (!name.startsWith('src/') && !graded.includes(name) && !given.includes(name)) continue;
    const file = path.join(root, name);
    if (isSource(name)) files.set(name, bytes);
    else if (!isArchive(name) && !languageOf(work.language).compiled.test(name) && fs.existsSync(file)) {
      files.set(name, fs.readFileSync(file));
    }
  }
  return files;
}

/** Private notes must not be handed in, so a text file counts only if the code has its whole name. */
function isNeeded(file: string, { dataFiles, sources }: ReadyWork): boolean {
  const data = dataFiles.find(({ name }) => name === path.posix.basename(file));
  return data !== undefined && (data.binary === true || sources.some(({ text }) => text.includes(data.name)));
}

function zipped(files: FileSet): Uint8Array {
  return zipSync(Object.fromEntries([...files].map(([name, content]) => [name, Buffer.from(content)])));
}
