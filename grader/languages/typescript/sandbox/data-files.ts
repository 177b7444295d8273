import path from 'node:path/posix';
import type { DataFile } from '../../runtime';
import { WORKING_FOLDER } from '../guest/folder';

const fullPath = (name: string): string =>
  path.resolve(WORKING_FOLDER, name.replaceAll('\\', '/')).toLowerCase();

/** The folder matters only to an exact file or between namesakes, since students reach a file by many paths. */
export function fileNamed(files: DataFile[], name: string): DataFile | undefined {
  const wanted = fullPath(name);
  return (
    files.find((file) => fullPath(file.name) === wanted) ??
    files.find((file) => !file.exact && path.basename(fullPath(file.name)) === path.basename(wanted))
  );
}

export function fileToOpen(files: DataFile[], name: string): DataFile | undefined {
  return fileNamed(files, name) ?? files.find((file) => file.anyName);
}
