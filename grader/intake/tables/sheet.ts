import Papa from 'papaparse';
import { decodeText, type Encoding } from '../../support/decode-text';
import { InputError } from '../../support/input-error';

export interface SheetRow {
  /** Where the row starts in the file, from 1. */
  line: number;
  /** As they were saved. Read them with `cellOf`. */
  cells: string[];
}

export interface SheetFormat {
  encoding: Encoding;
  hadByteOrderMark: boolean;
  separator: string;
  newline: string;
  quotesAll: boolean;
}

export interface Sheet {
  file: string;
  format: SheetFormat;
  /** Titles above the header. */
  preamble: SheetRow[];
  header: SheetRow;
  /** Without empty rows and repeats of the header. */
  rows: SheetRow[];
}

/** Is given a row, and the next one that is not empty. */
export type HeaderTest = (cells: string[], next: string[]) => boolean;

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_TITLE_ROWS = 50;
const WORKBOOK = /^(504b0304|d0cf11e0)/;
/** Excel's hint at the separator, and the fence around a table pasted from Markdown. */
const NO_ROW = /^("?sep=."?|```\w*)$/gim;

/** Undefined if no separator gives a row that passes for the header. */
export function parseSheet(bytes: Buffer, file: string, isHeader: HeaderTest): Sheet | undefined {
  if (WORKBOOK.test(bytes.toString('hex', 0, 4))) {
    const fix = 'Open it in the spreadsheet, save it as "CSV UTF-8", and give that file.';
    throw new InputError(file, 'this is a workbook or an archive, not a text table.', fix);
  }
  const { text: saved, encoding, hadByteOrderMark } = decodeText(bytes);
  // DOS programs end a file with Ctrl-Z.
  const text = saved
    .replaceAll('\x1a', '')
    .replace(/\r+\n|\r/g, '\n')
    .replace(NO_ROW, '');
  const [best] = SEPARATORS.flatMap((separator) => {
    const { rows } = parseRows(text, separator, MAX_TITLE_ROWS);
    const header = rows.find((row, index) => isHeader(cleanCells(row), cleanCells(rows[index + 1])));
    return header === undefined ? [] : [{ separator, header }];
  }).sort((a, b) => widthOf(b.header) - widthOf(a.header));
  if (best === undefined) return undefined;

  const { separator, header } = best;
  const { rows: all, brokenLine } = parseRows(text, separator, Infinity);
  if (brokenLine !== undefined) {
    const fix = 'Close the quote, and write a quote inside a value as two ("").';
    throw new InputError(file, `line ${brokenLine}: a quotation mark (") is not closed properly.`, fix);
  }
  const headerText = cleanCells(header).join('\n');
  const rows = all.filter((row) => row.line > header.line && cleanCells(row).join('\n') !== headerText);
  const tooWide = rows.find((row) => widthOf(row) > header.cells.length);
  if (tooWide !== undefined) {
    const cause = `line ${tooWide.line} has ${widthOf(tooWide)} values, but the header has ${header.cells.length}.`;
    throw new InputError(file, cause, `Put quotes around any value that holds ${JSON.stringify(separator)}.`);
  }
  const newline = saved.includes('\r\n') ? '\r\n' : '\n';
  const quotesAll = text.split('\n', header.line).at(-1)?.startsWith('"') ?? false;
  const format = { encoding, hadByteOrderMark, separator, newline, quotesAll };
  return { file, format, preamble: all.filter((row) => row.line < header.line), header, rows };
}

/** Without padding, invisible characters, or the ="007" and '007 that keep a spreadsheet from seeing a number. */
export function cellOf(row: SheetRow, column: number): string {
  const text = (row.cells[column] ?? '')
    .normalize('NFC')
    .replace(/[\0\u200b\ufeff]/g, '')
    .replaceAll('\u00a0', ' ');
  return text.trim().replace(/^="(.*)"$|^'(\d+)$/, '$1$2');
}

export function cleanCells(row: SheetRow | undefined): string[] {
  return row?.cells.map((_, column) => cellOf(row, column)) ?? [];
}

/** "Student ID", "student_id" and "StudentId" are one heading. */
export function headingKey(heading: string): string {
  return heading
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The column of the first of these names that the header has, or -1. */
export function columnOf(header: string[], names: readonly string[]): number {
  const keys = header.map(headingKey);
  return names.map((name) => keys.indexOf(headingKey(name))).find((column) => column >= 0) ?? -1;
}

function widthOf(row: SheetRow): number {
  return row.cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

function parseRows(
  text: string,
  separator: string,
  maxRows: number,
): { rows: SheetRow[]; brokenLine?: number } {
  const rows: SheetRow[] = [];
  let [line, brokenLine]: [number, number?] = [1];
  // People type a space between the separator and an opening quote.
  const padded = new RegExp(`("[^"]*")|([${separator}]) +(?=")`, 'g');
  Papa.parse<string[]>(text.replace(padded, '$1$2'), {
    delimiter: separator,
    newline: '\n',
    step({ data: cells, errors }, parser) {
      if (errors.length > 0) brokenLine ??= line;
      if (cells.some((cell) => cell.trim() !== '')) rows.push({ line, cells });
      line += cells.join('').split('\n').length;
      if (rows.length > maxRows) parser.abort();
    },
  });
  return { rows, brokenLine };
}
