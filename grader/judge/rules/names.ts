import path from 'node:path';
import type { Assignment } from '../../assignment/assignment';
import { MANIFEST_FILE } from '../../assignment/locate';
import { stemsOf } from '../../assignment/questions';
import type { NamedInRule } from '../../assignment/schemas/forbidden';
import type { CaseOf } from '../../assignment/schemas/suite';
import type { Outline } from '../../languages/outline';
import type { Runtime } from '../../languages/runtime';
import { languageOf, type Language } from '../../model/language';
import { invalidAt, nearestTo, suggest } from '../../support/validate';
import { originOf } from '../answers/origin';
import { matcherOf, spelledOutPattern } from './library';
import { nameIn, parentIn, partsOfCall } from './places';

type Refuse = (part: string, cause: string, fix: string) => never;

/** A misspelt name would pass or fail everybody. The reference shows which classes and methods there are. */
export function refuseUnknownOwnNames(assignment: Assignment, outline: Outline): void {
  const { classes, language } = outline;
  const knownTo =
    (refuse: Refuse) =>
    (part: string, name: string, choices: string[], what: string): void => {
      if (choices.includes(name)) return;
      const cause = `names the ${what} "${name}", which the reference does not offer`;
      refuse(part, cause, suggest(name, [...new Set(choices)]));
    };
  const { interface: specs } = assignment.manifest;
  const methodsOf = (className?: string): string[] =>
    classes
      .filter(({ name }) => className === undefined || name === className)
      .flatMap(({ name, supertypes }) =>
        classes.filter((each) => each.name === name || supertypes.includes(each.name)),
      )
      .flatMap(({ members }) => members.filter(({ kind, isGetter }) => kind !== 'field' || isGetter))
      .map(({ name }) => name);

  for (const each of ruleCases(assignment)) {
    const known = knownTo(refuserOf(each, assignment));
    each.classes.forEach((className, index) => {
      known(
        `/classes/${index}`,
        className,
        [...specs.map(({ name }) => name), ...stemsOf(assignment.manifest)],
        'class',
      );
      const offered = specs.flatMap(({ name, members }) =>
        name === className ? members.map((member) => member.name) : [],
      );
      const written = (each.methods ? outline.routines : []).flatMap(({ owner, name }) =>
        owner === className && name !== '' ? name : [],
      );
      each.methods?.forEach((method, at) =>
        known(`/methods/${at}`, method, [...offered, ...written, 'main'], 'method'),
      );
    });
    each.except?.forEach((method, at) => known(`/except/${at}`, method, [...methodsOf(), 'main'], 'method'));
  }
  for (const { use, refuse } of namedUses(assignment)) {
    const called = nameIn(use.calls, language);
    if (called === undefined) continue;
    const { className, method } = partsOfCall(called);
    const known = knownTo(refuse);
    if (className !== undefined)
      known(
        '/calls',
        className,
        classes.map(({ name }) => name),
        'class',
      );
    if (method !== '*' && method !== 'constructor') known('/calls', method, methodsOf(className), 'method');
  }
}

/** The same for what may be the library's. Listing that takes seconds, so only `verify` does it. */
export async function refuseUnknownLibraryNames(
  assignment: Assignment,
  { language, classes }: Outline,
  runtime: Runtime,
): Promise<void> {
  const own = classes.flatMap(({ name, supertypes }) => [name, ...supertypes]);
  const asked = namedUses(assignment).flatMap(({ use, refuse }) =>
    libraryNamesIn(use, language, own).map((each) => ({ ...each, refuse })),
  );
  const names = asked.length > 0 && (await runtime.libraryNames?.(asked.map(({ name }) => name)));
  if (!names) return;
  for (const { name, part, refuse, isParent } of asked) {
    const covers = matcherOf({ name });
    if (names.some((each) => covers({ owners: [each], supertypes: [] }) !== undefined)) continue;
    const length = name.split('.').length;
    const alike = names.flatMap((each) => {
      const parts = each.split('.');
      return parts.slice(length - 1).map((_, at) => parts.slice(at, at + length).join('.'));
    });
    const isOwn = !isParent && own.includes(name.split('.')[0] ?? '');
    const nearest = nearestTo(name, [...new Set([...(isParent ? own : []), ...alike])]);
    const fix = isOwn
      ? `For the assignment's own methods, write { "calls": "${name.includes('.') ? name : `${name}.*`}" }.`
      : nearest === undefined
        ? "Write it as the library's manual does, with its type."
        : `Did you mean "${nearest}"?`;
    refuse(part, `names "${name}", which ${languageOf(language).name}'s library does not have`, fix);
  }
}

function libraryNamesIn(
  use: NamedInRule,
  language: Language,
  own: readonly string[],
): { name: string; part: string; isParent?: true }[] {
  const parent = parentIn(use, language);
  if (parent)
    return own.includes(parent.name)
      ? []
      : [{ name: parent.name, part: `/${parent.relation}`, isParent: true }];
  return (use[language] ?? []).flatMap((pattern, index) => {
    const { name, when = [], unless = [] } = spelledOutPattern(pattern);
    if (name === undefined) return [];
    // A package's objects may have any methods.
    const methods = name.includes(':')
      ? []
      : [...when.flat(), ...unless].map((each) => each.replace(/\/.*/, ''));
    return [name, ...methods].map((each) => ({ name: each, part: `/${language}/${index}` }));
  });
}

/** Whether any rule has a name that could be misspelt. */
export function hasRules(assignment: Assignment): boolean {
  return (
    namedUses(assignment).length > 0 || ruleCases(assignment).some((each) => each.methods ?? each.except)
  );
}

function ruleCases({ checks }: Assignment): CaseOf<'forbid' | 'require'>[] {
  return checks.flatMap(({ cases }) =>
    cases.filter((each) => each.kind === 'forbid' || each.kind === 'require'),
  );
}

function refuserOf(each: CaseOf<'forbid' | 'require'>, assignment: Assignment, within = ''): Refuse {
  return (part, cause, fix) => {
    const { file, pointer } = originOf(each, assignment);
    throw invalidAt(file, pointer + within + part, cause, fix);
  };
}

/** Every use in a case or a zero rule that names something. */
function namedUses(assignment: Assignment): { use: NamedInRule; refuse: Refuse }[] {
  const file = path.join(assignment.folders.fixtures, MANIFEST_FILE);
  const inRules = (assignment.manifest.rules ?? []).map(({ forbids }, index) => {
    const refuse: Refuse = (part, cause, fix) => {
      throw invalidAt(file, `/rules/${index}/forbids${part}`, cause, fix);
    };
    return { use: forbids, refuse };
  });
  const inCases = ruleCases(assignment).flatMap((each) =>
    each.uses.map((use, index) => ({ use, refuse: refuserOf(each, assignment, `/uses/${index}`) })),
  );
  return [...inRules, ...inCases].flatMap(({ use, refuse }) =>
    typeof use === 'object' ? { use, refuse } : [],
  );
}
