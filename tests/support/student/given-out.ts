import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { listFiles } from '../../../grader/support/files';

/** Like readTree, but the grader's archive stays bytes, so that a copy of the tree works. */
export function readRepository(folder: string) {
  const read = (name: string) =>
    fs.readFileSync(path.join(folder, name), name.endsWith('.zip') ? null : 'utf8');
  return Object.fromEntries(listFiles(folder).map((name) => [name, read(name)]));
}

/** Each name and text that a student could read, those inside an archive too. */
export function readableIn(tree: Record<string, string | Buffer>): [string, string][] {
  return Object.entries(tree).flatMap(([name, content]): [string, string][] =>
    typeof content === 'string'
      ? [[name, content]]
      : Object.entries(unzipSync(content)).map(([inner, bytes]) => [
          `${name}/${inner}`,
          Buffer.from(bytes).toString(),
        ]),
  );
}
