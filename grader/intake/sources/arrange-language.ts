import { languageOf, type Language } from '../../model/language';
import type { LockedEdit, Note } from '../../model/results';
import type { RawFile, SourceFile } from '../../model/source';
import type { Assignment } from '../../assignment/assignment';
import { isLockedPage } from '../../assignment/source-folder';
import { groupBy } from '../../support/group-by';
import { compareText } from '../../support/words';
import { languageOfSource, stemOf } from '../files/file-kinds';
import { preferring } from '../../support/preferring';
import { areIdentical, sameName, type HandedFile } from '../../languages/layout';
import { declares, handedFile } from './handed-file';
import { editOf, isCopyOf, originalOf } from './locked-files';
import { isStarter, locateRequired, type Wanted } from './required-files';
import { settleHelpers } from './versions';

export interface ArrangeOptions {
  /** Origins that staff picked among files that could each be the required one. */
  choose?: string[];
  /** The instructor's copies of the course's own provided files. */
  originals?: RawFile[];
}

export type Reading =
  | {
      kind: 'ready';
      language: Language;
      sources: SourceFile[];
      lockedEdits: LockedEdit[];
      notes: Note[];
      /** The required files that are more than the starter. */
      work: HandedFile[];
      /** Expected paths for which no file was found. */
      absent: string[];
    }
  | { kind: 'ambiguous'; name: string; files: HandedFile[] };

/** Reads the submission as one in this language. Undefined if it has no source of the student's own in it. */
export function arrangeLanguage(
  files: RawFile[],
  assignment: Assignment,
  language: Language,
  { choose = [], originals = [] }: ArrangeOptions,
): Reading | undefined {
  const [spec, layout] = [assignment.manifest.languages[language], languageOf(language).layout];
  const inLanguage = ({ path }: { path: string }): boolean => languageOfSource(path) === language;
  const handed = files.filter(inLanguage).map(handedFile);
  if (spec === undefined || handed.length === 0) return undefined;

  const template = assignment.templates[language] ?? [];
  const locked = template.filter((file) => file.locked && inLanguage(file)).map(originalOf);
  const own = handed.filter((file) => !locked.some((each) => isCopyOf(each, file)));
  const courseFiles = originals.filter(inLanguage).map(handedFile);
  const courseNames = [...(spec.setAside ?? []).map(stemOf), ...courseFiles.map((file) => file.stem)];
  const isCourses = (file: HandedFile): boolean => courseNames.some((name) => sameName(name, file.stem));
  const entries = own.filter(
    (file) =>
      layout.mayStart(file) &&
      !isCourses(file) &&
      !own.some((user) => user !== file && layout.uses(user, file)),
  );
  const wanted = spec.files.map((path) => wantedAt(path, assignment, language, entries));
  const located = locateRequired(wanted, own, layout, choose);
  if (located.kind === 'ambiguous') return located;

  const { required, notes } = located;
  const rest = own.filter((file) => !located.passedOver.has(file));
  const setAside = rest.filter(isCourses);
  const others = rest.filter((file) => !setAside.includes(file));
  // With no required file to go by, any of these may be the work under another name.
  const versions = required.size === 0 ? versionsOf(others, choose) : others.map((file) => [file]);
  const unsettled = versions.find((each) => !areIdentical(each));
  if (unsettled) return { kind: 'ambiguous', name: unsettled[0]?.origin ?? '', files: unsettled };
  const anchors = [...required.values()];
  const settled = settleHelpers(
    anchors,
    versions.flatMap((each) => each.slice(0, 1)),
    layout,
    choose,
  );
  if (settled.kind === 'ambiguous') return settled;
  const helpers = settled.files;
  if (required.size + helpers.length === 0) return undefined;
  const laidOut = layout.layOut({ required, helpers, setAside, locked }, choose);
  if (laidOut.kind === 'ambiguous') return laidOut;

  const edits = (ours: HandedFile[], theirs: HandedFile[], isCopy = isCopyOf): LockedEdit[] =>
    ours.flatMap((original) => {
      const copies = theirs.filter((file) => isCopy(original, file));
      return editOf(original, copies, anchors, layout);
    });
  const pages = template.filter(({ path }) => isLockedPage(path)).map(originalOf);
  const handedPages = files.filter(({ path }) => isLockedPage(path)).map(handedFile);
  return {
    kind: 'ready',
    language,
    sources: laidOut.sources.sort((a, b) => compareText(a.path, b.path)),
    lockedEdits: [
      ...edits(locked, handed),
      ...edits(pages, handedPages),
      ...edits(courseFiles, setAside, (original, file) => sameName(file.stem, original.stem)),
    ],
    notes,
    work: anchors.filter((file) => !wanted.some((each) => isStarter(file, each))),
    absent: spec.files.filter(
      (path) => !required.has(path) && !own.some((file) => declares(file, stemOf(path))),
    ),
  };
}

function versionsOf(files: HandedFile[], choose: string[]): HandedFile[][] {
  const namesakes = [...groupBy(files, (file) => file.stem.toLowerCase()).values()];
  return namesakes.map((versions) => preferring(versions, (file) => choose.includes(file.origin)));
}

/** `entries` are the student's files that could start a program. A lone one is meant, whatever it is called. */
function wantedAt(path: string, assignment: Assignment, language: Language, entries: HandedFile[]): Wanted {
  const spec = assignment.manifest.interface.find(({ name }) => name === stemOf(path));
  const entry = entries.length === 1 && isOnlyMain(path, assignment, language) ? entries : [];
  return {
    path,
    aliases: [...(spec?.aliases ?? []), ...entry.map(({ stem }) => stem)],
    isCalled: spec !== undefined || assignment.manifest.interface.length === 0,
    starter: assignment.templates[language]?.find((file) => file.path === path)?.text,
  };
}

function isOnlyMain(path: string, { checks }: Assignment, language: Language): boolean {
  const mains = checks.flatMap(({ cases }) =>
    cases.flatMap((each) => (each.kind === 'program' ? [each.main] : [])),
  );
  const names = mains.map((main) => (typeof main === 'string' ? main : (main[language] ?? '')));
  return names.length > 0 && names.every((name) => sameName(stemOf(name), stemOf(path)));
}
