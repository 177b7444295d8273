import path from 'node:path';
import { readRoster } from '../intake/roster';
import { openAssignment } from '../judge/open-assignment';
import { InputError } from '../support/input-error';
import { Course } from './course';
import { copyInputs, readInputs } from './inputs';
import { readPolicy } from './read-policy';
import { readDownloads } from './record/downloads';
import { migrateFirstFormat, readFirstRecord } from './record/first-format';
import { inRecord } from './record/folder';
import { withLock } from './record/lock';
import { assignmentOf, readSettings, writeSettings, type Settings } from './record/settings';
import { readTables, TableMarks } from './table-marks';

/** Opens an output folder as its last grading left it, with every mark since. It needs no other file. */
export async function openCourse(out: string): Promise<Course> {
  const outFolder = path.resolve(out);
  const found = readSettings(outFolder);
  const settings = found?.copies
    ? found
    : await withLock(
        outFolder,
        () => undefined,
        () => takeOver(outFolder),
      );
  const copyOf = (name: string): string => inRecord(outFolder, 'inputs', name);
  const { roster, policy } = settings.copies ?? {};
  return new Course(outFolder, settings, {
    downloads: readDownloads(outFolder),
    roster: roster === undefined ? undefined : readRoster(copyOf(roster)),
    policy: policy === undefined ? undefined : readPolicy(copyOf(policy)),
  });
}

/** Completes the record of a folder in the first format from its remembered files, and adopts its runs. */
async function takeOver(outFolder: string): Promise<Settings> {
  const earlier = readSettings(outFolder) ?? migrateFirstFormat(outFolder);
  if (earlier === undefined)
    throw new InputError(
      outFolder,
      'it holds no grades.',
      'Give the folder that `fairmark grade` had as --out.',
    );
  if (earlier.copies) return earlier;

  const { options } = earlier;
  const inputs = await readInputs(outFolder, options);
  const settings = { ...earlier, copies: copyInputs(outFolder, options, inputs.originals) };
  const course = new Course(outFolder, settings, { ...inputs, downloads: readDownloads(outFolder) });
  const tables = await readTables(course, () => openAssignment(assignmentOf(outFolder, settings)));
  const marks = new TableMarks(course, tables);
  for (const { id } of course.members) {
    const [record, [subject]] = [readFirstRecord(outFolder, id), course.subjectsOf(id)];
    if (record === undefined || subject === undefined) continue;
    const { work, result, fingerprint } = record;
    const sources = work.arranged.kind === 'ready' ? work.arranged.sources : [];
    course.runs.set(subject.key, { isRepeatable: false, result, fingerprint }, sources);
  }
  marks.save();
  writeSettings(outFolder, settings);
  return settings;
}
