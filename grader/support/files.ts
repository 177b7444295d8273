import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { codeOf, messageOf } from './errors';
import { InputError } from './input-error';

/** Reads a file that the user named, refusing one past `maxBytes` before reading it. */
export function readInputFile(file: string, maxBytes: number): Buffer {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile())
      throw new InputError(file, 'this is not a file.', 'Give the path of the file itself.');
    if (stats.size > maxBytes) {
      const limit = `${maxBytes / 2 ** 20} MB`;
      throw new InputError(
        file,
        `it is larger than the limit of ${limit}.`,
        'Check that it is the right file.',
      );
    }
    return fs.readFileSync(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file.' : messageOf(error);
    throw new InputError(file, cause, 'Check the path and its permissions.');
  }
}

/** Replaces the file in one step, so that an interruption or a full disk leaves the earlier one whole. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    writeFileAtomic.sync(file, typeof content === 'string' ? content : Buffer.from(content), {
      fsync: false,
    });
  } catch (error) {
    const fix =
      codeOf(error) === 'ENOSPC'
        ? 'Free some disk space and run the command again.'
        : 'Close any program that has it open, check that you may write there, and run the command again.';
    throw new InputError(file, `it could not be written (${messageOf(error)}).`, fix);
  }
}

/** The plain files under a trusted folder, sorted, with forward slashes on every system. */
export function listFiles(folder: string): string[] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      if (!entry.isDirectory()) return entry.isFile() ? [entry.name] : [];
      return listFiles(path.join(folder, entry.name)).map((name) => `${entry.name}/${name}`);
    })
    .sort();
}
