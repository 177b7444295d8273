import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { InputError } from '../../support/input-error';
import { PACKAGE_ROOT } from '../../support/package-root';
import { closed, tagged } from '../../support/schema';
import { validated } from '../../support/validate';
import { LIMITS, megabytes } from '../limits';

const Row = closed({ line: Type.Integer(), cells: Type.Array(Type.String()) });
const Worksheet = closed({ name: Type.String(), rows: Type.Array(Row) });
const WorkbookReply = tagged('kind', [
  closed({ kind: Type.Literal('read'), sheets: Type.Array(Worksheet) }),
  closed({ kind: Type.Literal('too-large') }),
  closed({ kind: Type.Literal('unreadable') }),
]);
export type WorkbookReply = Static<typeof WorkbookReply>;

const READER = path.join(PACKAGE_ROOT, 'dist', 'intake', 'tables', 'workbook-reader.js');
const READER_MEMORY_MB = 384;

/** A zip, as .xlsx is, or the container of .xls and of a workbook with a password. */
export function isWorkbook(bytes: Buffer): boolean {
  return /^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4));
}

/** One stray cell in a sheet's far corner takes gigabytes to read, so that happens in a process with a limit. */
export function readWorkbook(bytes: Buffer, file: string): Static<typeof Worksheet>[] {
  const { status, stdout } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${READER_MEMORY_MB}`, READER],
    {
      input: bytes,
      encoding: 'utf8',
      maxBuffer: LIMITS.workbookBytes,
    },
  );
  const reply = status === 0 ? validated(WorkbookReply, JSON.parse(stdout), file) : undefined;
  if (reply?.kind === 'read') return reply.sheets;
  if (reply?.kind === 'unreadable') {
    const fix =
      'Open it in the spreadsheet, save it as .xlsx without a password or as "CSV UTF-8", and give that file.';
    throw new InputError(file, 'this is a damaged workbook, or one in another format than .xlsx.', fix);
  }
  const cause = `its sheets are larger than the limit of ${megabytes(LIMITS.workbookBytes)}.`;
  throw new InputError(file, cause, 'Copy the table into a new workbook, or save it as "CSV UTF-8".');
}
