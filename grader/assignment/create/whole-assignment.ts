import fs from 'node:fs';
import path from 'node:path';
import { jsonText } from '../../support/file-set';
import { listFiles } from '../../support/files';
import type { Assignment } from '../assignment';
import { locateFixtures, MANIFEST_FILE, shippedAssignments } from '../locate';
import { playSources, USUAL_ENTRY } from '../plays';

const TOOLING = /(^|\/)(\.git|node_modules)\//;
// The tests of shipped plays run on fairmark's own jest settings.
const OUR_TEST = /^plays\/.*\.test\.ts$/;

/** Every file of an assignment, in the layout of an instructor's own, by path. It needs no shipped assignment. */
export function wholeAssignment({ folders, manifest, plays }: Assignment): Map<string, Buffer> {
  const parts = {
    '': folders.fixtures,
    'student-template/': folders.template,
    'reference/': folders.reference,
  };
  const isShipped = shippedAssignments().some((id) => locateFixtures(id) === folders.fixtures);
  const files = new Map<string, Buffer>(
    Object.entries(parts)
      .filter(([, folder]) => fs.existsSync(folder))
      .flatMap(([prefix, folder]) =>
        listFiles(folder)
          .filter((name) => !TOOLING.test(name) && !(isShipped && OUR_TEST.test(name)))
          .map((name) => [prefix + name, fs.readFileSync(path.join(folder, name))] as const),
      ),
  );
  if (plays !== undefined && shippedAssignments().includes(manifest.plays ?? '')) {
    for (const [name, bytes] of playSources(plays.entry)) {
      files.set(path.posix.join(path.posix.dirname(USUAL_ENTRY), name), bytes);
    }
    files.set(MANIFEST_FILE, Buffer.from(jsonText({ ...manifest, plays: USUAL_ENTRY })));
  }
  return files;
}
