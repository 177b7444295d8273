import { buffer } from 'node:stream/consumers';
import { strToU8, zipSync } from 'fflate';
import { pack } from 'tar-stream';
import type { Tree } from '../folders';

export function zip(tree: Tree, level: 0 | 1 = 1): Buffer {
  const files = Object.entries(tree).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : new Uint8Array(content),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level }));
}

/** Changes an entry's record in the index, to make what no ordinary tool writes. */
export function patched(archive: Buffer, name: string, change: (record: Buffer) => void): Buffer {
  const copy = Buffer.from(archive);
  change(copy.subarray(copy.lastIndexOf(name) - 46));
  return copy;
}

export const asEncrypted = (record: Buffer) => void record.writeUInt16LE(1, 8);
export const asLink = (record: Buffer) => void record.writeUInt32LE(0o120777 * 2 ** 16, 38);
export const withSize = (size: number) => (record: Buffer) => void record.writeUInt32LE(size, 24);

export function mapTree(tree: Record<string, string>, change: (text: string) => string | Uint8Array): Tree {
  return Object.fromEntries(Object.entries(tree).map(([name, text]) => [name, change(text)]));
}

export function renamed(tree: Tree, change: (name: string) => string): Tree {
  return Object.fromEntries(Object.entries(tree).map(([name, content]) => [change(name), content]));
}

export function nested(depth: number, tree: Tree): Buffer {
  return depth === 1 ? zip(tree) : zip({ 'inner.zip': nested(depth - 1, tree) });
}

export function many(count: number, name: (index: number) => string): Tree {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), '']));
}

/** A value that is no content is the header of a link, a folder or an entry that lies about its size. */
export async function tar(tree: Record<string, string | Uint8Array | object>): Promise<Buffer> {
  const archive = pack();
  for (const [name, content] of Object.entries(tree)) {
    if (typeof content === 'string' || ArrayBuffer.isView(content))
      archive.entry({ name }, Buffer.from(content as string));
    else archive.entry({ name, ...content });
  }
  archive.finalize();
  return buffer(archive);
}

/** As a spreadsheet stores it: a date is a number of days in a date's format. An empty row is left out. */
export function workbook(sheets: Record<string, (string | number | { days: number } | null)[][]>): Buffer {
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const cell = (value, at: string) => {
    if (value === null) return '';
    if (typeof value === 'string') return `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
    return typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" s="1"><v>${value.days}</v></c>`;
  };
  const row = (cells, line: number) =>
    cells.length
      ? `<row r="${line}">${cells.map((each, at) => cell(each, 'ABCDEFGH'[at] + line)).join('')}</row>`
      : '';
  const each = (text: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, at) => text(name, at + 1))
      .join('');
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${office}/worksheet" Target="${id}.xml"/>`)}<Relationship Id="s" Type="${office}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/${at + 1}.xml`,
        `<worksheet><sheetData>${rows.map((cells, line) => row(cells, line + 1)).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}
