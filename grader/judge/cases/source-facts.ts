import type { LockedEdit, Problem } from '../../model/results';
import type { CaseOf } from '../../assignment/schemas/suite';
import { counted, listed } from '../../support/words';
import { PASSED, wrong, type Outcome } from '../outcome';
import type { Subject } from '../play';
import { breachesOf } from '../rules';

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

export function judgeForbidden({ classes, uses }: CaseOf<'forbid'>, subject: Subject): Outcome {
  const names = classes.map((name) => subject.classOf(name)?.name ?? name);
  for (const forbidden of uses) {
    const use = breachesOf(forbidden, subject.outline).find(({ className }) => names.includes(className));
    if (use === undefined) continue;
    const kind =
      typeof forbidden === 'string' ? forbidden.replace('-', ' ') : 'forbidden part of the library';
    const expected = `no ${kind} in ${use.className}`;
    return wrong({ steps: [], expected, observed: `a use of ${use.what}`, location: use.location });
  }
  return PASSED;
}
