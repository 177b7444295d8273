import fs from 'node:fs';
import path from 'node:path';
import { Type } from '@sinclair/typebox';
import { writeWhole } from '../../support/files';
import { InputError } from '../../support/input-error';
import { readTyped } from '../../support/read-json';
import { closed, FILE_HEADER } from '../../support/schema';

const OUR_FILE = '^(grades\\.csv|index\\.html|(students|upload)/[^/\\\\]+)$';
const Written = closed({ ...FILE_HEADER, files: Type.Array(Type.String({ pattern: OUR_FILE })) });

export function refuseGradedFolder(out: string): void {
  const fix = 'Give --out a folder of its own.';
  if (fs.existsSync(out) && !fs.statSync(out).isDirectory())
    throw new InputError(out, 'this is a file.', fix);
  if (fs.existsSync(path.join(out, 'results.json')))
    throw new InputError(out, "it holds one assignment's grades.", fix);
}

/** Replaces what the last run wrote, and nothing else. An earlier upload goes first, so that it cannot be sent by mistake. */
export function writeTermFolder(
  outFolder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
  inputs: readonly string[],
): void {
  const at = (name: string): string => path.resolve(outFolder, name);
  const list = at('.fairmark/term.json');
  const ours = new Set(fs.existsSync(list) ? readTyped(Written, list).files : []);
  const touched = [...new Set([...ours, ...files.keys()])];
  const read = inputs.map((input) => fs.realpathSync(input));
  for (const name of touched.filter((each) => fs.existsSync(at(each)))) {
    if (read.includes(fs.realpathSync(at(name)))) {
      throw new InputError(
        at(name),
        'this input would be overwritten.',
        'Move it, or give --out another folder.',
      );
    }
    if (!ours.has(name)) {
      const cause = '`fairmark gradebook` did not write this file, and would overwrite it.';
      throw new InputError(at(name), cause, 'Give --out a folder of its own. Nothing was changed.');
    }
  }

  const remember = (names: string[]): void =>
    writeWhole(list, JSON.stringify({ formatVersion: 1, files: names }));
  remember(touched);
  for (const name of ours)
    if (!files.has(name) || name.startsWith('upload/')) fs.rmSync(at(name), { force: true });
  fs.mkdirSync(at('upload'), { recursive: true });
  for (const [name, content] of files) writeWhole(at(name), content);
  remember([...files.keys()]);
}
