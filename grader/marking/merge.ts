import fs from 'node:fs';
import path from 'node:path';
import { openCourse } from '../course/open-course';
import { publishClass, type PublishedClass } from '../course/publish-class';
import { inRecord, namesIn } from '../course/record/folder';
import { withLock } from '../course/record/lock';
import { appendMarks, marksOfKind, readMarks, type Mark } from '../course/record/marks';
import { readSettings } from '../course/record/settings';
import { WorkStore } from '../course/record/work-store';
import { InputError } from '../support/input-error';
import { Runner, type RunnerOptions } from './runner';

export interface Merged extends PublishedClass {
  /** The marks that were new. */
  added: Mark[];
}

/** Adds the marks of copies to the folder that they were copied from, and publishes it. The copies are only read. */
export async function mergeCopies(
  out: string,
  copies: readonly string[],
  options: RunnerOptions,
): Promise<Merged> {
  const { outFolder, run } = await openCourse(out);
  const read = copies.map((copy) => {
    const theirs = fs.existsSync(copy) ? readSettings(path.resolve(copy))?.run : undefined;
    if (theirs === undefined)
      throw new InputError(
        copy,
        'it is not an output folder of `fairmark grade`.',
        'Give the whole copy, with its record folder. Unpack a zip first.',
      );
    if (theirs.assignment !== run.assignment)
      throw new InputError(
        copy,
        `it holds ${theirs.assignment}, and ${out} holds ${run.assignment}.`,
        `Give a copy of ${out}.`,
      );
    const downloads = namesIn(inRecord(copy, 'downloads'), '.json');
    if (
      theirs.seed !== run.seed &&
      !downloads.some((name) => fs.existsSync(inRecord(outFolder, 'downloads', name)))
    )
      throw new InputError(copy, `it holds another class than ${out} does.`, `Give a copy of ${out}.`);
    const { marks, warnings } = readMarks(copy);
    // A row of a table counts only while this folder's own table has it.
    const rows = new Set(marks.filter(({ row }) => row !== undefined).map(({ id }) => id));
    const own = marks.filter(
      ({ id, decision }) => !rows.has(decision.action === 'retract' ? decision.mark : id),
    );
    const repairs = marksOfKind(own, 'repair').map(({ decision }) =>
      new WorkStore(copy).read({ work: decision.files }),
    );
    return { marks: own, repairs, warnings };
  });

  return withLock(outFolder, options.onWait, async () => {
    const known = new Set(readMarks(outFolder).marks.map(({ id }) => id));
    const added = read.flatMap(({ marks }) => marks).filter(({ id }) => !known.has(id) && known.add(id));
    for (const files of read.flatMap(({ repairs }) => repairs)) new WorkStore(outFolder).add(files);
    appendMarks(outFolder, added);

    const course = await openCourse(outFolder);
    await new Runner(options).runMissing(
      course,
      course.members.map(({ id }) => id),
    );
    return { ...(await publishClass(course, { warnings: read.flatMap(({ warnings }) => warnings) })), added };
  });
}
