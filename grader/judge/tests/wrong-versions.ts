import type { Assignment, Check } from '../../assignment/assignment';
import type { Case, CaseOf } from '../../assignment/schemas/suite';
import type { SourceTree } from '../../assignment/solutions';
import { applyVariant, readVariants } from '../../assignment/variants';
import { BUGS } from '../../languages/mutants';
import type { ClassOutline } from '../../languages/outline';
import type { CompileRequest, Program, Runtime } from '../../languages/runtime';
import { languageOf, type Language } from '../../model/language';
import type { SubmissionResult } from '../../model/results';
import type { Verdict } from '../../model/verdict';
import { InputError } from '../../support/input-error';
import { SeededRandom } from '../../support/random';
import { suggest } from '../../support/validate';
import { RUNS_CODE } from '../run-case';
import { requestFor, TESTS_SEED } from './framework';

const MAX_MUTANTS = 30;
/** Ways to fail that say nothing of what the code does, or that depend on the machine. */
const NOT_BEHAVIOUR: Verdict[] = ['compile-error', 'missing-member', 'unsupported', 'time-limit'];

export interface WrongVersion {
  /** For a student, so without any of its code. */
  description: string;
  program: Program;
  /** Whether the assignment's cases saw it answer wrongly, rather than crash or hang. */
  answersWrongly: boolean;
}

/** The reference, and the wrong versions of one of its classes, compiled once for a class of students. */
export interface Lineup {
  request: CompileRequest;
  reference: Program;
  wrong: WrongVersion[];
}

type Grade = (files: SourceTree) => Promise<SubmissionResult>;

/** Lends `action` a way to grade solutions on an assignment, each until it first loses a point. */
export type Screen = <T>(assignment: Assignment, action: (grade: Grade) => Promise<T>) => Promise<T>;

interface Candidate {
  name: string;
  description: string;
  files: SourceTree;
}

export async function lineupOf(
  each: CaseOf<'student-tests'>,
  solution: { language: Language; files: SourceTree },
  { assignment, runtime, screen }: { assignment: Assignment; runtime: Runtime; screen: Screen },
): Promise<Lineup> {
  const refuse = (cause: string, fix: string): never => {
    throw new InputError(assignment.folders.fixtures, `the case "${each.id}" ${cause}.`, fix);
  };
  const request = requestFor(solution.files, assignment);
  const compiled = await runtime.compile(request);
  if (compiled.kind === 'refused') return refuse('has no reference that runs', compiled.reason);
  const reference = compiled.program;
  const classes = reference.outline.classes.filter(({ provided }) => !provided);
  const target =
    classes.find(({ name }) => name === each.class) ??
    refuse(
      `names the unknown class "${each.class}"`,
      suggest(
        each.class,
        classes.map(({ name }) => name),
      ),
    );

  const usable = async (candidates: Candidate[], most: number, grade: Grade): Promise<WrongVersion[]> => {
    const versions: WrongVersion[] = [];
    for (const { name, description, files } of candidates) {
      if (versions.length === most || each.without?.includes(name)) continue;
      const verdict = verdictIn(await grade(files), reference);
      const built = verdict && (await runtime.compile(requestFor(files, assignment)));
      if (built?.kind !== 'ready') continue;
      if (hasMembersOf(target, built.program))
        versions.push({ description, program: built.program, answersWrongly: verdict === 'wrong-answer' });
      else await built.program.close();
    }
    return versions;
  };
  const ids = readVariants(assignment).map(({ id }) => id);
  // A mutant's name, which has a colon, is known in one language only.
  const unknown = each.without?.find((name) => !ids.includes(name) && !name.includes(':'));
  if (unknown !== undefined) refuse(`leaves out the unknown mistake "${unknown}"`, suggest(unknown, ids));

  const wrong = await screen(behaviourOf(assignment), async (grade) => {
    const named = await usable(mistakesIn(target, solution, assignment), Infinity, grade);
    return named.length > 0 ? named : usable(await mutantsIn(target, solution), MAX_MUTANTS, grade);
  });
  if (wrong.length === 0) {
    const fix = 'Add a mistake that edits only its file, and a case that catches that mistake.';
    refuse(`has no wrong version of ${each.class} that the assignment's own cases catch`, fix);
  }
  return { request, reference, wrong };
}

