import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Problem } from '../../../grader/model/results';
import type { DataFile } from '../../../grader/model/source';
import type { ListedTest, TestRun, TestVerdict } from '../../../grader/languages/tests';

/** By name, or the text of the only one. */
type Files = string | Record<string, string>;

interface Setting extends Partial<Omit<TestRun, 'tests'>> {
  /** What the tests run on. By default that is the reference. */
  versions?: Files[];
  author?: 'student';
  data?: DataFile[];
  ids?: string[];
  limits?: { steps: number };
}

interface Ran {
  listed: ListedTest[];
  problems: Problem[];
  runs: TestVerdict[][];
  /** For each version, each test's kind of verdict, or its kind of fault. */
  outcomes: string[][];
}

const worker = new Worker(path.join(__dirname, 'jest-files-worker.js'), {
  resourceLimits: { stackSizeMb: 16 },
});
afterAll(() => worker.terminate());

const sourcesOf = (files: Files, folder: string, only: string) =>
  Object.entries(typeof files === 'string' ? { [only]: files } : files).map(([name, text]) => ({
    path: `${folder}/${name}`,
    origin: name,
    text,
    provided: false,
  }));

export async function runJest(reference: Files, tests: Files, setting: Setting = {}): Promise<Ran> {
  const { versions = [reference], author = 'instructor', data = [], ids, ...run } = setting;
  const code = (files: Files) => sourcesOf(files, 'src', 'lab.ts');
  const against = {
    sources: code(reference),
    roots: code(reference).map(({ origin }) => origin),
    limits: { steps: 200_000, memoryMegabytes: 32, outputCharacters: 10_000 },
  };
  const request = {
    sources: sourcesOf(tests, 'tests', 'lab.test.ts'),
    files: data,
    libraries: [],
    against,
    author,
  };
  worker.postMessage({ request, versions: versions.map(code), ids, run });
  const ran: Ran = JSON.parse((await once(worker, 'message'))[0]);
  const outcomes = ran.runs.map((verdicts) =>
    verdicts.map((each) => (each.kind === 'fault' ? each.verdict : each.kind)),
  );
  return { ...ran, outcomes };
}

/** A test for each body, named by it. */
export const testsOf = (opening: string, bodies: string[]): string =>
  [opening, ...bodies.map((body) => `test(${JSON.stringify(body)}, async () => { ${body} });`)].join('\n');

/** The names of the tests with another outcome on the first version, each with its message. */
export function otherThan(kind: string, { listed, runs: [verdicts] }: Ran): string[] {
  expect(listed.length).toBeGreaterThan(0);
  return listed.flatMap(({ names }, index) => {
    const verdict = verdicts[index];
    return verdict.kind === kind
      ? []
      : [`${names.join(' ')}: ${'message' in verdict ? verdict.message : 'passed'}`];
  });
}
