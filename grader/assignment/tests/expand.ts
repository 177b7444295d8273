import { languageOf, LANGUAGES, type Language } from '../../model/language';
import { roundPoints } from '../../model/points';
import { InputError } from '../../support/input-error';
import { invalidAt } from '../../support/validate';
import { counted } from '../../support/words';
import type { Assignment, Check } from '../assignment';
import type { CaseOf } from '../schemas/suite';
import type { ProvenTest } from '../schemas/tests';
import { withoutHidden } from './cut';
import { currentListing, listingFile } from './files';
import { matches, nearestName } from './patterns';

/** A `tests` case, and where it is written. */
export interface Selector {
  check: string;
  each: CaseOf<'tests'>;
  file: string;
  pointer: string;
}

type Settings = Omit<NonNullable<CaseOf<'tests'>['set']>[number], 'match'>;
type Draft = Pick<Assignment, 'folders' | 'templates' | 'data' | 'tests' | 'limits' | 'checks'>;

interface Placed extends Settings {
  selector: Selector;
  test: ProvenTest;
  at: number;
}

export function fullName({ names }: Pick<ProvenTest, 'names'>): string {
  return names.join(' > ');
}

/** Turns each `tests` case into one case for each test that counts, and cuts the files that students get. */
export function withTestsExpanded(
  draft: Draft,
  selectors: readonly Selector[],
): Pick<Assignment, 'checks' | 'tests'> {
  if (selectors.length === 0) return { checks: draft.checks, tests: draft.tests };
  const listings = LANGUAGES.filter((language) => draft.tests[language]).map((language) => {
    const listing = currentListing(draft, language);
    if (listing !== undefined) return { language, listing };
    const fix = `Run: fairmark verify "${draft.folders.fixtures}"`;
    throw new InputError(listingFile(draft, language), 'it is older than the tests or the reference.', fix);
  });
  refuseIdlePatterns(
    selectors,
    listings.flatMap(({ listing }) => listing.tests),
  );

  const tests: Assignment['tests'] = {};
  const cases = new Map<string, CaseOf<'test'>[]>();
  for (const { language, listing } of listings) {
    const all = draft.tests[language]?.all ?? {};
    const placed = place(listing.tests, selectors);
    const hidden = new Set(listing.tests.keys());
    for (const { at, visibility } of placed) if (visibility === 'public') hidden.delete(at);
    const { files, kept } = withoutHidden(all, listing, hidden);
    tests[language] = { all, given: files };
    for (const check of draft.checks) {
      const own = placed.filter(({ selector }) => selector.check === check.id);
      const selector = selectors.find((each) => each.check === check.id);
      if (selector === undefined) continue;
      cases.set(check.id, [...(cases.get(check.id) ?? []), ...casesOf(check, selector, own, kept, language)]);
    }
  }
  const checks = draft.checks.map((check): Check => {
    const own = cases.get(check.id);
    return own ? { ...check, scoring: check.scoring ?? 'proportional', cases: own } : check;
  });
  return { checks, tests };
}

/** A test belongs to the first case that names it, or else to the one that names none. */
function place(tests: readonly ProvenTest[], selectors: readonly Selector[]): Placed[] {
  return tests.flatMap((test, at) => {
    const selector =
      selectors.find(({ each }) => each.match !== undefined && matches(each.match, test)) ??
      selectors.find(({ each }) => each.match === undefined);
    if (selector === undefined) {
      if (test.onReference !== 'passes') return [];
      const fix = `Add "${test.file}" to a "match", or give it a check of its own.`;
      throw new InputError(selectors[0]?.file ?? '', `no case takes the test "${fullName(test)}".`, fix);
    }
    const { visibility, hint, set = [] } = selector.each;
    const settings = set
      .filter(({ match }) => matches(match, test))
      .reduce<Settings>((earlier, later) => ({ ...earlier, ...later }), { visibility, hint });
    return { ...settings, selector, test, at };
  });
}

function casesOf(
  check: Check,
  selector: Selector,
  placed: readonly Placed[],
  kept: ReadonlySet<number>,
  language: Language,
): CaseOf<'test'>[] {
  const counting = placed.filter(({ test, points }) => test.onReference === 'passes' && points !== 0);
  const share = shareOfTheRest(check, selector, counting, language);
  const { id, description: general, requirement, hintWhen } = selector.each;
  return counting.map(({ test, at, points = share, description, hint }) => ({
    kind: 'test',
    id: `${id}-${language}-${at + 1}`,
    // The name of a test often holds its values.
    description: description ?? (kept.has(at) ? fullName(test) : general),
    visibility: kept.has(at) ? 'public' : 'hidden',
    weight: points,
    requirement,
    hint,
    hintWhen,
    language,
    test: test.id,
    name: fullName(test),
    referenceSteps: test.steps,
  }));
}

function shareOfTheRest(
  check: Check,
  { file, pointer }: Selector,
  tests: readonly Placed[],
  language: Language,
): number {
  if (tests.length === 0) {
    const cause = `has no ${languageOf(language).name} test that counts`;
    throw invalidAt(
      file,
      pointer,
      cause,
      'A test counts if the reference passes it. Mend one, or remove the check.',
    );
  }
  const stated = roundPoints(tests.reduce((sum, { points = 0 }) => sum + points, 0));
  const others = tests.filter(({ points }) => points === undefined).length;
  if (stated === 0) return 1;
  if (others > 0 ? stated < check.points : stated === check.points)
    return (check.points - stated) / Math.max(1, others);
  const rest = others > 0 ? `, which leaves nothing for its ${counted(others, 'other test')}` : '';
  throw invalidAt(
    file,
    `${pointer}/set`,
    `gives ${stated} points, but the check "${check.id}" is worth ${check.points}${rest}`,
    'Change these points, or those in assignment.json.',
  );
}

function refuseIdlePatterns(selectors: readonly Selector[], tests: readonly ProvenTest[]): void {
  const refuseIdle = (
    file: string,
    at: string,
    patterns: string | string[],
    among: readonly ProvenTest[],
  ): void => {
    const idle = [patterns].flat().find((pattern) => !among.some((test) => matches(pattern, test)));
    if (idle === undefined) return;
    const isElsewhere = tests.some((test) => matches(idle, test));
    const fix = isElsewhere
      ? 'Move it to the case that takes that test.'
      : `The nearest name is "${nearestName(idle, among)}". A * stands for any text.`;
    throw invalidAt(
      file,
      at,
      `has "${idle}", which matches no test${isElsewhere ? ' of this case' : ''}`,
      fix,
    );
  };
  for (const { each, file, pointer } of selectors) {
    if (each.match !== undefined) refuseIdle(file, `${pointer}/match`, each.match, tests);
  }
  const placed = place(tests, selectors);
  for (const selector of selectors) {
    const { each, file, pointer } = selector;
    const own = placed.filter((test) => test.selector === selector).map(({ test }) => test);
    each.set?.forEach(({ match }, index) => refuseIdle(file, `${pointer}/set/${index}/match`, match, own));
  }
}
