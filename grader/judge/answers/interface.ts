import { posix } from 'node:path';
import type { Assignment } from '../../assignment/assignment';
import { stepsOf } from '../../assignment/questions';
import type { ClassSpec, MemberSpec } from '../../assignment/schemas/manifest';
import type { Case } from '../../assignment/schemas/suite';
import { wordsIn } from '../../languages/authoring';
import type { ClassOutline, MemberOutline, Outline } from '../../languages/outline';
import type { Language } from '../../model/language';
import { groupBy } from '../../support/group-by';
import { invalidAt, suggest } from '../../support/validate';
import { namedClasses } from '../program-builder';
import { originOf } from './origin';

const RETURNED = ['number', 'string', 'boolean', 'void', 'list'] as const;

/** What students must write, going by the reference: its classes that they are asked for, and what those offer. */
export function interfaceOf({ classes, language }: Outline, assignment: Assignment): ClassSpec[] {
  const files = assignment.manifest.languages[language]?.files ?? [];
  const names = [...namedClasses(assignment), ...files.map((file) => posix.parse(file).name)];
  const tested = wordsOfTests(assignment, language);
  const asked = classes.filter(
    ({ name, provided }) => !provided && (names.includes(name) || tested.has(name)),
  );
  const specs = [...groupBy(asked, ({ name }) => name)].map(([name, namesakes]) => {
    const found = namesakes.find(({ kind }) => kind !== 'module') ?? namesakes[0];
    return { name, members: found ? offeredBy(found, assignment, language).map(specOf) : [] };
  });
  for (const each of assignment.checks.flatMap(({ cases }) => cases))
    refuseUnknownNames(each, specs, assignment);
  return specs;
}

/** Loading cannot check these names without an interface, and a misspelt one would pass or fail everybody. */
function refuseUnknownNames(each: Case, specs: readonly ClassSpec[], assignment: Assignment): void {
  const known = (part: string, names: string[], choices: string[], what: string): void => {
    const unknown = names.find((name) => !choices.includes(name));
    if (unknown === undefined) return;
    const { file, pointer } = originOf(each, assignment);
    const cause = `names the ${what} "${unknown}", which the reference does not offer`;
    throw invalidAt(file, `${pointer}/${part}`, cause, suggest(unknown, choices));
  };
  const classes = specs.map(({ name }) => name);
  if (each.kind !== 'members' && each.kind !== 'design' && each.kind !== 'header') return;
  known('class', [each.class], classes, 'class');
  const members = specs.flatMap(({ name, members: all }) => (name === each.class ? all : []));
  if (each.kind === 'members')
    known(
      'members',
      each.members ?? [],
      members.map(({ name }) => name),
      'member',
    );
}

/**
 * The members that other classes can use. A reference may leave a helper open, so where the starter declares some of
 * them, those that neither it nor a case names are left out.
 */
export function offeredBy(found: ClassOutline, assignment: Assignment, language: Language): MemberOutline[] {
  const cases = assignment.checks.flatMap((check) => check.cases);
  const inCases = [
    ...stepsOf(cases).map((step) => ('method' in step ? step.method : step.do === 'read' ? step.field : '')),
    ...cases.flatMap((each) => (each.kind === 'members' ? (each.members ?? []) : [])),
  ];
  const starter = new Set(assignment.templates[language]?.flatMap(({ text }) => text.match(/[\w$]+/g) ?? []));
  const tested = wordsOfTests(assignment, language);
  const open = found.members.filter(({ visibility, name }) => visibility !== 'private' && name !== 'main');
  const isSketched = open.some(({ name, kind }) => kind === 'method' && starter.has(name));
  return open.filter(({ name, kind, visibility, isStatic }) => {
    if (inCases.includes(name) || (kind === 'method' && tested.has(name))) return true;
    if (kind === 'constructor') return visibility !== 'protected';
    if (kind === 'field' && isStatic) return false;
    return isSketched ? starter.has(name) && visibility !== 'protected' : visibility === 'public';
  });
}

function wordsOfTests({ tests }: Assignment, language: Language): Set<string> {
  return wordsIn(Object.values(tests[language]?.all ?? {}).join('\n'));
}

function specOf({ name, kind, isStatic, parameters, type }: MemberOutline): MemberSpec {
  const returns = kind === 'constructor' ? undefined : RETURNED.find((each) => each === type.kind);
  return {
    name,
    kind: kind === 'method' && isStatic ? 'static' : kind,
    ...(parameters.length > 0 && { parameters: parameters.length }),
    ...(returns && { returns }),
  };
}
