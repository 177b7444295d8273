import { readInputFile } from '../support/files';
import { LIMITS } from './limits';
import { parseRoster, type Roster, type Student } from './tables/parse-roster';

export type { Roster, Student };

/** Reads a class list or an LMS's exported gradebook. */
export function readRoster(file: string): Roster {
  return parseRoster(readInputFile(file, LIMITS.tableBytes), file);
}
