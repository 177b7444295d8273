import { Type, type Static } from '@sinclair/typebox';
import type { Toolchains } from '../languages/runtimes';
import { SubmissionResult } from '../model/results';
import type { SourceFile } from '../model/source';
import type { Override } from '../scoring/overrides';
import { Fingerprint } from '../similarity/fingerprint';
import { hashOf } from '../support/hash';
import { closed } from '../support/schema';
import type { StoredAttempt } from './record/downloads';
import { inCache, readCached, writeJson } from './record/folder';
import type { Settings } from './record/settings';

/** What is run: stored work, with staff's choices and repairs. Students with the same subject share one run. */
export interface Subject extends Pick<StoredAttempt, 'work' | 'rebuilt' | 'unreadable'> {
  key: string;
  choose: string[];
  repairs: { path: string; files: string }[];
}

export function subjectFor(
  { work, rebuilt, unreadable }: StoredAttempt,
  overrides: readonly Override[],
): Subject {
  const choose = overrides.flatMap((each) => (each.action === 'choose' ? [each.file] : []));
  const repairs = overrides.flatMap((each) =>
    each.action === 'repair' ? [{ path: each.path, files: each.files }] : [],
  );
  const key = hashOf([JSON.stringify([work, rebuilt ?? false, choose, repairs.map(({ files }) => files)])]);
  return { key, work, rebuilt, unreadable, choose, repairs };
}

/** How a subject did, before any policy or override. */
export const CachedRun = closed({
  conditions: Type.String(),
  toolchain: Type.Optional(Type.String()),
  isRepeatable: Type.Boolean({ description: 'If not, the next grading runs it again.' }),
  result: SubmissionResult,
  fingerprint: Type.Optional(Fingerprint),
});
export type CachedRun = Static<typeof CachedRun>;

const Sources = Type.Array(
  Type.Object({ path: Type.String(), origin: Type.String(), text: Type.String(), provided: Type.Boolean() }),
);

/** The runs made under the settings' grader, suite, seed and provided files. Others count as not made. */
export class RunCache {
  private readonly conditions: string;
  private readonly loaded = new Map<string, CachedRun>();

  constructor(
    private readonly outFolder: string,
    { graderHash, run, copies }: Settings,
  ) {
    this.conditions = hashOf([graderHash, run.suiteHash, run.seed, copies?.provided ?? '']);
  }

  get(key: string): CachedRun | undefined {
    const run = this.loaded.get(key) ?? readCached(CachedRun, this.fileOf(key, 'runs'));
    if (run?.conditions !== this.conditions) return undefined;
    this.loaded.set(key, run);
    return run;
  }

  /** Whether there is a run that need not be made again with these toolchains. If there is not, it is forgotten. */
  isCurrent(key: string, toolchains: Toolchains): boolean {
    const run = this.get(key);
    const language = run?.result.language;
    if (run?.isRepeatable && run.toolchain === (language && toolchains[language])) return true;
    this.loaded.delete(key);
    return false;
  }

  set(key: string, run: Omit<CachedRun, 'conditions'>, sources: readonly SourceFile[]): void {
    writeJson(
      this.fileOf(key, 'sources'),
      sources.filter(({ provided }) => !provided),
    );
    writeJson(this.fileOf(key, 'runs'), { conditions: this.conditions, ...run });
    this.loaded.delete(key);
  }

  /** The student's own files as they were compiled. */
  sourcesOf(key: string | undefined): SourceFile[] {
    return (key !== undefined && readCached(Sources, this.fileOf(key, 'sources'))) || [];
  }

  private fileOf(key: string, folder: 'runs' | 'sources'): string {
    return inCache(this.outFolder, folder, `${key}.json`);
  }
}
