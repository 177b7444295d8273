import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../assignment/assignment';
import { EquivalentMutants } from '../assignment/schemas/variants';
import { readSolutions, type Solution } from '../assignment/solutions';
import { rawFiles, workOf } from '../judge/work';
import type { Mutant } from '../languages/mutants';
import { languageOf, LANGUAGES } from '../model/language';
import { InputError } from '../support/input-error';
import { preferring } from '../support/preferring';
import { readTyped } from '../support/read-json';
import { listed } from '../support/words';
import { WorkPool, type WorkJob } from '../workers/work-pool';
import { claimLines, detailLine } from './describe';
import type { Finding } from './search/search';
import { VERIFY_SEED } from './self-tests';
import { describeSurvivors } from './suggestions';

export type Fate = 'caught' | 'equivalent' | 'allowed' | 'survived';

export interface MutationResult {
  fates: { mutant: Mutant; fate: Fate; reason?: string }[];
  /** Listed as survivors, but caught or no longer made. */
  stale: string[];
}

export const WANTED_SHARE = 0.95;
export const EQUIVALENTS_FILE = 'equivalent-mutants.json';

export interface MutationPlan {
  solution: Solution;
  mutants: Mutant[];
  /** The names of the other references' mutants, which the list of explained ones may hold too. */
  elsewhere: Set<string>;
}

/** Mutants of one reference, as the suite is the same for all: the first, or that of the first `chosen` solution. */
export async function planMutants(assignment: Assignment, chosen: string[] = []): Promise<MutationPlan> {
  const languages = LANGUAGES.filter((language) => languageOf(language).mutants !== undefined);
  const references = readSolutions(assignment).filter(({ name }) => languages.some((each) => each === name));
  const mutantsOf = async ({ language, files }: Solution): Promise<Mutant[]> =>
    (await languageOf(language).mutants?.(files)) ?? [];
  const [solution] = preferring(references, ({ language }) => chosen.some((name) => name.endsWith(language)));
  if (solution !== undefined) {
    const others = await Promise.all(references.filter((each) => each !== solution).map(mutantsOf));
    const elsewhere = new Set(others.flat().map(({ name }) => name));
    return { solution, mutants: await mutantsOf(solution), elsewhere };
  }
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
  { mutants, elsewhere }: MutationPlan,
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
  const isForOther = (name: string): boolean =>
    elsewhere.has(name) && !mutants.some((each) => each.name === name);
  return { fates, stale: [...explained.keys()].filter((name) => !alive.has(name) && !isForOther(name)) };
}

export function survivorsOf({ fates }: Pick<MutationResult, 'fates'>): Mutant[] {
  return fates.flatMap(({ mutant, fate }) => (fate === 'survived' ? mutant : []));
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
  found: ReadonlyMap<Mutant, Finding>,
  { colour, listAll }: { colour: boolean; listAll: boolean },
): { holds: boolean; lines: string[] } {
  const count = (fate: Fate): number => fates.filter((each) => each.fate === fate).length;
  const [caught, survived] = [count('caught'), count('survived')];
  const share = caught + survived === 0 ? 1 : caught / (caught + survived);
  const percent = (Math.floor(share * 1000) / 10).toFixed(1);
  const listed = fates.filter(({ fate }) => listAll && fate !== 'caught' && fate !== 'survived');
  const details = [
    `${fates.length} mutants: ${caught} caught, ${survived} survived, ${count('equivalent')} equivalent, ${count('allowed')} allowed by the handout`,
    ...listed.flatMap(({ mutant, fate, reason }) => [
      `${fate} (${mutant.file}:${mutant.line}) ${mutant.name}`,
      ...(reason ? [reason] : []),
    ]),
    ...stale.map((name) => `${EQUIVALENTS_FILE} lists a mutant that does not survive: ${name}`),
  ];
  const holds = share >= WANTED_SHARE && stale.length === 0;
  const claim = `At least ${WANTED_SHARE * 100}% of the mutants that behave wrongly are caught: ${percent}%`;
  const advice = `Catch each survivor with a case, or explain it in ${EQUIVALENTS_FILE}.`;
  const survivors =
    survived > 0 ? ['', ...describeSurvivors(survivorsOf({ fates }), found), detailLine(advice)] : [];
  return { holds, lines: [...claimLines(holds, claim, details, colour), ...survivors] };
}
