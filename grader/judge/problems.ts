import type { CaseRunner } from './case-runner';
import type { Problem } from '../model/results';

import { locate, type SourceFile } from '../model/source';

interface Sources {
  sources: SourceFile[];
  notUtf8?: string[];
}

const ENCODING =
  'The likely cause is the encoding: this file is not saved as UTF-8, so the letters here were misread. Save it as UTF-8.';

/** What the compiler found, and anything that the code needed while it ran and the sandbox lacks. */
export function problemsOf({ program, gap }: CaseRunner, handedIn: Sources): Problem[] {
  const misread = program.problems.find((problem) => isNearMisreadText(problem, handedIn));
  const problems = program.problems.map((problem) =>
    problem === misread ? { ...problem, message: `${problem.message}\n${ENCODING}` } : problem,
  );
  const own = handedIn.sources.find(({ provided }) => !provided);
  const location = gap?.location ?? (own && locate(own, 1));
  if (gap === undefined || location === undefined || problems.some(({ kind }) => kind === 'unsupported'))
    return problems;
  return [...problems, { kind: 'unsupported', message: gap.message, location }];
}

// An accent in a comment far from a missing semicolon is not its cause.
function isNearMisreadText({ kind, location }: Problem, { sources, notUtf8 = [] }: Sources): boolean {
  if (kind !== 'compile' || !notUtf8.includes(location.file)) return false;
  const lines = sources.find(({ origin }) => origin === location.file)?.text.split('\n') ?? [];
  return lines.slice(Math.max(0, location.line - 2), location.line).some((line) => /\P{ASCII}/u.test(line));
}
