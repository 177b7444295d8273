import fs from 'node:fs';
import path from 'node:path';
import type { Language } from '../../model/language';
import type { Assignment } from '../../assignment/assignment';
import { DATA_FOLDER, ownData } from '../../assignment/data-files';
import { MANIFEST_FILE, PUBLIC_SUITE } from '../../assignment/locate';
import { DIAGNOSES_FILE } from '../../assignment/read-suites';
import type { Diagnoses } from '../../assignment/schemas/diagnoses';
import type { Manifest } from '../../assignment/schemas/manifest';
import type { Case, Suite } from '../../assignment/schemas/suite';
import { READY_BUILT } from '../../assignment/plays';
import { EARLIER_FOLDER } from '../../assignment/source-folder';
import { TESTS_FOLDER } from '../../assignment/tests/files';
import { libraryFiles } from '../../judge/tests/libraries';
import { ANSWERS_FILE } from '../../judge/answers/answer-key';
import { recordForStudents } from '../../judge/answers/for-students';
import { jsonText, movedUnder, readFileSet, type FileSet } from '../../support/file-set';
import { HANDOUT } from '../repository/layout';

// Editors and builds leave these in an instructor's template folder, and they may hold a solution.
const LEFTOVER = /(^|\/)(\.[^/]+|node_modules|bin|out|dist|build|Thumbs\.db)(\/|$)|(\.class|\.bak|\.orig|~)$/;

/**
 * The assignment as students may see it, laid out as an instructor's own. It is written afresh from
 * validated data, so no comment or stray file in the fixtures comes along.
 */
export function publicAssignment(assignment: Assignment, languages: readonly Language[]): FileSet {
  const suite: Suite = {
    formatVersion: 2,
    checks: assignment.checks
      .filter(({ cases }) => cases.length > 0)
      .map(({ id, cases }) => ({
        id,
        cases: withholdHidden(
          cases.filter((each) => each.kind !== 'test' || languages.includes(each.language)),
        ),
      })),
  };
  const diagnoses: Diagnoses = { formatVersion: 2, diagnoses: assignment.diagnoses };
  return new Map([
    [MANIFEST_FILE, jsonText(publicManifest(assignment, languages))],
    [PUBLIC_SUITE, jsonText(suite)],
    [DIAGNOSES_FILE, jsonText(diagnoses)],
    ...(assignment.plays ? [[READY_BUILT, assignment.plays.code] as const] : []),
    ...movedUnder(DATA_FOLDER, ownData(assignment.folders.fixtures, assignment.manifest)),
    ...movedUnder('student-template', handoutOf(assignment)),
    ...languages.flatMap((language) => [
      ...movedUnder(
        `${TESTS_FOLDER}/${language}`,
        new Map(Object.entries(assignment.tests[language]?.given ?? {})),
      ),
      ...movedUnder(`student-template/${language}`, templateFiles(assignment, language)),
      ...movedUnder(`student-template/${EARLIER_FOLDER}`, earlierVersions(assignment, language)),
    ]),
  ]);
}

/** The same, with what the reference answers in the place of the reference. */
export async function recordedAssignment(
  written: Assignment,
  languages: readonly Language[],
): Promise<FileSet> {
  const { assignment, answers } = await recordForStudents(written, languages);
  return new Map([
    ...publicAssignment(assignment, languages),
    ...(await libraryFiles(written, languages)),
    [ANSWERS_FILE, `${JSON.stringify(answers)}\n`],
  ]);
}

export function handoutOf({ folders }: Assignment): FileSet {
  const file = path.join(folders.template, HANDOUT);
  return new Map(fs.existsSync(file) ? [[HANDOUT, fs.readFileSync(file)]] : []);
}

/** The starter, the locked files and whatever else the instructor supplies, such as images. */
export function templateFiles({ folders }: Assignment, language: Language): FileSet {
  const files = readFileSet(path.join(folders.template, language));
  return new Map([...files].filter(([name]) => !LEFTOVER.test(name)));
}

function earlierVersions({ templates }: Assignment, language: Language): FileSet {
  return new Map(
    (templates[language] ?? []).flatMap(({ path: name, earlier = [] }) =>
      earlier.map((text, index) => [`${path.posix.basename(name)}.${index + 1}.txt`, text] as const),
    ),
  );
}

function publicManifest({ manifest, checks }: Assignment, languages: readonly Language[]): Manifest {
  const switchedOff = manifest.requirements.find(({ enabled }) => enabled === false)?.id;
  return {
    ...manifest,
    $schema: undefined,
    plays: manifest.plays && READY_BUILT,
    languages: Object.fromEntries(languages.map((language) => [language, manifest.languages[language]])),
    // A switched-off line stays, as others name it. Only a manual line may come without cases.
    rubric: manifest.rubric.map((line) =>
      switchedOff === undefined || checks.some(({ id }) => id === line.id)
        ? line
        : { ...line, scoring: 'manual', requirement: switchedOff },
    ),
    standIns: manifest.standIns?.map((standIn) => ({ ...standIn, alternatives: undefined })),
    suites: [PUBLIC_SUITE],
  };
}

/** A stub keeps only what the arithmetic of points needs: an id or a group's name can give the input away. */
function withholdHidden(cases: readonly Case[]): Case[] {
  const isPublic = (each: Case): boolean => each.kind !== 'withheld' && each.visibility === 'public';
  const shown = cases.filter(isPublic);
  let prefix = 'withheld';
  while (shown.some(({ id, group }) => id.startsWith(prefix) || group?.startsWith(prefix))) prefix += '-case';

  const opaque = (group: string): string =>
    shown.some((each) => each.group === group)
      ? group
      : `${prefix}-${cases.findIndex((each) => each.group === group) + 1}`;
  return cases.map((each, index) =>
    isPublic(each)
      ? each
      : {
          kind: 'withheld',
          id: `${prefix}-${index + 1}`,
          group: each.group === undefined ? undefined : opaque(each.group),
          weight: each.weight,
        },
  );
}
