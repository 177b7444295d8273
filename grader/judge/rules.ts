import type { Violation } from '../model/results';
import type { Location } from '../model/source';
import type { Outline } from '../languages/outline';
import type { Rule } from '../assignment/schemas/manifest';

/** The first place where each zero rule is broken. */
export function findViolations(rules: readonly Rule[], outline: Outline): Violation[] {
  return rules.flatMap((rule) => {
    const location = firstBreach(rule, outline);
    return location ? [{ rule: rule.id, message: rule.message, location, waived: false }] : [];
  });
}

// A main method only tries the code out, so nothing in it breaks a rule.
function firstBreach({ forbids }: Rule, outline: Outline): Location | undefined {
  if (forbids !== 'static-methods') {
    return outline.uses.find(({ kind, member }) => kind === forbids && member !== 'main')?.location;
  }
  return outline.classes
    .filter(({ needed, provided }) => needed && !provided)
    .flatMap(({ members }) => members)
    .find(({ kind, isStatic, name }) => kind === 'method' && isStatic && name !== 'main')?.location;
}
