import fs from 'node:fs';
import path from 'node:path';
import { messageOf } from '../support/errors';
import { InputError } from '../support/input-error';

/** Like writeWhole, for text that is too large to join: the earlier file stays until the new one is complete. */
export function writeInPieces(file: string, pieces: Iterable<string>): void {
  const partial = `${file}.partial`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    const descriptor = fs.openSync(partial, 'w');
    try {
      for (const piece of pieces) fs.writeFileSync(descriptor, piece);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(partial, file);
  } catch (error) {
    if (fs.existsSync(partial)) fs.rmSync(partial, { recursive: true });
    throw new InputError(
      file,
      `it could not be written (${messageOf(error)}).`,
      'Check that the disk has room and that you may write there, and run the command again.',
    );
  }
}
