import fs from 'node:fs';
import path from 'node:path';
import { LANGUAGE_FACTS, type Language } from '../model/language';
import type { SourceFile } from '../model/source';
import type { Assignment } from '../suite/assignment';
import { decodeSource } from '../support/decode-text';
import { listFiles } from '../support/files';
import { fingerprint } from './fingerprint';
import type { Work } from './work';

/** The assignment's own solutions in one language. */
export async function referenceWorks({ folders }: Assignment, language: Language): Promise<Work[]> {
  const solutions = fs.existsSync(folders.reference) ? fs.readdirSync(folders.reference).sort() : [];
  const works = solutions
    .filter(
      (name) => name.endsWith(language) && fs.statSync(path.join(folders.reference, name)).isDirectory(),
    )
    .map(async (name): Promise<Work> => {
      const sources = sourcesIn(path.join(folders.reference, name), language);
      return {
        id: `the reference (${name})`,
        fingerprint: await fingerprint(sources, language),
        loadSources: () => Promise.resolve(sources),
      };
    });
  return Promise.all(works);
}

function sourcesIn(folder: string, language: Language): SourceFile[] {
  return listFiles(folder)
    .filter((file) => file.endsWith(LANGUAGE_FACTS[language].extension))
    .map((file) => {
      const text = decodeSource(fs.readFileSync(path.join(folder, file)));
      return { path: file, origin: file, text, provided: false };
    });
}
