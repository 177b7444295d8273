import fs from 'node:fs';
import path from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { Run } from '../../model/results';
import { writeWhole } from '../../support/files';
import { closed, FILE_HEADER } from '../../support/schema';
import { inRecord, readFactIfAny } from './folder';

const Place = closed({
  relative: Type.String({
    description: 'From the output folder, so that a copied course reads its own files.',
  }),
  absolute: Type.String({ description: 'For an output folder that was moved on its own.' }),
});
export type Place = Static<typeof Place>;

export const FILE_OPTIONS = ['policy', 'overrides', 'roster', 'times', 'provided'] as const;
export type FileOption = (typeof FILE_OPTIONS)[number];

const [SomePlace, SomeText] = [Type.Optional(Place), Type.Optional(Type.String())];

/** The options that describe the course, which a later run keeps unless told otherwise. */
const Options = closed({
  policy: SomePlace,
  overrides: SomePlace,
  roster: SomePlace,
  times: SomePlace,
  provided: SomePlace,
  compare: Type.Array(Place),
  column: SomeText,
  keepHigher: Type.Boolean(),
});
export type Options = Static<typeof Options>;

const Settings = closed({
  ...FILE_HEADER,
  run: Run,
  assignmentFolder: Type.Optional(Place),
  graderHash: Type.String(),
  options: Options,
  copies: Type.Optional(
    closed(
      { policy: SomeText, roster: SomeText, provided: SomeText },
      'The inputs as the last run read them. Absent until an earlier format has been taken over in full.',
    ),
  ),
});
export type Settings = Static<typeof Settings>;

export function readSettings(outFolder: string): Settings | undefined {
  return readFactIfAny(Settings, inRecord(outFolder, 'course.json'));
}

export function writeSettings(outFolder: string, settings: Settings): void {
  writeWhole(inRecord(outFolder, 'course.json'), `${JSON.stringify(settings, null, 2)}\n`);
}

export function placeOf(outFolder: string, location: string): Place {
  const absolute = path.resolve(location);
  return { relative: path.relative(outFolder, absolute).replaceAll(path.sep, '/'), absolute };
}

/** Where it is now, or where it was if it is gone. */
export function locationOf(outFolder: string, { relative, absolute }: Place): string {
  const beside = path.resolve(outFolder, relative);
  return fs.existsSync(beside) ? beside : absolute;
}

/** What -a would take. */
export function assignmentOf(outFolder: string, { run, assignmentFolder }: Settings): string {
  return assignmentFolder ? locationOf(outFolder, assignmentFolder) : run.assignment;
}
