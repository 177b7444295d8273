import path from 'node:path';
import { arrange, type Arranged } from '../intake/arrange';
import { discoverClass, type Attempt } from '../intake/discover';
import { loadAttempt } from '../intake/load';
import type { SourceFile } from '../model/source';
import { who } from '../publish/wording';
import type { Assignment } from '../assignment/assignment';
import { counted, listedUpTo } from '../support/words';
import { fingerprint } from './fingerprint';
import type { Work } from './work';

export interface EarlierTerms {
  entries: Work[];
  warnings: string[];
}

const MAX_NAMED = 10;

/** Reads each path as `grade` reads a class, but runs nothing. */
export async function loadEarlierTerms(
  paths: readonly string[],
  assignment: Assignment,
): Promise<EarlierTerms> {
  const terms: EarlierTerms = { entries: [], warnings: [] };
  for (const term of paths) {
    const unread: string[] = [];
    for (const entry of (await discoverClass(term, assignment)).entries) {
      const attempt = entry.attempts.at(-1);
      if (attempt === undefined) continue;
      const arranged = await read(attempt, assignment);
      if (arranged.kind !== 'ready') {
        unread.push(entry.id);
        continue;
      }
      terms.entries.push({
        id: `${who(entry)} in ${path.basename(path.resolve(term))}`,
        fingerprint: await fingerprint(arranged.sources, arranged.language),
        loadSources: () => sourcesOf(attempt, assignment),
      });
    }
    if (unread.length === 0) continue;
    const names = listedUpTo(MAX_NAMED, unread);
    terms.warnings.push(
      `${counted(unread.length, 'submission')} in ${path.basename(term)} could not be read for comparison: ${names}.`,
    );
  }
  return terms;
}

async function read(attempt: Attempt, assignment: Assignment): Promise<Arranged | { kind: 'unreadable' }> {
  const loaded = await loadAttempt(attempt);
  return loaded.kind === 'loaded' ? arrange(loaded.files, assignment) : loaded;
}

async function sourcesOf(attempt: Attempt, assignment: Assignment): Promise<SourceFile[]> {
  const arranged = await read(attempt, assignment);
  return arranged.kind === 'ready' ? arranged.sources : [];
}
