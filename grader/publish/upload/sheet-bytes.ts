import iconv from 'iconv-lite';
import Papa from 'papaparse';
import type { SheetFormat } from '../../intake/tables/sheet';

/** Writes rows back in the encoding, separator and quoting in which they were read. */
export function sheetBytes(rows: string[][], format: SheetFormat): Buffer {
  const { separator: delimiter, newline, quotesAll: quotes, encoding, hadByteOrderMark: addBOM } = format;
  return iconv.encode(Papa.unparse(rows, { delimiter, newline, quotes }) + newline, encoding, { addBOM });
}
