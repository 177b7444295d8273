import { modelTestsOf, TESTS_FOLDER } from '../assignment/tests/files';
import { gradesOwnTests } from '../intake/own-tests';
import { PUBLIC_SEED } from '../judge/planner';
import { LANGUAGES, type Language } from '../model/language';
import type { Run } from '../model/results';
import type { Assignment } from '../assignment/assignment';
import { readSolutions, type Solution, type SourceTree } from '../assignment/solutions';
import { applyVariant, readVariants, type KnownVariant } from '../assignment/variants';
import { asDeclared, fullMarks, isSwitchedOff, noMarks, type Expectation } from './expectations';

/** One submission whose right result is known. */
export interface SelfTest extends Pick<Run, 'scope' | 'seed'> {
  group: 'solutions' | 'starters' | 'alternatives' | 'mistakes';
  id: string;
  solution: string;
  language: Language;
  files: SourceTree;
  expectation: Expectation;
}

export const VERIFY_SEED = 'verify';

/** The solution with the template's locked files, as a student would hand it in. */
export function withLockedFiles(solution: Solution, { templates }: Assignment): Solution {
  const locked = (templates[solution.language] ?? []).filter((file) => file.locked);
  return {
    ...solution,
    files: { ...Object.fromEntries(locked.map(({ path, text }) => [path, text])), ...solution.files },
  };
}

/** Where students hand in tests, so does a solution: its own, or else those of the main reference. */
function withOwnTests(solution: Solution, assignment: Assignment): Solution {
  if (!gradesOwnTests(assignment)) return solution;
  const tests = Object.entries(modelTestsOf(assignment, solution)).map(
    ([name, text]) => [`${TESTS_FOLDER}/${name}`, text] as const,
  );
  return { ...solution, files: { ...solution.files, ...Object.fromEntries(tests) } };
}

/** Correct solutions are graded on `seeds` course seeds, and on the public cases alone. */
export function planSelfTests(assignment: Assignment, seeds: number): SelfTest[] {
  const solutions = readSolutions(assignment).map((solution) =>
    withOwnTests(withLockedFiles(solution, assignment), assignment),
  );
  const variants = readVariants(assignment);
  const everySeed = Array.from({ length: seeds }, (_, index) =>
    index === 0 ? VERIFY_SEED : `${VERIFY_SEED}-${index}`,
  );

  const correct = solutions.flatMap(({ name, language, files }): SelfTest[] => {
    const selfTest = {
      group: 'solutions',
      id: 'reference',
      solution: name,
      language,
      files,
      expectation: fullMarks,
    } as const;
    const publicOnly: SelfTest = { ...selfTest, scope: 'public', seed: PUBLIC_SEED };
    return [...everySeed.map((seed): SelfTest => ({ ...selfTest, scope: 'all', seed })), publicOnly];
  });
  const starters = LANGUAGES.flatMap((language): SelfTest[] => {
    const template = assignment.templates[language];
    if (template === undefined) return [];
    const files = Object.fromEntries(template.map(({ path, text }) => [path, text]));
    const expectation: Expectation = (result) => [
      ...noMarks(assignment)(result),
      ...result.problems.map(({ message }) => `does not compile: ${message}`),
    ];
    return [
      {
        group: 'starters',
        id: 'starter',
        solution: language,
        language,
        files,
        expectation,
        scope: 'all',
        seed: VERIFY_SEED,
      },
    ];
  });
  const edited = variants
    .filter((variant) => !isSwitchedOff(variant, assignment))
    .flatMap((variant) =>
      solutions.flatMap((solution) => selfTestOf(variant, variants, solution, assignment) ?? []),
    );
  return [...correct, ...starters, ...edited];
}

function selfTestOf(
  variant: KnownVariant,
  variants: KnownVariant[],
  solution: Solution,
  assignment: Assignment,
): SelfTest | undefined {
  const files = applyVariant(variant, variants, solution);
  if (files === undefined) return undefined;
  return {
    group: `${variant.kind}s`,
    id: variant.id,
    solution: solution.name,
    language: solution.language,
    files,
    expectation: asDeclared(variant, assignment),
    scope: 'all',
    seed: VERIFY_SEED,
  };
}
