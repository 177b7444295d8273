// A program of its own: it takes a workbook on standard input, and prints its sheets as JSON.
import { buffer } from 'node:stream/consumers';
import { unzipSync, zipSync } from 'fflate';
import { LIMITS } from '../limits';
import type { WorkbookReply } from './workbook';

// What a spreadsheet shows of a number, without the binary noise that it stores.
const DIGITS = 15;

async function read(bytes: Buffer): Promise<WorkbookReply> {
  let size = 0;
  // No part is unpacked past the size that it states, so the library gets the parts already unpacked.
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (size += originalSize) <= LIMITS.workbookBytes,
  });
  if (size > LIMITS.workbookBytes) return { kind: 'too-large' };
  const { default: readExcelFile } = await import('read-excel-file/node');
  const sheets = await readExcelFile(Buffer.from(zipSync(parts, { level: 0 })), { trim: false });
  return {
    kind: 'read',
    sheets: sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((cells, index) =>
        cells.some((cell) => cell !== null) ? [{ line: index + 1, cells: cells.map(textOf) }] : [],
      ),
    })),
  };
}

/** A cell as a person would type it. A date has no zone, and one at midnight is a day without a time. */
function textOf(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(DIGITS)));
  if (!(cell instanceof Date))
    return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
  const [day = '', time = ''] = new Date(Math.round(cell.getTime() / 1000) * 1000)
    .toISOString()
    .split(/[T.]/);
  if (day < '1905') return time;
  return time === '00:00:00' ? day : `${day} ${time}`;
}

void buffer(process.stdin)
  .then(read)
  .catch((): WorkbookReply => ({ kind: 'unreadable' }))
  .then((reply) => process.stdout.write(JSON.stringify(reply)));
