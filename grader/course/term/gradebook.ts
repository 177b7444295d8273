import path from 'node:path';
import { readRoster, type Roster } from '../../intake/roster';
import { groupBy } from '../../support/group-by';
import { InputError } from '../../support/input-error';
import { compareText, listed, listedUpTo } from '../../support/words';
import { openCourse } from '../open-course';
import { withLock } from '../record/lock';
import { joinStudents } from './join-students';
import type { GradedAssignment, TermRow } from './term';
import { refuseGradedFolder, writeTermFolder } from './term-folder';
import { readTermPolicy } from './term-policy';
import { termReports, type Term } from './term-reports';
import { classTermsOf, termRows } from './term-rows';
import { writeTermUpload } from './term-upload';

export interface GradebookOptions {
  folders: string[];
  out: string;
  roster?: string;
  policy?: string;
}

export interface Gradebook extends Term {
  /** What to upload where. */
  instructions: string[];
}

/** Joins graded assignments into the term's table, pages and upload. It changes none of them. */
export async function writeGradebook(options: GradebookOptions, onWait: () => void): Promise<Gradebook> {
  refuseGradedFolder(options.out);
  const assignments: GradedAssignment[] = [];
  for (const folder of new Set(options.folders.map((each) => path.resolve(each)))) {
    const course = await openCourse(folder);
    const { run, members, downloads, roster } = course;
    const resultOf: GradedAssignment['resultOf'] = (id, terms) => course.resultOf(id, terms);
    assignments.push({ folder, run, members, downloads, roster, column: course.options.column, resultOf });
  }
  return withLock(path.resolve(options.out), onWait, () => Promise.resolve(writeTerm(assignments, options)));
}

function writeTerm(given: readonly GradedAssignment[], options: GradebookOptions): Gradebook {
  const assignments = inOrder(given);
  const roster = options.roster === undefined ? latestRoster(assignments) : readRoster(options.roster);
  const joined = joinStudents(assignments, roster?.layout.rowsAreGroups ? undefined : roster);
  const policy = readTermPolicy(options.policy, assignments, joined.students);
  const rows = termRows(assignments, joined.students, policy);

  const uploads = new Map<string, Uint8Array>();
  const upload = writeTermUpload(assignments, rows, roster, (name, bytes) => {
    uploads.set(`upload/${name}`, bytes);
    return path.join(options.out, 'upload', name);
  });
  const warnings = [
    ...(roster?.warnings ?? []),
    ...joined.warnings,
    ...policy.warnings,
    ...aboutDeadlines(assignments, rows),
    ...upload.warnings,
  ];
  const term = { outFolder: path.resolve(options.out), assignments, rows, policy, warnings };
  const inputs = [options.roster ?? [], options.policy ?? []].flat();
  writeTermFolder(
    options.out,
    new Map<string, string | Uint8Array>([...termReports(term), ...uploads]),
    inputs,
  );

  const isRemembered = options.roster === undefined && uploads.size > 0;
  const stale =
    'The other columns are as they were in the last gradebook that `grade` was given. Pass a new export as --roster.';
  const isWhole = roster !== undefined && !['list', 'moodle', 'sakai'].includes(roster.system);
  return { ...term, instructions: [...upload.instructions, ...(isRemembered && isWhole ? [stale] : [])] };
}

/** By deadline if all have one, so that the order of the arguments matters only where nothing else gives one. */
function inOrder(assignments: readonly GradedAssignment[]): GradedAssignment[] {
  for (const [id, folders] of groupBy(assignments, ({ run }) => run.assignment)) {
    if (folders.length === 1) continue;
    const fix = "Give one of them. To join them, grade the one's download into the other.";
    throw new InputError(listed(folders.map(({ folder }) => folder)), `each holds grades for ${id}.`, fix);
  }
  const dueOf = (assignment: GradedAssignment): number => classTermsOf(assignment)?.due ?? NaN;
  if (assignments.map(dueOf).some(Number.isNaN)) return [...assignments];
  return assignments.toSorted(
    (a, b) => dueOf(a) - dueOf(b) || compareText(a.run.assignment, b.run.assignment),
  );
}

function latestRoster(assignments: readonly GradedAssignment[]): Roster | undefined {
  return assignments
    .toSorted((a, b) => compareText(a.run.gradedAt, b.run.gradedAt))
    .findLast(({ roster }) => roster)?.roster;
}

function aboutDeadlines(assignments: readonly GradedAssignment[], rows: readonly TermRow[]): string[] {
  if (!rows.some(({ slipDays }) => slipDays.allowed > 0)) return [];
  const free = assignments
    .filter((each) => classTermsOf(each)?.late === undefined)
    .map(({ run }) => run.assignment);
  if (free.length === 0) return [];
  return [
    `No slip days are spent on ${listedUpTo(10, free)}: lateness costs nothing there. Grade with a --policy that has "due" and "late".`,
  ];
}
