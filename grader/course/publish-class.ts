import fs from 'node:fs';
import path from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import type { Results } from '../model/results';
import { writeClassReports } from '../publish/class-reports';
import { pageName } from '../publish/page-name';
import { clearUpload, writeUpload } from '../publish/upload';
import { scoreChanges } from '../scoring/changes';
import { writeWhole } from '../support/files';
import { hashOf } from '../support/hash';
import { closed } from '../support/schema';
import type { Course } from './course';
import type { Derived } from './derive';
import { pagesHash } from './grader-hash';
import { inCache, namesIn, readCached, writeJson } from './record/folder';
import { shownOf, writePublished, type Shown } from './record/published';
import { writePages, type PagesTask } from './tasks';

const Hashes = Type.Array(Type.Tuple([Type.String(), Type.String()]));
/** By name: what each student's pages show, and what each file that staff might edit held. */
const Written = closed({ pages: Hashes, files: Hashes });
type Written = Static<typeof Written>;

export interface PublishOptions {
  warnings?: string[];
  /** By default the pages are written on this thread. */
  writeAll?: (tasks: PagesTask[]) => Promise<void>;
}

export interface PublishedClass {
  results: Results;
  derived: Derived[];
  notices: string[];
  /** What to upload where. */
  instructions: string[];
}

/** Derives the whole class, and writes its pages, tables and upload. The caller holds the folder's lock. */
export async function publishClass(
  course: Course,
  { warnings = [], writeAll }: PublishOptions = {},
): Promise<PublishedClass> {
  const { outFolder, members, downloads, roster, zone } = course;
  const derived = members.map(({ id }) => course.derive(id));
  const submissions = derived.map(({ final }) => final);
  const results: Results = {
    ...course.run,
    gradedAt: new Date().toISOString(),
    warnings: [...course.warnings, ...warnings, ...aboutClocks(submissions, members[0]?.terms?.zone)],
    changes: course.published && scoreChanges(course.allShown, submissions),
    submissions,
  };
  const shown = derived.map(({ final, work }) => shownOf(final, work, course.lastShown(final.id)));

  const ledger = inCache(outFolder, 'written.json');
  const written = readCached(Written, ledger) ?? { pages: [], files: [] };
  const notices = setAsideEdited(outFolder, written);
  keepInHistory(course, results, shown);
  const { pages, tasks, gone } = planPages(course, derived, written);
  // Cut off from here on, a run must not leave old grades to upload, nor a ledger that vouches for new pages.
  const due = new Set(tasks.map(({ submission }) => pageName(submission.id)));
  const unsure = [...due, ...gone].map((name): [string, string] => [name, '']);
  writeJson(ledger, { pages: [...pages.filter(([name]) => !due.has(name)), ...unsure], files: [] });
  clearUpload(outFolder);
  for (const file of gone.flatMap((name) => pageFiles(outFolder, name))) fs.rmSync(file, { force: true });
  if (writeAll) await writeAll(tasks);
  else for (const task of tasks) writePages(task, outFolder, results, course.runs);

  // The grades are written before anything else can fail, and again if the upload has something to add.
  writeClassReports({ outFolder, results, zone });
  writePublished(outFolder, results, shown);
  const upload = writeUpload({
    outFolder,
    results,
    downloads,
    members,
    roster,
    column: course.options.column,
  });
  results.warnings.push(...upload.warnings);
  if (upload.warnings.length > 0) writeClassReports({ outFolder, results, zone });
  writeJson(ledger, { pages, files: editableFiles(outFolder) });
  course.refresh();
  return { results, derived, notices, instructions: upload.instructions };
}

function planPages(
  { outFolder, run, published }: Course,
  derived: readonly Derived[],
  written: Written,
): { pages: Written['pages']; tasks: PagesTask[]; gone: string[] } {
  const common = hashOf([pagesHash(), outFolder, JSON.stringify({ ...run, gradedAt: '' })]);
  const earlier = new Map(written.pages);
  const pages = new Map<string, string>();
  const tasks = derived.flatMap(({ final, subject }): PagesTask[] => {
    const [name, key] = [pageName(final.id), hashOf([common, subject?.key ?? '', JSON.stringify(final)])];
    pages.set(name, key);
    const isCurrent =
      earlier.get(name) === key && pageFiles(outFolder, name).every((file) => fs.existsSync(file));
    return isCurrent ? [] : [{ kind: 'pages', submission: final, subject: subject?.key }];
  });
  const known = new Set([...earlier.keys(), ...(published?.students ?? []).map(({ id }) => pageName(id))]);
  return { pages: [...pages], tasks, gone: [...known].filter((name) => !pages.has(name)) };
}

function pageFiles(outFolder: string, name: string): string[] {
  return ['students', 'staff'].map((folder) => path.join(outFolder, folder, `${name}.html`));
}

function editableFiles(outFolder: string): Written['files'] {
  const uploads = namesIn(path.join(outFolder, 'upload'), '').filter((name) => /-grades\.\w+$/.test(name));
  return ['grades.csv', 'index.html', ...uploads.map((name) => `upload/${name}`)].map((name) => [
    name,
    hashOf([fs.readFileSync(path.join(outFolder, name))]),
  ]);
}

/** A table that staff have typed into is theirs, and is kept. */
function setAsideEdited(outFolder: string, { files }: Written): string[] {
  return files.flatMap(([name, hash]) => {
    const file = path.join(outFolder, name);
    const bytes = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
    if (bytes === undefined || hashOf([bytes]) === hash) return [];
    const kept = path.join(
      outFolder,
      'history',
      `edited-${hashOf([bytes]).slice(0, 8)}-${path.basename(name)}`,
    );
    writeWhole(kept, bytes);
    return [
      `${name} was edited since the last run, so it is kept as ${kept}. To change a grade, use \`fairmark mark\`.`,
    ];
  });
}

/** Keeps the earlier results if they say anything that the new ones do not. */
function keepInHistory({ outFolder, published }: Course, results: Results, shown: readonly Shown[]): void {
  const file = path.join(outFolder, 'results.json');
  if (published === undefined || !fs.existsSync(file)) return;
  const works = (students: readonly Shown[]): string =>
    JSON.stringify(students.map(({ id, work }) => [id, work]));
  const isSame =
    results.changes?.length === 0 &&
    published.suiteHash === results.suiteHash &&
    published.seed === results.seed &&
    works(published.students) === works(shown);
  const kept = path.join(outFolder, 'history', `results-${published.gradedAt.replace(/[^\w-]/g, '-')}.json`);
  if (isSame || fs.existsSync(kept)) return;
  fs.mkdirSync(path.dirname(kept), { recursive: true });
  fs.copyFileSync(file, `${kept}.partial`);
  fs.renameSync(`${kept}.partial`, kept);
}

function aboutClocks(submissions: Results['submissions'], zone: string | undefined): string[] {
  const isLocal = (time: string | undefined): boolean =>
    time !== undefined && !/(Z|[+-]\d\d:?\d\d)$/.test(time);
  const hasLocalTime = submissions.some(({ submittedAt }) => isLocal(submittedAt));
  return zone !== undefined && hasLocalTime
    ? [`Times that name no zone were read in the policy's, ${zone}.`]
    : [];
}
