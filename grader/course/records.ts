import fs from 'node:fs';
import path from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { LANGUAGES } from '../model/language';
import { LockedEdit, Note, SubmissionResult } from '../model/results';
import { pageName } from '../publish/page-name';
import { Fingerprint } from '../similarity/fingerprint';
import { writeWhole } from '../support/files';
import { closed, FILE_HEADER, oneOf, tagged } from '../support/schema';
import { conforms } from '../support/validate';
import { privateFolder } from './out-folder';

const Source = closed({
  path: Type.String(),
  origin: Type.String(),
  text: Type.String(),
  provided: Type.Boolean(),
});

const StoredWork = closed({
  hash: Type.String(),
  files: Type.Array(Type.String()),
  arranged: tagged('kind', [
    closed({
      kind: Type.Literal('ready'),
      language: oneOf(LANGUAGES),
      sources: Type.Array(Source),
      lockedEdits: Type.Array(LockedEdit),
      notes: Type.Array(Note),
      dataFiles: Type.Array(
        closed({ name: Type.String(), text: Type.String(), binary: Type.Optional(Type.Boolean()) }),
      ),
      missingFiles: Type.Optional(Type.Array(Type.String())),
      notUtf8: Type.Optional(Type.Array(Type.String())),
    }),
    closed({ kind: Type.Literal('needs-review'), reason: Type.String() }),
  ]),
});

/** What was graded for one student, and how it did before any policy or override. */
const StudentRecord = closed({
  ...FILE_HEADER,
  from: Type.String({ description: 'The class folder or zip that the work came in.' }),
  key: Type.String({ description: 'Of all that the result depends on. Empty if it must be graded again.' }),
  pagesKey: Type.String({ description: "Of all that the student's pages show." }),
  graderHash: Type.String(),
  markedLate: Type.Boolean(),
  work: StoredWork,
  result: SubmissionResult,
  fingerprint: Type.Optional(Fingerprint),
});
export type StudentRecord = Static<typeof StudentRecord>;

function fileOf(outFolder: string, id: string): string {
  return path.join(privateFolder(outFolder), 'students', `${pageName(id)}.json`);
}

/** A record that cannot be read only means that the work is graded again. */
export function readRecord(outFolder: string, id: string): StudentRecord | undefined {
  try {
    const record: unknown = JSON.parse(fs.readFileSync(fileOf(outFolder, id), 'utf8'));
    return conforms(StudentRecord, record) ? record : undefined;
  } catch {
    return undefined;
  }
}

export function writeRecord(outFolder: string, record: StudentRecord): void {
  writeWhole(fileOf(outFolder, record.result.id), JSON.stringify(record));
}

export function pageFiles(outFolder: string, id: string): string[] {
  return ['students', 'staff'].map((folder) => path.join(outFolder, folder, `${pageName(id)}.html`));
}

/** For a student who has left the class, so that no stale page is handed out. */
export function removeStudent(outFolder: string, id: string): void {
  for (const file of [fileOf(outFolder, id), ...pageFiles(outFolder, id)]) fs.rmSync(file, { force: true });
}
