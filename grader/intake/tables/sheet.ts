import Papa from 'papaparse';
import { getBOMEncoding, type BOMEncoding } from 'whatwg-encoding';
import { decodeText } from '../../support/decode-text';
import { InputError } from '../../support/input-error';
import { listed } from '../../support/words';
import { preferring } from '../../support/preferring';
import { isWorkbook, readWorkbook } from './workbook';

export interface SheetRow {
  /** Where the row starts in the file, from 1. */
  line: number;
  /** As they were saved. Read them with `cellOf`. */
  cells: string[];
}

export interface SheetFormat {
  encoding: BOMEncoding | 'windows-1252';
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
/** A workbook's table is written back as a spreadsheet saves "CSV UTF-8". */
const CSV: SheetFormat = {
  encoding: 'UTF-8',
  hadByteOrderMark: true,
  separator: ',',
  newline: '\r\n',
  quotesAll: false,
};
/** Excel's hint at the separator, and the fence around a table pasted from Markdown. */
const NO_ROW = /^("?sep=."?|```\w*)$/gim;

/** Undefined if no row passes for the header. */
export function parseSheet(bytes: Buffer, file: string, isHeader: HeaderTest): Sheet | undefined {
  return isWorkbook(bytes) ? sheetOfWorkbook(bytes, file, isHeader) : sheetOfText(bytes, file, isHeader);
}

function sheetOfWorkbook(bytes: Buffer, file: string, isHeader: HeaderTest): Sheet | undefined {
  const tables = readWorkbook(bytes, file).flatMap(({ name, rows: stored }) => {
    const rows = stored.filter((row) => widthOf(row) > 0);
    const header = headerAmong(rows, isHeader);
    return header === undefined
      ? []
      : [{ name: `"${name}"`, sheet: { file, format: CSV, ...around(header, rows) } }];
  });
  const filled = preferring(tables, ({ sheet }) => sheet.rows.length > 0);
  if (filled.length > 1) {
    const cause = `the sheets ${listed(filled.map(({ name }) => name))} could each be the table.`;
    throw new InputError(file, cause, 'Put all its rows on one sheet, in a workbook of its own.');
  }
  return filled[0]?.sheet;
}

function headerAmong(rows: SheetRow[], isHeader: HeaderTest): SheetRow | undefined {
  return rows
    .slice(0, MAX_TITLE_ROWS)
    .find((row, index) => isHeader(cleanCells(row), cleanCells(rows[index + 1])));
}

function around(header: SheetRow, all: SheetRow[]): Pick<Sheet, 'preamble' | 'header' | 'rows'> {
  const headerText = cleanCells(header).join('\n');
  return {
    preamble: all.filter((row) => row.line < header.line),
    header,
    rows: all.filter((row) => row.line > header.line && cleanCells(row).join('\n') !== headerText),
  };
}

function sheetOfText(bytes: Buffer, file: string, isHeader: HeaderTest): Sheet | undefined {
  const { text: saved, wasUtf8 } = decodeText(bytes);
  if (/\0[^\0]/.test(saved)) {
    throw new InputError(
      file,
      'it is not text in an encoding that is read.',
      'Save it as "CSV UTF-8" or as .xlsx.',
    );
  }
  // DOS programs end a file with Ctrl-Z.
  const text = saved
    .replaceAll('\x1a', '')
    .replace(/\r+\n|\r/g, '\n')
    .replace(NO_ROW, '');
  const [best] = SEPARATORS.flatMap((separator) => {
    const header = headerAmong(parseRows(text, separator, MAX_TITLE_ROWS).rows, isHeader);
    return header === undefined ? [] : [{ separator, header }];
  }).sort((a, b) => widthOf(b.header) - widthOf(a.header));
  if (best === undefined) return undefined;

  const { separator, header } = best;
  const { rows: all, brokenLine } = parseRows(text, separator, Infinity);
  if (brokenLine !== undefined) {
    const fix = 'Close the quote, and write a quote inside a value as two ("").';
    throw new InputError(file, `line ${brokenLine}: a quotation mark (") is not closed properly.`, fix);
  }
  const table = around(header, all);
  const tooWide = table.rows.find((row) => widthOf(row) > header.cells.length);
  if (tooWide !== undefined) {
    const cause = `line ${tooWide.line} has ${widthOf(tooWide)} values, but the header has ${header.cells.length}.`;
    throw new InputError(file, cause, `Put quotes around any value that holds ${JSON.stringify(separator)}.`);
  }
  const newline = saved.includes('\r\n') ? '\r\n' : '\n';
  const quotesAll = text.split('\n', header.line).at(-1)?.startsWith('"') ?? false;
  const marked = getBOMEncoding(bytes);
  const encoding = marked ?? (wasUtf8 ? 'UTF-8' : 'windows-1252');
  return {
    file,
    format: { encoding, hadByteOrderMark: marked !== null, separator, newline, quotesAll },
    ...table,
  };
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
