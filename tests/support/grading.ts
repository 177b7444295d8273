import fs from 'node:fs';
import path from 'node:path';
import type { GradedSubmission, Results, SubmissionResult } from '../../grader/model/results';
import { fairmark, ROOT, type Finished, type RunOptions } from './cli';
import { readTree, tempFolder, type Tree } from './folders';

/** The smallest assignment there is: a Counter worth 10 points. */
export const COUNTER = path.join(ROOT, 'examples', 'counter');

/** Its reference, with each pair of texts replaced. */
export function counter(...edits: [string, string][]): Record<string, string> {
  const source = readTree(path.join(COUNTER, 'reference', 'typescript'))['src/Counter.ts'];
  return {
    'src/Counter.ts': edits.reduce((text, [find, replace]) => text.replaceAll(find, replace), source),
  };
}

export interface Graded extends Finished {
  out: string;
  results: Results;
  scores: Record<string, number | null>;
  of(id: string): SubmissionResult;
  graded(id: string): GradedSubmission;
}

/** Runs `fairmark grade` on a folder, or on a tree written to one. `args` must hold -a. */
export async function grade(
  submissions: Tree | string,
  args: string[],
  options: RunOptions & { out?: string } = {},
): Promise<Graded> {
  const { out = path.join(tempFolder(), 'out') } = options;
  const folder = typeof submissions === 'string' ? submissions : tempFolder(submissions);
  const finished = await fairmark(['grade', folder, '--out', out, ...args], options);
  if (finished.code !== 0)
    throw new Error(`grade exited with ${finished.code}:\n${finished.stderr}${finished.stdout}`);

  const results: Results = JSON.parse(fs.readFileSync(path.join(out, 'results.json'), 'utf8'));
  const of = (id: string) => {
    const found = results.submissions.find((each) => each.id === id);
    if (!found) throw new Error(`No ${id} among ${results.submissions.map((each) => each.id)}`);
    return found;
  };
  const graded = (id: string) => {
    const found = of(id);
    if (found.status !== 'graded') throw new Error(`${id} is ${found.status}: ${found.reason}`);
    return found;
  };
  const scores = Object.fromEntries(results.submissions.map(({ id, score }) => [id, score]));
  return { ...finished, out, results, scores, of, graded };
}
