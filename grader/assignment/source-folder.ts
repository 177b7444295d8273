import fs from 'node:fs';
import path from 'node:path';
import { languageOf, type Language } from '../model/language';
import { decodeSource } from '../support/decode-text';
import { listFiles } from '../support/files';
import type { TemplateFile } from './assignment';

/** A web game's page or style sheet, which is never compiled but is locked like the code beside it. */
export function isLockedPage(file: string): boolean {
  return /(^|\/)provided\/.*\.(html|css)$/i.test(file);
}

/** The source files and locked pages under src/ of a template or a solution. */
export function readSourceFolder(folder: string, language: Language): TemplateFile[] {
  const sources = path.join(folder, 'src');
  if (!fs.existsSync(sources)) return [];
  return listFiles(sources)
    .filter((name) => name.endsWith(languageOf(language).extension) || isLockedPage(name))
    .map((name) => ({
      path: `src/${name}`,
      text: decodeSource(fs.readFileSync(path.join(sources, name))),
      locked: name.startsWith('provided/'),
    }));
}

/** Beside a template's language folders, it holds copies of locked files as they were given out before. */
export const EARLIER_FOLDER = 'earlier';

/** One language's template. An earlier main.ts may lie at any depth, as main.ts or, say, main.ts.1.txt. */
export function readTemplate(template: string, language: Language): TemplateFile[] {
  const folder = path.join(template, EARLIER_FOLDER);
  const copies = fs.existsSync(folder) ? listFiles(folder) : [];
  return readSourceFolder(path.join(template, language), language).map((file) => {
    const name = path.posix.basename(file.path);
    const earlier = copies
      .filter((copy) => file.locked && `${path.posix.basename(copy)}.`.startsWith(`${name}.`))
      .map((copy) => decodeSource(fs.readFileSync(path.join(folder, copy))));
    return earlier.length > 0 ? { ...file, earlier } : file;
  });
}
