import path from 'node:path';
import { stemOf } from '../../intake/files/file-kinds';
import { describeProblem } from '../../judge/tests/prove';
import { languageOf } from '../../model/language';
import type { GradedSubmission } from '../../model/results';
import { movedUnder, readFileSet, withScratchFolder, writeFileSet } from '../../support/file-set';
import { InputError } from '../../support/input-error';
import { DATA_FOLDER } from '../data-files';
import { loadAssignment } from '../load';
import type { Manifest } from '../schemas/manifest';
import type { SourceTree } from '../solutions';
import { isNamedIn } from '../tests/cut';
import { TESTS_FOLDER } from '../tests/files';
import { schemaFiles } from './editor-schemas';
import { idFor, refuseOccupied } from './new-assignment';
import type { Prover } from './prover';
import { readCode, readInputs, readTests } from './read-project';
import { describingFiles, type LayOut, type Line, type Sources } from './draft';
import { fromInputs, mainOf } from './from-inputs';
import { fromTestFiles } from './from-test-files';

export interface Adopted {
  /** For the author. */
  report: string[];
  solution: GradedSubmission;
  starter: GradedSubmission;
}

/** Writes an assignment from a solution and its tests, and writes nothing unless the solution earns full marks on it. */
export async function adopt(folder: string, sources: Sources, prover: Prover): Promise<Adopted> {
  refuseOccupied(folder);
  const solution = await readCode(sources.solution);
  const { language } = solution;
  const tests = await readTests(sources.tests, solution);
  const inputs = readInputs(sources.tests).filter(
    ({ name }) => !Object.values(tests).some((text) => text.includes('.in"') || text.includes(`${name}.in`)),
  );
  if (Object.keys(tests).length + inputs.length === 0) {
    const cause = `it holds no ${languageOf(language).name} test file and no .in file.`;
    throw new InputError(
      sources.tests,
      cause,
      'Name the folder of your jest files, JUnit files or NAME.in files.',
    );
  }
  const main = inputs.length > 0 ? mainOf(solution, sources.solution) : undefined;
  const used = (file: string): boolean => file === main || isNamedIn(Object.values(tests).join('\n'), file);
  const starter =
    sources.starter === undefined
      ? (await languageOf(language).authoring()).starterOf(
          solution.files,
          Object.keys(solution.files).some(used) ? used : () => true,
        )
      : (await readCode(sources.starter, language)).files;
  const reference = withSupportFrom(starter, solution.files, tests);

  return withScratchFolder(async (draft) => {
    const id = idFor(folder);
    const title = path.basename(path.resolve(folder));
    const required = Object.keys(reference).filter((file) => used(file) || hasNamesake(file, starter));
    let limits: Manifest['limits'];
    const layOut: LayOut = (lines, newLimits = limits) => {
      limits = newLimits;
      const files = required.length > 0 ? required : Object.keys(reference);
      writeFileSet(draft, describingFiles({ id, title, files, code: solution, limits }, lines));
    };
    writeFileSet(
      draft,
      new Map([
        ...movedUnder(`reference/${language}`, new Map(Object.entries(reference))),
        ...movedUnder(`student-template/${language}`, new Map(Object.entries(starter))),
        ...movedUnder(`${TESTS_FOLDER}/${language}`, new Map(Object.entries(tests))),
        ...movedUnder(DATA_FOLDER, solution.data),
        ...schemaFiles(),
      ]),
    );
    layOut([
      {
        id: 'tests',
        title,
        count: 1,
        cases: [{ id: 'types', kind: 'types', description: title, visibility: 'public' }],
      },
    ]);

    const found = [
      ...(Object.keys(tests).length > 0
        ? [await fromTestFiles(draft, solution, sources, prover, layOut)]
        : []),
      ...(main === undefined ? [] : [await fromInputs(draft, solution, stemOf(main), inputs, prover)]),
    ];
    const [lines, report] = [found.flatMap((each) => each.lines), found.flatMap((each) => each.report)];
    if (lines.length === 0)
      throw new InputError(
        sources.tests,
        'the solution passes none of these tests, so nothing was written.',
        report.slice(1).join('\n') || 'Check that they are its tests.',
      );
    layOut(lines);

    const assignment = loadAssignment(draft);
    const graded = async (files: SourceTree, given: string): Promise<GradedSubmission> => {
      const result = await prover.grade(assignment, language, files);
      if (result.status === 'graded') return result;
      throw new InputError(given, 'it cannot be graded, so nothing was written.', result.reason);
    };
    const results = {
      solution: await graded(reference, sources.solution),
      starter: await graded(starter, sources.starter ?? 'The starter'),
    };
    refuseUnsteady(results.solution, sources.tests);
    const earns = ({ id: check }: Line): boolean =>
      results.starter.checks.some((each) => each.id === check && each.score > 0);
    layOut(lines.map((line) => (earns(line) ? { ...line, starterMayEarn: true } : line)));
    writeFileSet(folder, readFileSet(draft));
    return { ...results, report: [...report, ...describeStarter(results.starter)] };
  });
}

function hasNamesake(file: string, tree: SourceTree): boolean {
  return Object.keys(tree).some((other) => stemOf(other) === stemOf(file));
}

/** A solution often holds only the files that students change, and relies on the starter for the rest. */
function withSupportFrom(starter: SourceTree, solution: SourceTree, tests: SourceTree): SourceTree {
  const text = [...Object.values(solution), ...Object.values(tests), ...Object.values(starter)].join('\n');
  return {
    ...Object.fromEntries(
      Object.entries(starter).filter(([file]) => !hasNamesake(file, solution) && isNamedIn(text, file)),
    ),
    ...solution,
  };
}

function refuseUnsteady({ checks }: GradedSubmission, tests: string): void {
  const [failure] = checks.flatMap(({ failures }) => failures);
  if (failure === undefined) return;
  const { expected, observed } = failure.evidence ?? {};
  throw new InputError(
    tests,
    `the solution passed "${failure.description}" once, and then failed it (expected ${expected}, got ${observed}).`,
    'It may rely on a test that fails or is switched off. Mend that one, or make this one stand alone.',
  );
}

function describeStarter({ score, maxScore, problems }: GradedSubmission): string[] {
  return [
    ...(score > 0
      ? [
          `The starter already earns ${score} of ${maxScore}. To stop that, give the tests that it passes 0 points.`,
        ]
      : []),
    ...problems.slice(0, 3).map((problem) => `The starter does not compile: ${describeProblem(problem)}`),
  ];
}
