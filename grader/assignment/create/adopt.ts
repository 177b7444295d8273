import path, { posix } from 'node:path';
import { stemOf } from '../../intake/files/file-kinds';
import { differenceInText } from '../../judge/compare/text';
import { describeProblem } from '../../judge/tests/prove';
import { languageOf } from '../../model/language';
import { roundPoints, sumPoints } from '../../model/points';
import type { GradedSubmission } from '../../model/results';
import {
  jsonText,
  movedUnder,
  readFileSet,
  withScratchFolder,
  writeFileSet,
  type FileSet,
} from '../../support/file-set';
import { groupBy } from '../../support/group-by';
import { InputError } from '../../support/input-error';
import { preferring } from '../../support/preferring';
import { listed } from '../../support/words';
import { DATA_FOLDER } from '../data-files';
import { loadAssignment, loadUnlisted } from '../load';
import { MANIFEST_FILE } from '../locate';
import type { Manifest, RubricLine } from '../schemas/manifest';
import type { Case, CaseOf } from '../schemas/suite';
import type { Listing } from '../schemas/tests';
import type { SourceTree } from '../solutions';
import { isNamedIn } from '../tests/cut';
import { TESTS_FOLDER } from '../tests/files';
import { schemaFiles, schemaLink } from './editor-schemas';
import { idFor, refuseOccupied, slugOf } from './new-assignment';
import { describeListing, describeProof, type Prover } from './prover';
import { projectsAround, readCode, readInputs, readTests, type Code, type TypedInput } from './read-project';

const POINTS = 100;
/** For a solution that runs out of the usual memory. */
const ROOMY = { memoryMegabytes: 512 };
const SUITE = 'suites/tests.json';

export interface Sources {
  solution: string;
  tests: string;
  starter?: string;
}

export interface Adopted {
  /** For the author. */
  report: string[];
  solution: GradedSubmission;
  starter: GradedSubmission;
}

/** A line of the rubric, whose points follow the number of its tests. */
interface Line extends Pick<RubricLine, 'id' | 'title' | 'starterMayEarn'> {
  count: number;
  cases: Case[];
}

/** Writes the manifest and the suite. Limits, once given, stay. */
type LayOut = (lines: Line[], limits?: Manifest['limits']) => void;

interface Found {
  lines: Line[];
  report: string[];
}

const EVERY_TEST: CaseOf<'tests'> = {
  id: 'tests',
  kind: 'tests',
  description: 'A hidden test',
  visibility: 'public',
};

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

async function fromTestFiles(
  draft: string,
  { language }: Code,
  sources: Sources,
  prover: Prover,
  layOut: LayOut,
): Promise<Found> {
  const projects = [sources.tests, sources.solution].flatMap(projectsAround);
  const listWithin = (limits?: Manifest['limits']): Promise<Listing> => {
    layOut([{ id: 'tests', title: 'The tests pass', count: 1, cases: [EVERY_TEST] }], limits);
    return prover.listTests(loadUnlisted(draft), language, projects);
  };
  const first = await listWithin();
  const listing = first.tests.some(({ verdict }) => verdict === 'memory-limit')
    ? await listWithin(ROOMY)
    : first;
  const files = [
    ...groupBy(
      listing.tests.filter(({ onReference }) => onReference === 'passes'),
      ({ file }) => file,
    ),
  ];
  const taken = new Set(['output']);
  const lines = files.map(([file, { length }]): Line => {
    if (files.length === 1)
      return { id: 'tests', title: 'The tests pass', count: length, cases: [EVERY_TEST] };
    const id = unique(
      slugOf(posix.parse(file).name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, '-')) ?? 'tests',
      taken,
    );
    return {
      id,
      title: `The tests of ${posix.basename(file)} pass`,
      count: length,
      cases: [{ ...EVERY_TEST, match: file }],
    };
  });
  return { lines, report: describeListing(listing) };
}

