import type { Assignment } from '../../assignment/assignment';
import { librariesFolder } from '../../assignment/tests/files';
import type { CompileRequest, DataFile, Program, Runtime } from '../../languages/runtime';
import type { ListedTest, Tests, TestVerdict } from '../../languages/tests';
import { languageOf, type Language } from '../../model/language';
import type { Note, Problem } from '../../model/results';
import { locate, type SourceFile } from '../../model/source';
import { groupBy } from '../../support/group-by';
import { compareText, counted } from '../../support/words';
import { PASSED, skipped, wrong, type Failed, type Outcome } from '../outcome';
import { failureOfTest, frameworkOf, steadyVerdicts, stepLimit, TESTS_SEED } from './framework';
import type { Lineup, WrongVersion } from './wrong-versions';

/** Most wrong versions that hang do so at once, and there are many to run. */
const LEAST_STEPS = 100_000;
const MAX_TESTS = 500;
const MAX_NOTES = 10;
const ASSERTION = /^(?!\s*(import|\/\/|\/?\*)).*\b(expect|assert\w*)\s*[(.]/m;

/** One student's test files, and what they run in. */
export interface OwnTests {
  assignment: Assignment;
  language: Language;
  runtime: Runtime;
  sources: SourceFile[];
}

export interface Judged {
  outcome: Outcome;
  notes: Note[];
}

/** Without a reference, all that can be told is whether the tests run, and pass on the student's own code. */
export async function tryOnOwnCode(
  own: OwnTests,
  against: CompileRequest,
  program: Program,
  files: DataFile[],
): Promise<Judged> {
  return withTests(own, against, async (tests, problems) => {
    const [problem] = problems;
    if (problem) return failed('compile-error', 'tests that compile and load', problem.message, problem);
    const running = tests.listed.filter((test) => !test.skipped);
    if (running.length === 0) return noTests(own);
    const verdicts = await tests.run(program, {
      seed: TESTS_SEED,
      files,
      tests: running.map(({ id }) => ({ id })),
    });
    const later = 'Your tests earn their points when they are graded, by the wrong versions that they catch.';
    const at = verdicts.findIndex(({ kind }) => kind !== 'passed');
    const [test, verdict] = [running[at], verdicts[at]];
    if (test === undefined || verdict === undefined || verdict.kind === 'passed')
      return {
        outcome: skipped(`${counted(running.length, 'test')} of yours passed on your own code. ${later}`),
        notes: [],
      };
    const outcome = failureOfTest(verdict, [`Your test "${test.names.join(' > ')}" fails on your own code.`]);
    return { outcome, notes: [{ message: `${later} One that fails on a correct solution catches none.` }] };
  });
}

/**
 * These tests run beside the reference, and could copy it into a name, a message or their output. So nothing that they
 * produce is shown: only counts, and lines of the student's own files.
 */
export async function judgeOnLineup(own: OwnTests, lineup: Lineup, className: string): Promise<Judged> {
  return withTests(own, lineup.request, async (tests, problems) => {
    const common = { seed: TESTS_SEED, files: own.assignment.data };
    const running = tests.listed.filter((test) => !test.skipped).slice(0, MAX_TESTS);
    const byId = await steadyVerdicts(tests, lineup.reference, {
      ...common,
      tests: running.map(({ id }) => ({ id })),
    });
    const verdicts = running.map(({ id }) => byId.get(id));
    const notes = [
      ...problems.map(({ location }) =>
        noteAt(
          own,
          location,
          `This does not compile or load with a correct ${className}, so it catches nothing. Use only what the handout names.`,
        ),
      ),
      ...running.flatMap((test, at) =>
        verdicts[at]?.kind === 'passed' ? [] : noteOnFailure(own, test, verdicts[at], className),
      ),
    ].slice(0, MAX_NOTES);
    const gap = [
      ...problems.filter(({ kind }) => kind === 'unsupported'),
      ...verdicts.filter((each) => each?.kind === 'fault' && each.verdict === 'unsupported'),
    ];
    const sound = running.flatMap(({ id }, at) => {
      const verdict = verdicts[at];
      return verdict?.kind === 'passed'
        ? { id, limits: { steps: stepLimit(verdict.steps ?? 0, LEAST_STEPS) } }
        : [];
    });
    if (running.length === 0 && problems.length === 0) return noTests(own);

    const failuresOn = async ({ program }: WrongVersion, untilFailure: boolean): Promise<TestVerdict[]> =>
      sound.length === 0
        ? []
        : (await tests.run(program, { ...common, tests: sound, untilFailure })).filter(
            ({ kind }) => kind !== 'passed',
          );
    const caught: WrongVersion[] = [];
    let asserts =
      !lineup.wrong.some(({ answersWrongly }) => answersWrongly) &&
      own.sources.some(({ text }) => ASSERTION.test(text));
    for (const version of lineup.wrong) {
      const failures = await failuresOn(version, asserts);
      if (failures.length > 0) caught.push(version);
      asserts ||= failures.some(({ kind }) => kind === 'failed');
    }
    // Any call at all meets a crash or a hang. Those count for tests that have shown that they check something.
    const missed = lineup.wrong.filter((version) => !asserts || !caught.includes(version));
    if (missed.length === 0) return { outcome: PASSED, notes };
    const why =
      sound.length === 0
        ? `, as no test passes on a correct ${className}`
        : asserts
          ? ''
          : ', as no assertion failed on any of them';
    const outcome = shortfall(lineup.wrong.length, missed, className, why);
    return { outcome: gap.length > 0 ? { ...outcome, verdict: 'unsupported' } : outcome, notes };
  });
}

function shortfall(total: number, missed: WrongVersion[], className: string, why: string): Failed {
  const kinds = [...groupBy(missed, ({ description }) => description)].sort(([a], [b]) => compareText(a, b));
  const steps = kinds.map(
    ([description, { length }]) => `Not caught: ${description}${length > 1 ? ` (${length} versions)` : ''}`,
  );
  const caught = total - missed.length;
  const expected = `tests that catch ${counted(total, 'wrong version')} of ${className}`;
  return wrong({ steps, expected, observed: `${caught} caught${why}` }, { credit: caught / total });
}

async function withTests(
  own: OwnTests,
  against: CompileRequest,
  action: (tests: Tests, problems: Problem[]) => Promise<Judged>,
): Promise<Judged> {
  const { assignment, language, runtime, sources } = own;
  if (sources.length === 0) return noTests(own);
  const framework = await frameworkOf(language);
  const libraries = await framework.findLibraries(sources, [librariesFolder(assignment)]);
  if (libraries.kind === 'missing')
    return failed('unsupported', 'tests that can be run here', libraries.message);
  const compiled = await framework.compile(runtime, {
    sources,
    files: [],
    libraries: libraries.paths,
    against,
    author: 'student',
  });
  if (compiled.kind === 'refused')
    return failed('unsupported', 'tests that can be run here', compiled.reason);
  try {
    return await action(compiled.tests, compiled.problems);
  } finally {
    await compiled.tests.close();
  }
}

function noTests({ language }: OwnTests): Judged {
  return failed(
    'wrong-answer',
    `tests of your own, in a file such as ${languageOf(language).testFiles.example}`,
    'none',
  );
}

function failed(verdict: Failed['verdict'], expected: string, observed: string, problem?: Problem): Judged {
  const evidence = { steps: [], expected, observed, ...(problem && { location: problem.location }) };
  return { outcome: { kind: 'failed', verdict, evidence }, notes: [] };
}

function noteOnFailure(
  own: OwnTests,
  test: ListedTest,
  verdict: TestVerdict | undefined,
  className: string,
): Note {
  const file = own.sources.find(({ origin }) => origin === test.file);
  const name = test.names.at(-1)?.replace(/\(.*\)$/, '') ?? '';
  const line = name === '' ? 0 : (file?.text.split('\n').findIndex((text) => text.includes(name)) ?? -1) + 1;
  const at = verdict?.kind === 'failed' ? verdict.at : undefined;
  const subject = line > 0 ? `Your test "${name}"` : 'One of your tests';
  return noteAt(
    own,
    at ?? { file: test.file, line: Math.max(1, line) },
    `${subject} fails on a correct ${className}, so it catches nothing.`,
  );
}

/** The line is read again from the student's own file, whatever the runtime says that it holds. */
function noteAt(
  { sources }: OwnTests,
  { file, line }: { file: string; line: number },
  message: string,
): Note {
  const source = sources.find(({ origin }) => origin === file);
  return { message, ...(source && { location: locate(source, line) }) };
}