function mistakesIn(
  target: ClassOutline,
  { language, files }: { language: Language; files: SourceTree },
  assignment: Assignment,
): Candidate[] {
  const locked = (assignment.templates[language] ?? []).filter((file) => file.locked);
  const whole = { ...Object.fromEntries(locked.map(({ path, text }) => [path, text])), ...files };
  const variants = readVariants(assignment);
  const seen = new Set<string>();
  return variants.flatMap((variant) => {
    const edited =
      variant.kind === 'mistake' &&
      applyVariant(variant, variants, { name: language, language, files: whole });
    if (!edited) return [];
    const changed = Object.keys({ ...whole, ...edited }).filter((file) => edited[file] !== whole[file]);
    const text = edited[target.location.file];
    if (changed.join() !== target.location.file || text === undefined || seen.has(text)) return [];
    seen.add(text);
    return { name: variant.id, description: variant.description, files: edited };
  });
}

/** In an order that is the same everywhere, and spreads the first few over the whole class. */
async function mutantsIn(
  { name: className, location, members }: ClassOutline,
  { language, files }: { language: Language; files: SourceTree },
): Promise<Candidate[]> {
  const mutants = (await languageOf(language).mutants?.(files)) ?? [];
  const placeOf = (member: string | undefined): string => {
    if (member === 'constructor') return 'In the constructor';
    const isOpen = members.some(
      ({ name, kind, visibility }) => name === member && kind === 'method' && visibility !== 'private',
    );
    return isOpen ? `In ${member}` : `Inside ${className}`;
  };
  return new SeededRandom(TESTS_SEED)
    .shuffled(mutants.filter(({ file }) => file === location.file))
    .map(({ name, bug, member, files: mutated }) => ({
      name,
      description: `${placeOf(member)}, ${BUGS[bug]}`,
      files: mutated,
    }));
}

/** Only the cases that a test could stand in for: none on names, style or speed. */
function behaviourOf(assignment: Assignment): Assignment {
  const isBehaviour = (each: Case): boolean =>
    each.kind !== 'withheld' &&
    each.kind !== 'growth' &&
    RUNS_CODE.includes(each.kind) &&
    !JSON.stringify(each).includes('"maxSteps":');
  const checks = assignment.checks
    .filter(({ advisory }) => advisory !== true)
    .map((check): Check => ({
      ...check,
      points: 1,
      requires: [],
      requiresAny: [],
      cases: check.cases.filter(isBehaviour),
    }));
  return {
    ...assignment,
    manifest: { ...assignment.manifest, standIns: [] },
    checks: checks.filter(({ cases }) => cases.length > 0),
  };
}

/** How the cases told this version from the reference, if it compiles as well as that does. */
function verdictIn(result: SubmissionResult, reference: Program): Verdict | undefined {
  // Leaving it out would give the students of one worker other versions than the rest.
  if (result.status === 'grader-error') throw new Error(`A wrong version was not graded: ${result.reason}`);
  if (result.status !== 'graded' || result.problems.length > reference.problems.length) return undefined;
  const verdicts = result.checks.flatMap(({ failures }) => failures.map(({ verdict }) => verdict));
  if (verdicts.some((verdict) => NOT_BEHAVIOUR.includes(verdict))) return undefined;
  return verdicts.find((verdict) => verdict === 'wrong-answer') ?? verdicts[0];
}

function hasMembersOf({ name, members }: ClassOutline, { outline }: Program): boolean {
  const others = outline.classes.find((each) => each.name === name)?.members ?? [];
  return members.every(
    (member) =>
      member.kind !== 'method' ||
      member.visibility === 'private' ||
      others.some((other) => other.name === member.name),
  );
}
