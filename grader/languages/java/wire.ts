import { Type, type Static, type TSchema, type TUnsafe } from '@sinclair/typebox';
import { FAULT_VERDICTS } from '../../model/verdict';
import { closed, oneOf, tagged } from '../../support/schema';
import { CONSTRUCTS, TYPE_KINDS, USE_KINDS } from '../outline';
import { WindowChanges } from './tiles';

const [Text, Flag, Count] = [Type.String(), Type.Boolean(), Type.Integer({ minimum: 0 })];
const TextOrNull = Type.Union([Text, Type.Null()]);

/** A recursive schema may appear only once, so it stands under `definitions` and is referred to. */
function referTo<T extends TSchema>(schema: T): TUnsafe<Static<T>> {
  return Type.Unsafe<Static<T>>({ $ref: schema.$id });
}

/** `file` counts the sources of the compile request. */
export const Place = closed({ file: Count, line: Count });
export type Place = Static<typeof Place>;

const TypeOutline = Type.Recursive((Self) =>
  closed({ kind: oneOf(TYPE_KINDS), text: Text, element: Type.Optional(Self) }),
);

const Member = closed({
  name: Text,
  kind: oneOf(['constructor', 'method', 'field']),
  isStatic: Flag,
  visibility: oneOf(['public', 'protected', 'package', 'private']),
  parameters: Type.Array(referTo(TypeOutline)),
  type: referTo(TypeOutline),
  requiredParameters: Count,
  doc: TextOrNull,
  inheritsDoc: Flag,
  declaredIn: Text,
  location: Place,
});

const Class = closed({
  name: Text,
  kind: oneOf(['class', 'interface', 'enum']),
  isPublic: Flag,
  provided: Flag,
  needed: Flag,
  typeParameters: Count,
  supertypes: Type.Array(Text),
  header: Text,
  doc: TextOrNull,
  members: Type.Array(Member),
  location: Place,
});

const PLACED = { className: Text, member: Type.Optional(Text), location: Place };
const HOLDER = { ...PLACED, routine: Text };

const Routine = closed({
  id: Text,
  owner: Text,
  name: Text,
  parameters: Count,
  isImplicit: Flag,
  calls: Type.Array(
    closed({
      owners: Type.Array(Text),
      name: Text,
      target: Type.Optional(Text),
      others: Type.Array(Text),
      location: Place,
    }),
  ),
  constructs: Type.Array(closed({ kind: oneOf(CONSTRUCTS), location: Place })),
  ...PLACED,
});

export const LibraryReply = closed({ names: Type.Array(Text) });

const NeededFile = closed({
  file: Count,
  errors: Type.Array(closed({ kind: oneOf(['compile', 'unsupported']), message: Text, location: Place })),
  uses: Type.Array(closed({ kind: oneOf(USE_KINDS), what: Text, ...HOLDER })),
  libraryUses: Type.Array(
    closed({
      owners: Type.Array(Text),
      supertypes: Type.Array(Text),
      name: Type.Optional(Text),
      call: Type.Optional(closed({ arguments: Count, object: Count })),
      ...HOLDER,
    }),
  ),
  routines: Type.Array(Routine),
  skipsMain: Flag,
  misplacedClass: Type.Optional(Text),
  refusal: Type.Optional(closed({ danger: Text, what: Text, location: Place })),
  blockedBy: Type.Optional(Count),
});
export type NeededFile = Static<typeof NeededFile>;

const Built = closed({
  kind: Type.Literal('built'),
  outline: Type.Array(Class),
  files: Type.Array(NeededFile),
  classes: Type.Array(closed({ name: Text, file: Count, provided: Flag, hasStaticState: Flag, bytes: Text })),
  usesSwing: Flag,
});
export type Built = Static<typeof Built>;

export const CompileReply = {
  ...tagged('kind', [Built, closed({ kind: Type.Literal('too-complex') })]),
  definitions: { TypeOutline },
};

const Value = Type.Recursive((Self) =>
  Type.Union([
    Text,
    Type.Number(),
    Flag,
    Type.Null(),
    Type.Array(Self),
    tagged('tag', [
      closed({
        tag: Type.Literal('object'),
        handle: Count,
        className: Text,
        text: TextOrNull,
        fields: Type.Optional(Type.Array(Self)),
        properties: Type.Optional(Type.Array(Type.Tuple([Text, Self]))),
        items: Type.Optional(Type.Array(Self)),
      }),
      closed({ tag: Type.Literal('integer'), digits: Text }),
      closed({ tag: Type.Literal('set'), items: Type.Array(Self) }),
      closed({ tag: Type.Literal('map'), entries: Type.Array(Type.Tuple([Self, Self])) }),
      closed({ tag: Type.Literal('enum'), className: Text, name: Text }),
    ]),
    closed({ tag: oneOf(['undefined', 'NaN', 'Infinity', '-Infinity']) }),
  ]),
);

const pauses = Type.Optional(Type.Array(WindowChanges));

const effects = {
  printed: Type.Optional(Text),
  dialogue: Type.Optional(Type.Array(closed({ stream: oneOf(['out', 'err', 'in']), text: Text }))),
  files: Type.Optional(Type.Array(closed({ path: Text, text: Text }))),
  steps: Type.Optional(Count),
};

const WireAnswer = tagged('kind', [
  closed({
    kind: Type.Literal('value'),
    value: referTo(Value),
    watched: Type.Optional(
      Type.Array(closed({ method: Text, args: Type.Array(referTo(Value)), result: referTo(Value) })),
    ),
    texts: Type.Optional(Type.Array(Text)),
    argsAfter: Type.Optional(Type.Array(referTo(Value))),
    ...effects,
    pauses,
  }),
  closed({ kind: Type.Literal('snapshot'), tiles: WindowChanges }),
  closed({
    kind: Type.Literal('fault'),
    verdict: oneOf(FAULT_VERDICTS),
    message: Text,
    location: Type.Optional(Place),
    thrown: Type.Optional(closed({ types: Type.Array(Text), message: Text })),
    written: Type.Optional(Text),
    ...effects,
    pauses,
  }),
]);
export type WireAnswer = Static<typeof WireAnswer>;

export const RunReply = {
  ...closed({ answers: Type.Array(WireAnswer), output: Text, ended: Flag, spent: Flag }),
  definitions: { Value },
};
