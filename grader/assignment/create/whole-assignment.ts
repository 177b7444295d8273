import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../assignment';
import { listFiles } from '../../support/files';

/** Every file of an assignment, in the layout of an instructor's own, by path. */
export function wholeAssignment({ folders }: Assignment): Map<string, Buffer> {
  const parts = {
    '': folders.fixtures,
    'student-template/': folders.template,
    'reference/': folders.reference,
  };
  return new Map(
    Object.entries(parts)
      .filter(([, folder]) => fs.existsSync(folder))
      .flatMap(([prefix, folder]) =>
        listFiles(folder)
          .filter((name) => !/(^|\/)(\.git|node_modules)\//.test(name))
          .map((name) => [prefix + name, fs.readFileSync(path.join(folder, name))] as const),
      ),
  );
}
