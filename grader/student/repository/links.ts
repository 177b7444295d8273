import fs from 'node:fs';
import path from 'node:path';
import { InputError } from '../../support/input-error';

/** Staff update repositories that students have changed, where a link could lead a write anywhere. */
export function refuseLinks(root: string, names: Iterable<string>): void {
  for (const name of names) {
    for (let part = name; part !== '.'; part = path.posix.dirname(part)) {
      const file = path.join(root, part);
      if (isLink(file)) {
        throw new InputError(file, 'this is a link, so nothing was written.', 'Remove it and try again.');
      }
    }
  }
}

function isLink(file: string): boolean {
  try {
    return fs.lstatSync(file).isSymbolicLink();
  } catch {
    return false;
  }
}
