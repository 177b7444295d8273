import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../assignment/assignment';
import { EquivalentMutants } from '../assignment/schemas/variants';
import { readSolutions } from '../assignment/solutions';
import { rawFiles, workOf } from '../judge/work';
import type { Mutant } from '../languages/mutants';
import { languageOf, LANGUAGES } from '../model/language';
import { InputError } from '../support/input-error';
import { readTyped } from '../support/read-json';
import { listed } from '../support/words';
import { WorkPool, type WorkJob } from '../workers/work-pool';
import { claimLines } from './describe';
import { VERIFY_SEED } from './self-tests';

export type Fate = 'caught' | 'equivalent' | 'allowed' | 'survived';

export interface MutationResult {
  fates: { mutant: Mutant; fate: Fate; reason?: string }[];
  /** Listed as survivors, but caught or no longer made. */
  stale: string[];
}

export const WANTED_SHARE = 0.95;
export const EQUIVALENTS_FILE = 'equivalent-mutants.json';

/** Mutants of the first reference whose language can make them: the suite is the same for all. */
export async function planMutants(assignment: Assignment): Promise<Mutant[]> {
  const languages = LANGUAGES.filter((language) => languageOf(language).mutants !== undefined);
  const reference = readSolutions(assignment).find(({ name }) => languages.some((each) => each === name));
  const mutants = reference && (await languageOf(reference.language).mutants?.(reference.files));
  if (mutants !== undefined) return mutants;
  const names = listed(
    languages.map((language) => languageOf(language).name),
    'or',
  );
  throw new InputError(
    assignment.folders.reference,
    `there is no ${names} reference to mutate.`,
    'Leave out --mutate.',
  );
}

export async function runMutants(
  mutants: readonly Mutant[],
  assignment: Assignment,
  jobs: number,
  onEach: () => void,
): Promise<MutationResult> {
  const explained = readExplanations(assignment);
  const pool = new WorkPool({ assignment: withoutTypeChecks(assignment), allowUnconfined: false });
  const work = mutants.map(({ name, files }): WorkJob => {
    return {
      id: name,
      work: workOf(rawFiles(files), assignment),
      scope: 'all',
      seed: VERIFY_SEED,
      selection: { kind: 'until-loss' },
    };
  });
  const results = await pool.gradeAll(work, jobs, onEach).finally(() => pool.close());

  const fates = mutants.flatMap(
    (mutant, index): MutationResult['fates'] | MutationResult['fates'][number] => {
      const result = results[index];
      if (result?.status !== 'graded')
        throw new Error(`The mutant "${mutant.name}" was not graded: ${result?.reason}`);
      if (result.problems.some(({ kind }) => kind === 'compile')) return [];
      if (result.checks.some(({ failures, verdict }) => failures.length > 0 || verdict === 'blocked'))
        return { mutant, fate: 'caught' };
      return { mutant, fate: 'survived', ...explained.get(mutant.name) };
    },
  );
  const alive = new Set(fates.filter(({ fate }) => fate !== 'caught').map(({ mutant }) => mutant.name));
  return { fates, stale: [...explained.keys()].filter((name) => !alive.has(name)) };
}

/** A mutant must be caught by what it does, not by an error that the compiler happens to see in it. */
function withoutTypeChecks(assignment: Assignment): Assignment {
  const checks = assignment.checks.map((check) => ({
    ...check,
    cases: check.cases.filter(({ kind }) => kind !== 'types' && kind !== 'student-tests'),
  }));
  return { ...assignment, checks: checks.filter(({ cases }) => cases.length > 0) };
}

function readExplanations({ folders }: Assignment): Map<string, { fate: Fate; reason: string }> {
  const file = path.join(folders.fixtures, EQUIVALENTS_FILE);
  const { survivors } = fs.existsSync(file) ? readTyped(EquivalentMutants, file) : { survivors: [] };
  return new Map(
    survivors.flatMap(({ kind, reason, mutants }) =>
      mutants.map((name) => [name, { fate: kind, reason }] as const),
    ),
  );
}

export function describeMutation(
  { fates, stale }: MutationResult,
  { colour, listAll }: { colour: boolean; listAll: boolean },
): { holds: boolean; lines: string[] } {
  const count = (fate: Fate): number => fates.filter((each) => each.fate === fate).length;
  const [caught, survived] = [count('caught'), count('survived')];
  const share = caught + survived === 0 ? 1 : caught / (caught + survived);
  const percent = (Math.floor(share * 1000) / 10).toFixed(1);
  const listed = fates.filter(({ fate }) => fate === 'survived' || (listAll && fate !== 'caught'));
  const details = [
    `${fates.length} mutants: ${caught} caught, ${survived} survived, ${count('equivalent')} equivalent, ${count('allowed')} allowed by the handout`,
    ...listed.flatMap(({ mutant, fate, reason }) => [
      `${fate} (${mutant.file}:${mutant.line}) ${mutant.name}`,
      ...(reason ? [reason] : []),
    ]),
    ...stale.map((name) => `${EQUIVALENTS_FILE} lists a mutant that does not survive: ${name}`),
    ...(survived > 0 ? [`Catch each survivor with a case, or explain it in ${EQUIVALENTS_FILE}.`] : []),
  ];
  const holds = share >= WANTED_SHARE && stale.length === 0;
  const claim = `At least ${WANTED_SHARE * 100}% of the mutants that behave wrongly are caught: ${percent}%`;
  return { holds, lines: claimLines(holds, claim, details, colour) };
}
