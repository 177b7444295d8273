import { zipSync, type Zippable } from 'fflate';
import { jsonText, type FileSet } from '../support/file-set';
import { lockfileFor, type Versions } from '../student/safe-copy/packages';
import { packageVersion } from '../support/version';

const UNIX = 3;
const FILE = 0o100000;

/** What `npm ci` needs to install exactly the versions that the grader was tested with. */
export function installFiles(dependencies: Versions): FileSet {
  const root = { name: 'fairmark', version: packageVersion(), dependencies };
  return new Map([
    ['package.json', jsonText({ ...root, private: true, type: 'commonjs' })],
    ['package-lock.json', jsonText(lockfileFor(root))],
  ]);
}

/** Scripts are marked executable in the archive itself, so that one made on Windows runs too. */
export function zipped(files: FileSet): Uint8Array {
  const entries: Zippable = {};
  for (const [name, content] of files) {
    const bytes = Buffer.from(content);
    const mode = bytes.subarray(0, 2).toString() === '#!' ? 0o755 : 0o644;
    entries[name] = [bytes, { os: UNIX, attrs: ((FILE | mode) << 16) >>> 0 }];
  }
  return zipSync(entries);
}
