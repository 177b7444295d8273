import type { Language } from '../../model/language';
import type { ClassOutline, MemberOutline } from '../../runtimes/outline';
import type { ClassSpec, MemberSpec } from '../../suite/schemas/manifest';
import { extension, matchInRounds, misspelling, sameLetters } from './match-names';

type Test = (spec: MemberSpec, found: MemberOutline) => boolean;

// Every object has these, so a student's own version never stands for something else.
const UNIVERSAL = ['toString', 'equals', 'hashCode', 'main'];

export function takes(found: MemberOutline, count: number): boolean {
  return found.requiredParameters <= count && count <= found.parameters.length;
}

export function isOptional(spec: MemberSpec, language: Language): boolean {
  return spec.optionalIn?.includes(language) ?? false;
}

export function hasRightName(spec: MemberSpec, found: MemberOutline): boolean {
  return found.name === spec.name || (spec.accepted ?? []).includes(found.name);
}

export function matchMembers(
  spec: ClassSpec,
  found: ClassOutline,
  language: Language,
): Map<MemberSpec, MemberOutline> {
  const exact: Test = (wanted, member) => member.name === wanted.name;
  const otherCase: Test = (wanted, member) =>
    sameLetters([wanted.name, ...(wanted.accepted ?? [])])(member.name);
  const alias: Test = (wanted, member) => sameLetters(wanted.aliases ?? [])(member.name);
  const guessable: Test = (wanted, member) =>
    wanted.kind !== 'constructor' &&
    !UNIVERSAL.includes(wanted.name) &&
    !UNIVERSAL.includes(member.name) &&
    !isOptional(wanted, language) &&
    !spec.members.some(({ name }) => name === member.name);
  const misspelt: Test = (wanted, member) =>
    guessable(wanted, member) && misspelling(wanted.name)(member.name);
  const extended: Test = (wanted, member) =>
    guessable(wanted, member) && returnsAlike(wanted, member) && extension(wanted.name)(member.name);
  const onlyOfItsShape: Test = (wanted, member) =>
    guessable(wanted, member) &&
    (member.visibility !== 'private' || wanted.kind === 'field') &&
    wanted.returns === member.type.kind;

  const rounds = [
    ...[exact, hasRightName, otherCase].map((named) => both(named, fits)),
    ...[exact, otherCase].map((named) => both(named, wantsOneMore)),
    ...[alias, misspelt, extended].flatMap((named) => [both(named, fits), both(named, wantsOneMore)]),
    both(otherCase, wantsFewer),
    both(onlyOfItsShape, fits),
  ];
  const sameKind: Test = (wanted, member) =>
    member.kind === (wanted.kind === 'static' ? 'method' : wanted.kind);
  return matchInRounds(
    spec.members,
    found.members,
    rounds.map((round) => both(sameKind, round)),
    // Overloads share a name, and the runtime picks between them by the arguments.
    (fitting) => (new Set(fitting.map(({ name }) => name)).size === 1 ? fitting[0] : undefined),
  );
}

function both(first: Test, second: Test): Test {
  return (spec, found) => first(spec, found) && second(spec, found);
}

function fits(spec: MemberSpec, found: MemberOutline): boolean {
  return found.kind === 'field' || takes(found, spec.parameters ?? 0);
}

function wantsOneMore(spec: MemberSpec, found: MemberOutline): boolean {
  const extra = found.parameters.at(-1)?.kind;
  const canBeFed =
    extra === 'string' || (spec.fedBy !== undefined && extra !== 'number' && extra !== 'boolean');
  return found.kind === 'method' && canBeFed && found.requiredParameters === (spec.parameters ?? 0) + 1;
}

function wantsFewer(spec: MemberSpec, found: MemberOutline): boolean {
  return found.kind === 'method' && found.parameters.length < (spec.parameters ?? 0);
}

function returnsAlike(spec: MemberSpec, found: MemberOutline): boolean {
  return spec.returns === undefined || found.type.kind === spec.returns || found.type.kind === 'any';
}
