import fs from 'node:fs';
import path from 'node:path';
import { readRoster } from '../intake/roster';
import type { RawFile } from '../model/source';
import { writeWhole } from '../support/files';
import { hashOf } from '../support/hash';
import { InputError } from '../support/input-error';
import type { CourseInputs } from './course';
import { readPolicy } from './read-policy';
import { inRecord } from './record/folder';
import {
  FILE_OPTIONS,
  locationOf,
  placeOf,
  type FileOption,
  type Options,
  type Place,
  type Settings,
} from './record/settings';
import { WorkStore } from './record/work-store';
import { loadStaffFiles } from './repairs';

/** As on the command line: absent keeps what the last run used, and `false` drops it. */
export interface GivenOptions extends Partial<Record<FileOption | 'column', string | false>> {
  compare?: string[] | false;
  keepHigher?: boolean;
}

/** This run's options, and in words what it takes over from the last. */
export function rememberOptions(
  outFolder: string,
  given: GivenOptions,
  last: Options | undefined,
): { options: Options; notices: string[] } {
  const notices: string[] = [];
  const note = (name: string, value = ''): void =>
    void notices.push(`Using --${name}${value && ` ${value}`} as in the last run; --no-${name} drops it.`);
  const kept = (name: string, place: Place): Place => {
    const location = existing(outFolder, name, place);
    note(name, location);
    return placeOf(outFolder, location);
  };

  const { column = last?.column, keepHigher = last?.keepHigher ?? false } = given;
  const options: Options = { column: column || undefined, keepHigher, compare: [] };
  for (const name of FILE_OPTIONS) {
    const [typed, place] = [given[name], last?.[name]];
    if (typeof typed === 'string') options[name] = placeOf(outFolder, typed);
    else if (typed === undefined && place) options[name] = kept(name, place);
  }
  options.compare =
    given.compare === undefined
      ? (last?.compare ?? []).map((place) => kept('compare', place))
      : (given.compare || []).map((typed) => placeOf(outFolder, typed));
  if (column && given.column === undefined) note('column', `"${column}"`);
  if (keepHigher && given.keepHigher === undefined) note('keep-higher');
  return { options, notices };
}

function existing(outFolder: string, name: string, place: Place): string {
  const location = locationOf(outFolder, place);
  if (fs.existsSync(location)) return location;
  throw new InputError(
    location,
    `the last run used it as --${name}, and it is gone.`,
    `Give \`fairmark grade\` its new path, or --no-${name} to do without.`,
  );
}

export function locationsIn(outFolder: string, options: Options): string[] {
  return [...FILE_OPTIONS.flatMap((name) => options[name] ?? []), ...options.compare].map((place) =>
    locationOf(outFolder, place),
  );
}

export async function readInputs(
  outFolder: string,
  { roster, policy, provided }: Options,
): Promise<Omit<CourseInputs, 'downloads'> & { originals: RawFile[] }> {
  return {
    roster: roster && readRoster(locationOf(outFolder, roster)),
    policy: policy && readPolicy(locationOf(outFolder, policy)),
    originals: provided ? await loadStaffFiles(locationOf(outFolder, provided)) : [],
  };
}

/** Keeps the inputs as they are now, so that the record opens wherever it is taken. */
export function copyInputs(
  outFolder: string,
  { roster, policy }: Options,
  originals: readonly RawFile[],
): Required<Settings>['copies'] {
  const copy = (place: Place): string => {
    const location = locationOf(outFolder, place);
    const bytes = fs.readFileSync(location);
    const name = `${hashOf([bytes]).slice(0, 12)}/${path.basename(location)}`;
    writeWhole(inRecord(outFolder, 'inputs', name), bytes);
    return name;
  };
  return {
    roster: roster && copy(roster),
    policy: policy && copy(policy),
    provided: originals.length > 0 ? new WorkStore(outFolder).add(originals) : undefined,
  };
}
