import { Type, type Static } from '@sinclair/typebox';
import { closed, ASSIGNMENT_HEADER, oneOf, Sentence, Slug, tagged } from '../../support/schema';
import { LANGUAGES } from '../../model/language';
import { WindowSpec } from '../../model/window';
import { byLanguage, ForbiddenByRule } from './forbidden';

const Name = Type.String({ pattern: '^[A-Za-z_$][\\w$]*$' });
const Names = Type.Array(Name);
const Points = Type.Number({ minimum: 0, maximum: 10_000 });
const RelativePath = Type.String({ pattern: '^(?![/\\\\]|[A-Za-z]:)(?!.*\\.\\.).+$' });
const TypeKind = oneOf(['number', 'string', 'boolean', 'void', 'list']);

export const MemberSpec = closed({
  name: Name,
  kind: oneOf(['constructor', 'method', 'static', 'field'], 'A constructor is named "constructor".'),
  parameters: Type.Optional(Type.Integer({ minimum: 0, description: 'How many it takes; 0 by default.' })),
  returns: Type.Optional(TypeKind),
  accepted: Type.Optional(Type.Array(Name, { description: 'Other names that cost nothing.' })),
  aliases: Type.Optional(Type.Array(Name, { description: 'Wrong names that clearly mean this member.' })),
  fedBy: Type.Optional(
    Type.String({
      description: "A method whose result to pass, should the student's version ask for one argument more.",
    }),
  ),
  optionalIn: Type.Optional(
    Type.Array(oneOf(LANGUAGES), { description: 'Languages in which it may be absent.' }),
  ),
});
export type MemberSpec = Static<typeof MemberSpec>;

export const ClassSpec = closed({
  name: Name,
  aliases: Type.Optional(Names),
  members: Type.Array(MemberSpec),
});
export type ClassSpec = Static<typeof ClassSpec>;

const Launch = tagged('kind', [
  closed({ kind: Type.Literal('web'), page: RelativePath }),
  closed({ kind: Type.Literal('console'), entry: RelativePath }),
  closed({ kind: Type.Literal('window'), entry: RelativePath }),
]);

const LanguageSpec = closed({
  files: Type.Array(RelativePath, {
    minItems: 1,
    description: 'The files that a student writes, such as src/Game.ts.',
  }),
  setAside: Type.Optional(
    Type.Array(Type.String(), {
      description: "Names of another course's provided files, ignored without penalty.",
    }),
  ),
  play: Type.Optional(Launch),
  handIn: Type.Optional(Type.String({ description: 'What `submit` writes, such as {lastname}_HW4.jar.' })),
});
export type LanguageSpec = Static<typeof LanguageSpec>;

export const Requirement = closed({
  id: Slug,
  text: Sentence,
  origin: Type.Optional(
    oneOf(['original', 'added'], '"added" marks a rule that the original handout does not state.'),
  ),
  enabled: Type.Optional(
    Type.Boolean({ description: 'false drops its cases, and any check left without one.' }),
  ),
});
export type Requirement = Static<typeof Requirement>;

export const RubricLine = closed({
  id: Slug,
  title: Type.String({
    minLength: 1,
    description: 'The wanted behaviour. It reads the same on pass and fail.',
  }),
  points: Points,
  requirement: Slug,
  hint: Type.Optional(Sentence),
  hintWhen: Type.Optional(
    Type.Array(Slug, {
      description: 'Verdicts or symptoms with which the hint is shown; "wrong-answer" by default.',
    }),
  ),
  scoring: Type.Optional(oneOf(['all', 'proportional', 'manual'], '"all" by default: every case must pass.')),
  requires: Type.Optional(Type.Array(Slug, { description: 'Checks that must all pass first.' })),
  requiresAny: Type.Optional(
    Type.Array(Slug, { description: 'Checks of which one must earn something first.' }),
  ),
  starterMayEarn: Type.Optional(Type.Boolean({ description: '`verify` lets the starter earn points here.' })),
  advisory: Type.Optional(Type.Boolean({ description: 'Reported without failing. Its points must be 0.' })),
});
export type RubricLine = Static<typeof RubricLine>;

export const Rule = closed({
  id: Slug,
  forbids: ForbiddenByRule,
  message: Sentence,
  requirement: Slug,
});
export type Rule = Static<typeof Rule>;

export const StandIn = closed(
  {
    class: Name,
    provenBy: Type.Array(Slug, { minItems: 1, description: 'The checks of this class alone.' }),
    retries: Type.Array(Slug, { minItems: 1, description: 'The checks of code that relies on it.' }),
    alternatives: Type.Optional(
      Type.Array(Slug, { description: 'Alternative solutions whose class is tried too.' }),
    ),
  },
  "When this class is broken, code that relies on it is also tried on the reference's.",
);
export type StandIn = Static<typeof StandIn>;

const Limits = closed({
  steps: Type.Integer({
    minimum: 10_000,
    maximum: 1e9,
    description: 'Loop turns and calls, for each request.',
  }),
  memoryMegabytes: Type.Integer({ minimum: 32, maximum: 1024 }),
  outputCharacters: Type.Integer({ minimum: 1000, maximum: 1e8, description: 'For each request.' }),
});
export type Limits = Static<typeof Limits>;
export const DEFAULT_LIMITS: Limits = { steps: 2_000_000, memoryMegabytes: 128, outputCharacters: 1_000_000 };

const DataSpec = closed({
  name: Type.String({
    pattern: '^[\\w.-]+$',
    description: 'Its name for students, and in the folder data/.',
  }),
  from: Type.Optional(oneOf(['english-words'], 'A file that fairmark supplies, in place of one in data/.')),
});

export const Manifest = closed({
  ...ASSIGNMENT_HEADER,
  id: Slug,
  title: Sentence,
  shortTitle: Type.Optional(
    Type.String({ minLength: 1, description: 'What a gradebook may call it, beside its id and title.' }),
  ),
  points: Type.Number({ minimum: 0, description: 'What the rubric must add up to.' }),
  plays: Type.Optional(
    Type.String({
      ...RelativePath,
      description:
        'The module that exports the plays, such as plays/index.ts, or the id of a shipped assignment.',
    }),
  ),
  languages: byLanguage(LanguageSpec),
  data: Type.Optional(Type.Array(DataSpec, { description: "Files that the students' code reads." })),
  window: Type.Optional(WindowSpec),
  interface: Type.Optional(Type.Array(ClassSpec, { description: 'By default, what the reference shows.' })),
  requirements: Type.Array(Requirement, { minItems: 1 }),
  rubric: Type.Array(RubricLine, {
    minItems: 1,
    description: 'In the order in which a student should fix things.',
  }),
  rules: Type.Optional(Type.Array(Rule, { description: 'Breaking one scores zero.' })),
  standIns: Type.Optional(Type.Array(StandIn)),
  limits: Type.Optional(Type.Partial(Limits)),
  suites: Type.Array(RelativePath, { minItems: 1 }),
});
/** An empty `interface` is one that is left to the reference. */
export type Manifest = Static<typeof Manifest> & { interface: ClassSpec[] };
