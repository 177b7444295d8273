import { readInputFile } from '../support/files';
import { InputError } from '../support/input-error';
import { listed } from '../support/words';
import { LIMITS } from './limits';
import { cellOf, cleanCells, columnOf, headingKey, parseSheet } from './tables/sheet';

export interface ColumnSpec {
  /** Other headings that mean this column. Case, spaces and punctuation never matter. */
  aliases?: readonly string[];
  required?: boolean;
}

export interface TableRow<Name extends string> {
  /** Its line in the file, from 1, for messages. */
  line: number;
  /** Trimmed; empty where the cell is, or where the table lacks the column. */
  get(column: Name): string;
}

/** Reads a table in any encoding, with any separator, title rows and empty rows. One column must be required. */
export function readTable<Name extends string>(
  file: string,
  columns: Record<Name, ColumnSpec>,
): TableRow<Name>[] {
  const specs = Object.entries<ColumnSpec>(columns).map(([name, spec]) => ({
    name,
    headings: [name, ...(spec.aliases ?? [])],
    required: spec.required === true,
  }));
  const required = specs.filter((spec) => spec.required);
  const sheet = parseSheet(readInputFile(file, LIMITS.tableBytes), file, (cells) =>
    required.every((spec) => columnOf(cells, spec.headings) >= 0),
  );
  if (sheet === undefined) {
    const names = listed(required.map((spec) => `"${spec.name}"`));
    const example = specs.map((spec) => spec.name).join(',');
    throw new InputError(file, `no row has the headings ${names}.`, `Start the table with: ${example}`);
  }

  const header = cleanCells(sheet.header);
  const positions = new Map(specs.map((spec) => [spec.name, columnOf(header, spec.headings)]));
  const used = [...positions.values()];
  const otherHeadings = header.filter((heading, column) => heading !== '' && !used.includes(column));
  const usedKeys = used.map((column) => headingKey(header[column] ?? ''));
  const repeated = otherHeadings.find(
    (each) => headingKey(each) !== '' && usedKeys.includes(headingKey(each)),
  );
  if (repeated !== undefined) {
    throw new InputError(file, `line ${sheet.header.line}: "${repeated}" heads two columns.`, 'Keep one.');
  }
  return sheet.rows.map((row) => ({
    line: row.line,
    // A script may have written the id 1001 as 1001.0.
    get: (name) => cellOf(row, positions.get(name) ?? -1).replace(/^(\d+)\.0$/, '$1'),
  }));
}
