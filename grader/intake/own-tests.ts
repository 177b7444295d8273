import { posix } from 'node:path';
import type { Assignment } from '../assignment/assignment';
import { TESTS_FOLDER } from '../assignment/tests/files';
import { languageOf, LANGUAGES, type Language } from '../model/language';
import type { RawFile, SourceFile } from '../model/source';
import { decodeSource } from '../support/decode-text';
import { languageOfSource, stemOf } from './files/file-kinds';
import { withoutWhitespace } from './sources/handed-file';

const IN_TEST_FOLDER = /(^|\/)(tests?|__tests__)\//i;
/** A repository's public.test.ts only starts the public cases. */
const STARTS_THE_GRADER = /\.fairmark\/dist\//;

export function gradesOwnTests({ checks }: Pick<Assignment, 'checks'>): boolean {
  return checks.some(({ cases }) => cases.some(({ kind }) => kind === 'student-tests'));
}

/** A file that is no source, and that its name alone shows to hold tests. */
export function isNamedAsTest(path: string): boolean {
  return LANGUAGES.some((language) => languageOf(language).testFiles.named?.test(path));
}

/** A file that the assignment asks for is code, even with a test in it. */
export function isTestIn(language: Language, { path, bytes }: RawFile, { manifest }: Assignment): boolean {
  const { named, written } = languageOf(language).testFiles;
  if (named?.test(path)) return true;
  const isRequired = manifest.languages[language]?.files.some(
    (file) => stemOf(file).toLowerCase() === stemOf(path).toLowerCase(),
  );
  return (
    written !== undefined &&
    languageOfSource(path) === language &&
    !isRequired &&
    written.test(decodeSource(bytes))
  );
}

/** The student's test files and their helpers: each once, and none that the assignment gave out. */
export function ownTestsAmong(
  files: readonly RawFile[],
  code: readonly SourceFile[],
  language: Language,
  assignment: Assignment,
): SourceFile[] {
  const tests = files.filter((file) => isTestIn(language, file, assignment));
  const texts = tests.map(({ bytes }) => decodeSource(bytes)).join('\n');
  const required = assignment.manifest.languages[language]?.files.map(stemOf) ?? [];
  const helpers = files.filter(
    (file) =>
      languageOfSource(file.path) === language &&
      IN_TEST_FOLDER.test(file.path) &&
      !tests.includes(file) &&
      ![...required, ...code.filter(({ provided }) => provided).map(({ path }) => stemOf(path))].includes(
        stemOf(file.path),
      ) &&
      texts.includes(stemOf(file.path)),
  );
  const seen = new Set([
    '',
    ...Object.values(assignment.tests[language]?.given ?? {}).map(withoutWhitespace),
  ]);
  const taken = new Set<string>();
  return [...tests, ...helpers].flatMap(({ path: origin, bytes }) => {
    const text = decodeSource(bytes);
    if (seen.has(withoutWhitespace(text)) || STARTS_THE_GRADER.test(text)) return [];
    seen.add(withoutWhitespace(text));
    let path = `${TESTS_FOLDER}/${posix.basename(origin).replace(/\.txt$/i, '')}`;
    while (taken.has(path)) path = posix.join(posix.dirname(path), 'more', posix.basename(path));
    taken.add(path);
    return { path, origin, text, provided: false };
  });
}
