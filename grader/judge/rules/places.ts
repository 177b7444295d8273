import type { LibraryPattern, NamedInRule, RuleUse, RuleWord } from '../../assignment/schemas/forbidden';
import type { Rule } from '../../assignment/schemas/manifest';
import type { Call, ClassOutline, Construct, Holder, Outline, Routine } from '../../languages/outline';
import type { Language } from '../../model/language';
import type { Violation } from '../../model/results';
import type { Location } from '../../model/source';
import { mayRun, type Code } from './code';
import { matcherOf, spelledOutPattern, usesOf, type NamedUse } from './library';

/** Where the code uses something. `what` reads on from "got". */
export interface Place extends Holder {
  what: string;
}

/** What may or may not be a use counts in the student's favour: where it is required, and not where it is forbidden. */
export type Purpose = 'forbid' | 'require';

export const WORDING: Record<RuleWord, string> = {
  'console-input': 'console input',
  'console-output': 'console output',
  'code-evaluation': 'code evaluation',
  recursion: 'recursion',
  loop: 'a loop',
  for: 'a for loop',
  'for-each': 'a for-each loop',
  while: 'a while loop',
  'do-while': 'a do-while loop',
  'nested-loop': 'a loop inside a loop',
  break: 'a break out of a loop',
  continue: 'a continue statement',
  if: 'an if statement',
  ternary: 'a ? : expression',
  switch: 'a switch',
  lambda: 'a lambda',
  try: 'a try statement',
  throw: 'a throw statement',
  instanceof: 'an instanceof test',
};
const LOOPS: Construct[] = ['for', 'for-each', 'while', 'do-while'];

/** The first place where each zero rule is broken. */
export function findViolations(rules: readonly Rule[], code: Code): Violation[] {
  return rules.flatMap(({ id, forbids, message }) => {
    const location = firstBreach(forbids, code);
    return location ? [{ rule: id, message, location, waived: false }] : [];
  });
}

function firstBreach(forbids: Rule['forbids'], code: Code): Location | undefined {
  const { classes, language } = code.outline;
  const own = classes.filter(({ needed, provided }) => needed && !provided);
  if (forbids === 'static-methods') {
    return own
      .flatMap(({ members }) => members)
      .find(({ kind, isStatic, name }) => kind === 'method' && isStatic && name !== 'main')?.location;
  }
  const parent = parentIn(forbids, language);
  if (parent === undefined) return placesOf(forbids, code, 'forbid')[0]?.location;
  const name = code.binding.classOf(parent.name)?.name ?? parent.name;
  return own.find((each) => descends(each, { ...parent, name }, code.outline))?.location;
}

export interface Parent {
  relation: 'extends' | 'implements';
  name: string;
}

export function nameIn(name: NamedInRule['calls'], language: Language): string | undefined {
  return typeof name === 'object' ? name[language] : name;
}

export function parentIn(use: RuleUse, language: Language): Parent | undefined {
  if (typeof use === 'string') return undefined;
  const relation = use.extends === undefined ? 'implements' : 'extends';
  const name = nameIn(use[relation], language);
  return name === undefined ? undefined : { relation, name };
}

export function descends(child: ClassOutline, { relation, name }: Parent, { classes }: Outline): boolean {
  // An outline may not see past a nested class.
  const above = new Set(child.supertypes);
  for (const each of above)
    classes.find((found) => found.name === each)?.supertypes.forEach((next) => above.add(next));
  if (!above.has(name)) return false;
  const isInterface = classes.find((each) => each.name === name)?.kind === 'interface';
  const isImplemented = (isInterface && child.kind !== 'interface') || child.onlyImplemented?.includes(name);
  return relation === 'implements' || isImplemented !== true;
}

/** Every place where the code makes a use, but for those in a main method that never runs. */
export function placesOf(use: RuleUse, code: Code, purpose: Purpose): Place[] {
  return allPlaces(use, code, purpose).filter((place) => !code.isExempt(place));
}

function allPlaces(use: RuleUse, code: Code, purpose: Purpose): Place[] {
  const { outline } = code;
  const used = (each: Place): Place => ({ ...each, what: `a use of ${each.what}` });
  if (typeof use === 'object') {
    const called = nameIn(use.calls, outline.language);
    return called === undefined
      ? libraryUses(use[outline.language] ?? [], code, purpose).map(used)
      : callsOf(called, code);
  }
  if (use === 'recursion') return recursiveCalls(code, purpose);
  if (use === 'console-input' || use === 'console-output' || use === 'code-evaluation')
    return outline.uses.filter(({ kind }) => kind === use).map(used);
  return outline.routines.flatMap((routine) =>
    routine.constructs
      .filter(({ kind }) => kind === use || (use === 'loop' && LOOPS.includes(kind)))
      .map(({ kind, location }) => placeIn(routine, location, WORDING[kind])),
  );
}

function libraryUses(patterns: readonly LibraryPattern[], code: Code, purpose: Purpose): NamedUse[] {
  const isMeant = ({ doubt, name }: NamedUse): boolean => {
    if (doubt === undefined) return true;
    const given = code.givenTo(doubt.parameters);
    if (given.length > 0) return given.includes(doubt.kind);
    const isCovered = (owners: string[]): boolean =>
      patterns.some(
        (each) => matcherOf(spelledOutPattern(each))({ owners, name, supertypes: [] }) !== undefined,
      );
    return purpose === 'require' || doubt.rivals.every(isCovered);
  };
  return patterns.flatMap((pattern) => usesOf(pattern, code.outline.libraryUses)).filter(isMeant);
}

/** radius, Circle.radius or Circle.* */
export function partsOfCall(called: string): { className: string | undefined; method: string } {
  const [method = '', className] = called.split('.').reverse();
  return { className, method };
}

function callsOf(called: string, code: Code): Place[] {
  const { className, method } = partsOfCall(called);
  const owner = className && (code.binding.classOf(className)?.name ?? className);
  const names = code.namesOf(method, className);
  const isMeant = ({ owners, name }: Call): boolean =>
    (owner === undefined || owners.includes(owner)) && (method === '*' || names.includes(name));
  return code.outline.routines.flatMap((routine) =>
    routine.calls
      .filter(isMeant)
      .map(({ name, location }) => placeIn(routine, location, `a call of ${name}`)),
  );
}

function recursiveCalls(code: Code, purpose: Purpose): Place[] {
  // An initialiser that makes an object of its own class, as a constant does, runs once.
  const leadsTo = (call: Call): string[] =>
    mayRun(purpose === 'require' && call.name !== 'constructor' ? call : { ...call, others: [] });
  const reached = new Map(
    code.outline.routines.map((each) => [each.id, code.reach([each], undefined, leadsTo)]),
  );
  return code.outline.routines.flatMap((routine) =>
    routine.calls.flatMap((call) => {
      const next = leadsTo(call).find((id) => reached.get(id)?.has(routine));
      if (next === undefined) return [];
      const what = next === routine.id ? 'itself' : `${call.name}, which leads back to it`;
      return placeIn(routine, call.location, `${routine.name} calling ${what}`);
    }),
  );
}

function placeIn({ className, member, id }: Routine, location: Location, what: string): Place {
  return { className, member, routine: id, location, what };
}
