import fs from 'node:fs';
import path from 'node:path';
import type { Results } from '../model/results';
import { openAssignment } from '../pipeline/open-assignment';
import type { Assignment } from '../suite/assignment';
import { shippedAssignments } from '../suite/locate';
import { InputError } from '../support/input-error';
import { newSeed, readResults, readState, REMEMBERED, type CourseState, type Remembered } from './out-folder';

/** `false` drops an option that the last run used. */
export type RememberedOptions = Partial<Record<keyof Remembered, string | false>>;

export interface CourseOptions extends RememberedOptions {
  assignment: string;
  out: string;
  seed?: string;
}

export interface Course {
  assignment: Assignment;
  outFolder: string;
  state: CourseState;
  earlier: Results | undefined;
  /** What this run takes over from the last, or changes, in words. */
  notices: string[];
}

/** Reads what the output folder holds from earlier runs. It writes nothing. */
export function openCourse(options: CourseOptions): Course {
  const assignment = openAssignment(options.assignment);
  const outFolder = path.resolve(options.out);
  if (fs.existsSync(outFolder) && !fs.statSync(outFolder).isDirectory()) {
    throw new InputError(
      options.out,
      'this is a file.',
      'Give --out a folder; it is made if it does not exist.',
    );
  }
  const [last, earlier] = [readState(outFolder), readResults(outFolder)];
  const { id } = assignment.manifest;
  const other = earlier?.assignment ?? id;
  if (other !== id)
    throw new InputError(options.out, `it holds the grades of ${other}.`, `Give ${id} a folder of its own.`);

  const resumed = last?.assignment === id ? last : undefined;
  const lastSeed = resumed?.seed ?? earlier?.seed;
  const seed = options.seed ?? lastSeed ?? newSeed();
  const { remembered, notices } = rememberedFiles(options, resumed?.remembered ?? {});
  if (earlier !== undefined && seed !== earlier.seed)
    notices.push('The seed has changed, so all work is graded on new cases.');
  const assignmentPath = shippedAssignments().includes(options.assignment) ? id : assignment.folders.fixtures;
  const confirmed = resumed?.confirmed ?? {};
  return {
    assignment,
    outFolder,
    earlier,
    notices,
    state: { formatVersion: 1, assignment: id, assignmentPath, seed, remembered, confirmed },
  };
}

function rememberedFiles(
  options: RememberedOptions,
  last: Remembered,
): { remembered: Remembered; notices: string[] } {
  const remembered: Remembered = {};
  const notices: string[] = [];
  for (const name of REMEMBERED) {
    const [given, kept] = [options[name], last[name]];
    if (typeof given === 'string') remembered[name] = path.resolve(given);
    if (given !== undefined || kept === undefined) continue;
    if (!fs.existsSync(kept)) {
      throw new InputError(
        kept,
        `the last run used it as --${name}, and it is gone.`,
        `Give its new path, or --no-${name} to do without.`,
      );
    }
    remembered[name] = kept;
    notices.push(`Using --${name} ${kept} as in the last run; --no-${name} drops it.`);
  }
  return { remembered, notices };
}