async function fromInputs(
  draft: string,
  { language }: Code,
  main: string,
  inputs: TypedInput[],
  prover: Prover,
): Promise<Found> {
  const endings = await prover.runProgram(
    loadUnlisted(draft),
    language,
    main,
    inputs.map(({ stdin }) => stdin),
  );
  const [failures, taken] = [new Array<string>(), new Set<string>()];
  const hidden = hiddenAmong(inputs.map(({ name }) => name));
  const cases = inputs.flatMap(({ name, stdin, stdout }, at): Case[] => {
    const ending = endings[at] ?? { kind: 'fault', message: 'no answer' };
    const difference =
      ending.kind === 'ended' && stdout !== undefined ? differenceInText(stdout, ending.stdout) : undefined;
    if (ending.kind === 'fault') failures.push(`${name}.in: expected it to finish, got ${ending.message}`);
    if (difference) failures.push(`${name}.in: expected ${difference.expected}, got ${difference.observed}`);
    if (ending.kind === 'fault' || difference) return [];
    const expect =
      stdout === undefined ? 'reference' : { stdout, ...(ending.exit !== 0 && { exit: ending.exit }) };
    const id = unique(slugOf(name) ?? 'input', taken);
    return [
      {
        id,
        kind: 'program',
        description: hidden.has(name) ? 'A hidden input' : name,
        visibility: hidden.has(name) ? 'hidden' : 'public',
        main,
        stdin,
        expect,
      },
    ];
  });
  const count = cases.filter((each) => 'visibility' in each && each.visibility === 'hidden').length;
  const report = [
    ...describeProof(cases.length, failures),
    `Hidden from students: ${count}. Each case's "visibility" is in ${SUITE}.`,
  ];
  const line = { id: 'output', title: 'The program prints the right output', count: cases.length, cases };
  return { lines: cases.length === 0 ? [] : [line], report };
}

/** As the names say, or else every second one, so that a table of the public answers does not pass. */
function hiddenAmong(names: readonly string[]): Set<string> {
  const secret = names.filter((name) => /hidden|secret|private/i.test(name));
  const open = names.filter((name) => /public|sample|example|visible/i.test(name));
  if (secret.length > 0) return new Set(secret);
  return new Set(names.filter((name, at) => (open.length > 0 ? !open.includes(name) : at % 2 === 1)));
}

function describingFiles(
  {
    id,
    title,
    files,
    code,
    limits,
  }: Pick<Manifest, 'id' | 'title' | 'limits'> & { files: string[]; code: Code },
  lines: readonly Line[],
): FileSet {
  const upTo = (end: number): number => lines.slice(0, end).reduce((sum, { count }) => sum + count, 0);
  const pointsUpTo = (end: number): number => roundPoints((POINTS * upTo(end)) / upTo(lines.length));
  const rubric = lines.map((line, at) => ({
    id: line.id,
    title: line.title,
    points: sumPoints([pointsUpTo(at + 1), -pointsUpTo(at)]),
    requirement: 'tests',
    scoring: 'proportional',
    starterMayEarn: line.starterMayEarn,
  }));
  const manifest = {
    formatVersion: 2,
    id,
    title,
    points: POINTS,
    languages: { [code.language]: { files } },
    ...(code.data.size > 0 && { data: [...code.data.keys()].map((name) => ({ name })) }),
    requirements: [{ id: 'tests', text: 'The code does what the tests ask.' }],
    rubric,
    limits,
    suites: [SUITE],
  };
  const suite = { formatVersion: 2, checks: lines.map((line) => ({ id: line.id, cases: line.cases })) };
  const linked = (name: string, content: object): [string, string] => [
    name,
    jsonText({ $schema: schemaLink(name, [SUITE]), ...content }),
  ];
  const handout = `# ${title}\n\nComplete ${listed(files.map((file) => `\`${file}\``))}, so that the tests pass.\n`;
  return new Map([
    linked(MANIFEST_FILE, manifest),
    linked(SUITE, suite),
    ['student-template/HANDOUT.md', handout],
  ]);
}

/** The file that starts the program: the one with a main method, or else the one that no other uses. */
function mainOf({ files }: Code, given: string): string {
  const isUsed = (file: string): boolean =>
    Object.entries(files).some(([other, text]) => other !== file && isNamedIn(text, file));
  const starting = preferring(Object.keys(files), (file) => /\bvoid\s+main\s*\(/.test(files[file] ?? ''));
  const unused = preferring(starting, (file) => !isUsed(file));
  const [main, rival] = preferring(unused, (file) => /^(main|index)$/i.test(stemOf(file)));
  if (main !== undefined && rival === undefined) return main;
  throw new InputError(
    given,
    `${listed(unused.map((file) => posix.basename(file)))} could each be the program.`,
    'Leave out all but one of them.',
  );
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

function unique(id: string, taken: Set<string>): string {
  let free = id;
  for (let number = 2; taken.has(free); number++) free = `${id}-${number}`;
  taken.add(free);
  return free;
}
