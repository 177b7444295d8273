import type { Language } from '../../model/language';
import type { ClassOutline, MemberOutline, Outline } from '../../languages/outline';
import type { ClassSpec, MemberSpec } from '../../assignment/schemas/manifest';
import { extension, matchInRounds, misspelling, sameLetters } from './match-names';
import { hasEveryWordOf, hasTellingWordOf } from './name-words';

type Test = (spec: MemberSpec, found: MemberOutline) => boolean;

// Every object has these, so a student's own version never stands for something else.
const UNIVERSAL = ['toString', 'equals', 'hashCode', 'main'];

export function takes(found: MemberOutline, count: number): boolean {
  return found.requiredParameters <= count && count <= found.parameters.length;
}

export function hasConstructorFor(found: ClassOutline, count: number): boolean {
  const constructors = found.members.filter(({ kind }) => kind === 'constructor');
  return constructors.length === 0 ? count === 0 : constructors.some((each) => takes(each, count));
}

export function isOptional(spec: MemberSpec, language: Language): boolean {
  return spec.optionalIn?.includes(language) ?? false;
}

export function hasRightName(spec: MemberSpec, found: MemberOutline): boolean {
  return found.name === spec.name || (spec.accepted ?? []).includes(found.name);
}

/** Any name that the interface lists for the member, in any letter case. */
export function hasListedName(spec: MemberSpec, found: MemberOutline): boolean {
  return otherCase(spec, found) || alias(spec, found);
}

export function matchMembers(
  spec: ClassSpec,
  found: ClassOutline,
  outline: Outline,
  language: Language,
): Map<MemberSpec, MemberOutline> {
  const names = spec.members.map(({ name }) => name);
  const isFree: Test = (wanted, member) =>
    wanted.kind !== 'constructor' &&
    !UNIVERSAL.includes(member.name) &&
    !isOptional(wanted, language) &&
    !names.includes(member.name);
  // Only a slip of spelling, such as `equal`, is taken for a member that every object has.
  const guessable: Test = (wanted, member) => isFree(wanted, member) && !UNIVERSAL.includes(wanted.name);
  const hasTellingWord: Test = ({ name }, member) =>
    hasTellingWordOf(
      name,
      names.filter((other) => other !== name),
      member.name,
    );
  // A library's class may supply the member itself, as a list does isEmpty, and no outline shows that.
  const isFullyKnown: Test = () =>
    found.supertypes.every((name) => outline.classes.some((each) => each.name === name));

  const guesses = [
    alias,
    all(isFree, misspelt),
    all(guessable, returnsAlike, extended),
    all(guessable, returnsIfWanted, reworded),
    all(guessable, returnsAlike, hasTellingWord),
    all(guessable, returnsIfWanted, extended),
    all(guessable, mayHoldList, hasTellingWord),
  ].flatMap((named) => [all(named, fits), all(named, wantsOneMore)]);

  return matchInRounds(
    spec.members,
    found.members,
    [
      ...[exact, hasRightName, otherCase].map((named) => all(named, fits)),
      ...[exact, otherCase].map((named) => all(named, wantsOneMore)),
      ...guesses.map((guess) => all(isNoHelper, guess)),
      all(otherCase, wantsFewer),
      all(hasListedName, isProperty),
      all(guessable, isFullyKnown, isNoHelper, returnsTheSame, fits),
      ...guesses,
    ],
    // Overloads share a name, and the runtime picks between them by the arguments.
    (fitting) => (new Set(fitting.map(({ name }) => name)).size === 1 ? fitting[0] : undefined),
  );
}

function all(...tests: Test[]): Test {
  return (spec, found) => tests.every((test) => test(spec, found));
}

const exact: Test = (spec, found) => found.name === spec.name;
const otherCase: Test = (spec, found) => sameLetters([spec.name, ...(spec.accepted ?? [])])(found.name);
const alias: Test = (spec, found) => sameLetters(spec.aliases ?? [])(found.name);
const misspelt: Test = (spec, found) => misspelling(spec.name)(found.name);
const extended: Test = (spec, found) => extension(spec.name)(found.name);
const reworded: Test = (spec, found) => hasEveryWordOf(spec.name, found.name);

const isNoHelper: Test = (spec, found) => found.visibility !== 'private' || spec.kind === 'field';
const isCallable: Test = (spec, found) => found.kind === 'method' && ['method', 'static'].includes(spec.kind);

const returnsTheSame: Test = (spec, found) => found.type.kind === spec.returns;
// A tokenizer, an iterator or a queue of the student's own can do a list's job.
const mayHoldList: Test = (spec, found) => spec.returns === 'list' && found.type.kind === 'class';
const returnsAlike: Test = (spec, found) =>
  spec.returns === undefined || returnsTheSame(spec, found) || found.type.kind === 'any';
const returnsIfWanted: Test = (spec, found) => returnsAlike(spec, found) || found.type.kind !== 'void';

function fits(spec: MemberSpec, found: MemberOutline): boolean {
  const isSameKind = found.kind === spec.kind || isCallable(spec, found);
  return isSameKind && (found.kind === 'field' || takes(found, spec.parameters ?? 0));
}

function wantsOneMore(spec: MemberSpec, found: MemberOutline): boolean {
  const extra = found.parameters.at(-1)?.kind;
  const canBeFed =
    extra === 'string' || (spec.fedBy !== undefined && extra !== 'number' && extra !== 'boolean');
  return isCallable(spec, found) && canBeFed && found.requiredParameters === (spec.parameters ?? 0) + 1;
}

function wantsFewer(spec: MemberSpec, found: MemberOutline): boolean {
  return isCallable(spec, found) && found.parameters.length < (spec.parameters ?? 0);
}

/** A getter or an open field that holds what the method should return, such as `size`. */
function isProperty(spec: MemberSpec, found: MemberOutline): boolean {
  const asksOnly = spec.kind === 'method' && (spec.parameters ?? 0) === 0;
  return asksOnly && found.kind === 'field' && found.visibility === 'public' && returnsTheSame(spec, found);
}
