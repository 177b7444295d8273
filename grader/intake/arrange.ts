import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { languageOf, LANGUAGES, type Language } from '../model/language';
import type { LockedEdit, Note } from '../model/results';
import type { DataFile, RawFile, SourceFile } from '../model/source';
import type { Assignment } from '../assignment/assignment';
import { compareText, listed, listedUpTo } from '../support/words';
import { dataFilesAmong } from './data-files';
import { isArchive, isCompiled, isSource } from './files/file-kinds';
import { gradesOwnTests, isTestIn, ownTestsAmong } from './own-tests';
import { arrangeLanguage, type ArrangeOptions, type Reading } from './sources/arrange-language';
import { preferring } from '../support/preferring';

export type { ArrangeOptions };

export type Arranged =
  | {
      kind: 'ready';
      language: Language;
      sources: SourceFile[];
      lockedEdits: LockedEdit[];
      notes: Note[];
      dataFiles: DataFile[];
      /** The student's own tests, where the assignment grades them. */
      tests?: SourceFile[];
      /** Required files that were not handed in. */
      missingFiles?: string[];
      /** The origins of sources whose encoding had to be guessed. */
      notUtf8?: string[];
    }
  | { kind: 'needs-review'; reason: string };

const MAX_NAMED_FILES = 8;

/** Turns the files as they were handed in into the sources that a runtime compiles. */
export function arrange(handedIn: RawFile[], assignment: Assignment, options: ArrangeOptions = {}): Arranged {
  const files = handedIn.toSorted((a, b) => compareText(a.path, b.path));
  const choose = options.choose ?? [];
  const unknown = choose.filter((origin) => !files.some((file) => file.path === origin));
  if (unknown.length > 0) {
    const sources = files.map((file) => file.path).filter(isSource);
    return review(
      `Staff chose ${named(unknown)}, which it does not hold. Its sources are ${named(sources)}.`,
    );
  }

  const code = files.filter((file) => !LANGUAGES.some((language) => isTestIn(language, file, assignment)));
  const all = LANGUAGES.flatMap((language) => arrangeLanguage(code, assignment, language, options) ?? []);
  const chosen = preferring(all, (each) => originsOf(each).some((origin) => choose.includes(origin)));
  const [reading, rival] = preferring(chosen, (each) => originsOf(each).length > 0);
  if (reading === undefined) return review(whyNoSource(files, assignment));
  if (rival !== undefined && originsOf(rival).length > 0) {
    return review(
      `It holds work in two languages: ${named(originsOf(reading))}; and ${named(originsOf(rival))}.`,
    );
  }
  if (reading.kind === 'ambiguous') {
    return review(
      `${named(originsOf(reading))} differ, and each could be ${posix.basename(reading.name)}. Only one can be graded.`,
    );
  }

  const { language, sources, lockedEdits } = reading;
  const absent = reading.absent.map((path) => posix.basename(path));
  const unopened = files.map((file) => file.path).filter(isArchive);
  if (unopened.length > 0 && (absent.length > 0 || reading.work.length === 0)) {
    return review(`${named(unopened)} could not be opened, and may hold work that is missing outside it.`);
  }
  return {
    kind: 'ready',
    language,
    sources,
    lockedEdits,
    notes: [...reading.notes, ...notesOnData(files, assignment)],
    dataFiles: withGivenData(dataFilesAmong(files, sources), assignment),
    ...(gradesOwnTests(assignment) && { tests: ownTestsAmong(files, sources, language, assignment) }),
    missingFiles: absent,
    notUtf8: files.filter(({ path, bytes }) => isSource(path) && !isUtf8(bytes)).map(({ path }) => path),
  };
}

function review(reason: string): Arranged {
  return { kind: 'needs-review', reason };
}

function originsOf(reading: Reading): string[] {
  return (reading.kind === 'ready' ? reading.work : reading.files).map((file) => file.origin);
}

function named(paths: string[]): string {
  return listedUpTo(MAX_NAMED_FILES, paths);
}

function notesOnData(files: RawFile[], { manifest }: Assignment): Note[] {
  return (manifest.data ?? [])
    .filter(({ name }) => !files.some(({ path }) => isSameName(posix.basename(path), name)))
    .map(({ name }) => ({
      message: `${name} was not handed in. That costs nothing: the checks bring their own.`,
    }));
}

/** A student's copy of one of the assignment's files may have been edited, so it is not used. */
function withGivenData(own: DataFile[], { data }: Assignment): DataFile[] {
  return [...data, ...own.filter((file) => !data.some(({ name }) => isSameName(name, file.name)))];
}

function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function whyNoSource(files: RawFile[], { manifest }: Assignment): string {
  const paths = files.map((file) => file.path);
  if (paths.length === 0) return 'It is empty: it holds no source code and no other files.';
  const languages = LANGUAGES.filter((language) => manifest.languages[language] !== undefined);
  const wanted = listed(
    languages.map((language) => languageOf(language).name),
    'or',
  );
  const compiled = paths.some(isCompiled) ? ' Compiled files are never run, so the source is needed.' : '';
  return `It holds no ${wanted} source code of the student's own, only ${named(paths)}.${compiled}`;
}
