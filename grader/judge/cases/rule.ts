import type { RuleUse } from '../../assignment/schemas/forbidden';
import type { CaseOf } from '../../assignment/schemas/suite';
import type { Routine } from '../../languages/outline';
import type { Language } from '../../model/language';
import type { Problem } from '../../model/results';
import type { Location } from '../../model/source';
import { listed } from '../../support/words';
import { PASSED, wrong, type Failed, type Outcome } from '../outcome';
import type { Code } from '../rules/code';
import { spelledOutPattern } from '../rules/library';
import { descends, nameIn, parentIn, placesOf, WORDING, type Parent, type Place } from '../rules/places';
import { namesFor } from './design';
import { missingClass } from './members';
import { judgeTypes } from './source-facts';

type RuleCase = CaseOf<'forbid' | 'require'>;

/** A class or a method that a rule speaks of. */
interface Scope {
  /** In the student's own names. */
  title: string;
  own: Routine[];
  /** With the helpers that it reaches. */
  reached: Set<Routine>;
  location: Location | undefined;
}

export function judgeForbidden(each: CaseOf<'forbid'>, code: Code): Outcome {
  const { language } = code.outline;
  for (const use of each.uses) {
    const parent = parentIn(use, language);
    const failure = parent ? forbiddenParent(each, parent, code) : forbiddenUse(each, use, code);
    if (failure) return failure;
  }
  return PASSED;
}

function forbiddenParent({ classes }: RuleCase, parent: Parent, code: Code): Failed | undefined {
  const name = code.binding.classOf(parent.name)?.name ?? parent.name;
  const child = classes
    .flatMap((className) => code.binding.classOf(className) ?? [])
    .find((found) => descends(found, { ...parent, name }, code.outline));
  return (
    child && failed(`${child.name} not to ${verbOf(parent)} ${name}`, 'a class that does', child.location)
  );
}

function forbiddenUse(each: RuleCase, use: RuleUse, code: Code): Failed | undefined {
  const places = placesOf(use, code, 'forbid');
  for (const { title, own, reached } of places.length > 0 ? scopesOf(each, code) : []) {
    const place = firstAmong(places, new Set(own), code) ?? firstAmong(places, reached, code);
    if (place === undefined) continue;
    const holder = code.routine(place.routine);
    const where =
      holder?.name && !own.includes(holder) ? `, in ${holder.name}, which ${title} relies on` : '';
    const { language } = code.outline;
    // A regular expression, or a condition on the calls, would only puzzle a beginner.
    const isPlain =
      typeof use === 'string' || (use[language] ?? []).every((each) => typeof each === 'string');
    const name = isPlain ? wordsFor(use, language) : 'forbidden part of the library';
    return failed(`no ${name.replace(/^an? /, '')} in ${title}`, place.what + where, place.location);
  }
  return undefined;
}

export function judgeRequired(each: CaseOf<'require'>, code: Code, problems: readonly Problem[]): Outcome {
  const absent = each.classes.find(
    (name) => !code.binding.classOf(name) && code.writtenIn(name).length === 0,
  );
  const failure =
    absent === undefined
      ? each.uses.flatMap((use) => lacking(each, use, code) ?? [])[0]
      : missingClass(absent);
  if (failure === undefined) return PASSED;
  // What does not compile cannot be read, and may well make the use.
  const unread = problems.filter(({ kind }) => kind !== 'type');
  return unread.length > 0 ? judgeTypes(unread) : failure;
}

function lacking(each: RuleCase, use: RuleUse, code: Code): Failed | undefined {
  const { language } = code.outline;
  const parent = parentIn(use, language);
  if (parent) return each.classes.flatMap((name) => lackingParent(name, parent, code) ?? [])[0];
  // A use that is named only for other languages asks nothing of this one.
  const wanted = wordsFor(use, language);
  if (wanted === '') return undefined;

  const places = placesOf(use, code, 'require');
  const scope = scopesOf(each, code).find(({ reached }) => !firstAmong(places, reached, code));
  if (scope === undefined) return undefined;
  const expected = `${wanted} in ${scope.title}${use === 'recursion' ? ' (a method that calls itself)' : ''}`;
  if (scope.own.length === 0 && each.methods)
    return failed(expected, 'no such method with a body', scope.location);
  const [elsewhere] = places;
  const name = code.routine(elsewhere?.routine)?.name;
  const observed =
    elsewhere && name
      ? `none there; ${name} has it (${elsewhere.location.file}, line ${elsewhere.location.line}), but is not called from there`
      : 'none there, or in anything that it calls';
  return failed(expected, observed, scope.location);
}

function lackingParent(className: string, parent: Parent, { binding, outline }: Code): Failed | undefined {
  const found = binding.classOf(className);
  if (found === undefined) return failed(`a class ${className}`, 'none', undefined);
  const names = namesFor(parent.name, className, binding);
  if (names.some((name) => descends(found, { ...parent, name }, outline))) return undefined;
  const observed = found.supertypes.includes(parent.name)
    ? 'a class that only implements it'
    : 'a class that does not';
  return failed(`${found.name} to ${verbOf(parent)} ${parent.name}`, observed, found.location);
}

function scopesOf({ kind, classes, methods, except = [] }: RuleCase, code: Code): Scope[] {
  const { binding } = code;
  const excepted = except.flatMap((method) => code.namesOf(method));
  const isLeftOut = ({ name, member, id }: Routine): boolean =>
    excepted.includes(name) || code.isExempt({ member, routine: id });
  return classes.flatMap((className): Scope[] => {
    const found = binding.classOf(className);
    const title = found?.name ?? className;
    if (methods === undefined) {
      // Code that never runs can break a rule, but cannot meet one.
      const live = kind === 'require' ? code.live() : undefined;
      const own = code.writtenIn(className).filter((each) => !isLeftOut(each) && (live?.has(each) ?? true));
      // The assignment's other classes are no helpers: the rule would have listed them.
      const stop = (each: Routine): boolean =>
        isLeftOut(each) || binding.classCalled(each.owner)?.found.kind === 'class';
      const location = found?.location ?? own[0]?.location;
      return [{ title, own, reached: code.reach(own, stop), location }];
    }
    return methods.flatMap((method) => {
      const bodies = code.bodiesOf(className, method);
      return (bodies.length > 0 ? bodies : [[]]).map((own) => ({
        title: `${title}.${binding.memberOf(className, method)?.name ?? method}`,
        own,
        reached: code.reach(own, isLeftOut),
        location: (own.find(({ name }) => name !== '') ?? own[0] ?? found)?.location,
      }));
    });
  });
}

function firstAmong(places: readonly Place[], routines: ReadonlySet<Routine>, code: Code): Place | undefined {
  return places.find((place) => {
    const routine = code.routine(place.routine);
    return routine !== undefined && routines.has(routine);
  });
}

/** Empty where the use is named only for other languages. */
function wordsFor(use: RuleUse, language: Language): string {
  if (typeof use === 'string') return WORDING[use];
  const called = nameIn(use.calls, language);
  if (called !== undefined) return `a call of ${called.replace(/(.*)\.\*/, 'a method of $1')}`;
  const names = (use[language] ?? [])
    .map(spelledOutPattern)
    .map(({ name, matches }) => name ?? `/${matches}/`);
  return names.length > 0 ? `a use of ${listed(names, 'or')}` : '';
}

function verbOf({ relation }: Parent): string {
  return relation === 'extends' ? 'extend' : 'implement';
}

function failed(expected: string, observed: string, location: Location | undefined): Failed {
  return wrong({ steps: [], expected, observed, ...(location && { location }) });
}
