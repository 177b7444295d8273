import type { LockedEdit, Problem } from '../../model/results';
import { counted, listed } from '../../support/words';
import { PASSED, wrong, type Outcome } from '../outcome';

const VERDICT_OF = { compile: 'compile-error', type: 'wrong-answer', unsupported: 'unsupported' } as const;

export function judgeTypes(problems: readonly Problem[]): Outcome {
  const [first] = problems;
  if (first === undefined) return PASSED;
  const more = problems.length > 1 ? ` (and ${counted(problems.length - 1, 'more error')})` : '';
  const evidence = {
    steps: [],
    expected: 'no compiler errors',
    observed: first.message + more,
    location: first.location,
  };
  return { kind: 'failed', verdict: VERDICT_OF[first.kind], evidence };
}

export function judgeLockedFiles(edits: readonly LockedEdit[]): Outcome {
  if (edits.length === 0) return PASSED;
  const observed = `edits to ${listed(edits.map(({ file }) => file))}`;
  return wrong({ steps: [], expected: 'the provided files as they were handed out', observed });
}
