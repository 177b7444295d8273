import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { listFiles, writeWhole } from './files';

/** Files that are yet to be written, by their path with forward slashes. */
export type FileSet = Map<string, string | Uint8Array>;

export function readFileSet(folder: string): FileSet {
  const names = fs.existsSync(folder) ? listFiles(folder) : [];
  return new Map(names.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

export function movedUnder(folder: string, files: FileSet): FileSet {
  return new Map([...files].map(([name, content]) => [`${folder}/${name}`, content]));
}

export function writeFileSet(folder: string, files: FileSet): void {
  for (const [name, content] of files) {
    const file = path.join(folder, name);
    writeWhole(file, content);
    if (Buffer.from(content.slice(0, 2)).toString() === '#!') fs.chmodSync(file, 0o755);
  }
}

export function jsonText(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

/** Lends an empty folder, and removes it however the work ends. */
export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'fairmark-'));
  try {
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
