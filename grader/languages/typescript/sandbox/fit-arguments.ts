// Types are gone by the time that code runs, so the host works out from them how each argument is to be built.
import ts from 'typescript';
import type { TypeOutline } from '../../outline';
import type { Argument, Request } from '../../protocol';
import {
  builtInName,
  enumMemberOf,
  fieldOf,
  fieldType,
  isMap,
  itemType,
  partsOf,
  type DeclaredTypes,
} from '../compiler/declared-types';
import type { Recipe } from '../guest/arguments';
import type { FittedRequest } from '../guest/requests';
import { TYPED_ARRAYS } from '../guest/wire';

type Entries = [string, Argument][];

const { TypeFlags } = ts;
const OPEN = TypeFlags.Any | TypeFlags.Unknown;
const AS_IT_IS = OPEN | TypeFlags.String | TypeFlags.Number | TypeFlags.BooleanLike | TypeFlags.Null;
const INTEGER = /^-?\d+$/;

export class ArgumentFitter {
  private readonly checker: ts.TypeChecker;
  private readonly plain = new Map<string, boolean>();

  constructor(private readonly types: DeclaredTypes) {
    this.checker = types.checker;
  }

  /** Which class a call reaches is known only to the guest, so the request gets arguments for each that it might. */
  fit(request: Request): FittedRequest {
    if (request.op !== 'call' && request.op !== 'call-static' && request.op !== 'construct') return request;
    const { args, signature } = request;
    const member = request.op === 'construct' ? 'constructor' : request.method;
    if (args.length === 0 || (signature === undefined && this.needsNothing(member) && !holdsInteger(args)))
      return request;

    const fitted = [...this.types.signaturesOf(member)].flatMap(
      ([owner, overloads]): [string, Recipe[]][] => {
        if (request.op !== 'call' && owner !== request.className) return [];
        const recipes = args.map((argument, index) => {
          const parts = partsOf(
            this.checker,
            overloads.map((overload) => this.parameterType(overload, index)),
          );
          const isOpen = parts.every((part) => this.isOpen(part));
          return isOpen ? byOutline(argument, signature?.[index]) : this.recipeFor(argument, parts);
        });
        return recipes.some((recipe, index) => recipe !== args[index]) ? [[owner, recipes]] : [];
      },
    );
    // Parsing the signature would only cost the guest time.
    return { ...request, signature: undefined, ...(fitted.length > 0 && { fitted }) };
  }

  private needsNothing(member: string): boolean {
    const known =
      this.plain.get(member) ??
      [...this.types.signaturesOf(member).values()]
        .flat()
        .every(({ parameters }) =>
          parameters.every((each) => this.takesAsItIs(this.checker.getTypeOfSymbol(each))),
        );
    this.plain.set(member, known);
    return known;
  }

  private takesAsItIs(type: ts.Type | undefined, depth = 0): boolean {
    return partsOf(this.checker, [type]).every(
      (part) =>
        part.flags & AS_IT_IS ||
        (depth < 4 &&
          this.checker.isArrayType(part) &&
          this.takesAsItIs(part.getNumberIndexType(), depth + 1)),
    );
  }

  private isOpen(type: ts.Type): boolean {
    return (type.flags & OPEN) !== 0;
  }

  private parameterType({ parameters }: ts.Signature, index: number): ts.Type | undefined {
    const parameter = parameters[Math.min(index, parameters.length - 1)];
    if (parameter === undefined) return undefined;
    const [type, node] = [this.checker.getTypeOfSymbol(parameter), parameter.valueDeclaration];
    if (node && ts.isParameter(node) && node.dotDotDotToken)
      return itemType(this.checker, type, index - parameters.length + 1);
    return index < parameters.length ? type : undefined;
  }

  private inner(argument: Argument, type: ts.Type | undefined): Recipe {
    return this.recipeFor(argument, partsOf(this.checker, [type]));
  }

  /** `parts` are the types that would do. The argument stays as it is if it has one of them, or can be made into none. */
  private recipeFor(argument: Argument, parts: ts.Type[]): Recipe {
    const has = (flags: ts.TypeFlags): boolean => parts.some((part) => part.flags & flags);
    if (argument === null)
      return has(TypeFlags.Undefined) && !has(TypeFlags.Null) ? { tag: 'undefined' } : null;
    if (typeof argument === 'boolean') return argument;
    if (typeof argument === 'number') {
      const isBig = has(TypeFlags.BigIntLike) && !has(TypeFlags.NumberLike) && Number.isInteger(argument);
      return isBig ? { tag: 'integer', digits: `${BigInt(argument)}` } : argument;
    }
    if (typeof argument === 'string') return has(TypeFlags.String) ? argument : fromText(argument, parts);
    if (Array.isArray(argument)) return this.fromList(argument, parts);
    if (argument.tag === 'record') return this.fromRecord(argument.entries, parts) ?? argument;
    if (argument.tag !== 'integer' || has(TypeFlags.BigIntLike)) return argument;
    return has(TypeFlags.NumberLike)
      ? Number(argument.digits)
      : has(TypeFlags.String)
        ? argument.digits
        : argument;
  }

  private fromList(items: Argument[], parts: ts.Type[]): Recipe {
    const { checker } = this;
    const arrays = parts.filter(
      (part) => checker.isArrayType(part) || checker.isTupleType(part) || builtInName(part) === 'Iterable',
    );
    const fitted = (types: ts.Type[]): Recipe[] =>
      items.map((item, index) =>
        this.recipeFor(
          item,
          partsOf(
            checker,
            types.map((type) => itemType(checker, type, index)),
          ),
        ),
      );
    if (arrays.length > 0)
      return arrays.every((each) => this.takesAsItIs(each)) && !holdsInteger(items) ? items : fitted(arrays);
    for (const part of parts) {
      const className = builtInName(part) ?? '';
      if (className === 'Set') return { tag: 'built-in', className, from: fitted([part]) };
      if (TYPED_ARRAYS.some(({ name }) => name === className))
        return {
          tag: 'built-in',
          className,
          from: items.map((item) => this.inner(item, part.getNumberIndexType())),
        };
      if (className === 'Map' && items.every((item) => Array.isArray(item))) return this.mapOf(items, part);
    }
    return items;
  }

  private mapOf(pairs: Argument[][], type: ts.Type): Recipe {
    const from = pairs.map((pair) =>
      pair.map((each, index) => this.inner(each, itemType(this.checker, type, index))),
    );
    return { tag: 'built-in', className: 'Map', from };
  }

  private fromRecord(entries: Entries, parts: ts.Type[]): Recipe | undefined {
    const { checker } = this;
    const known = (type: ts.Type): number =>
      entries.filter(([name]) => isMap(type) || fieldType(checker, type, name)).length;
    const [type] = parts
      .filter(
        (part) => part.flags & (TypeFlags.Object | TypeFlags.Intersection) && !checker.isArrayType(part),
      )
      .sort((first, second) => known(second) - known(first));
    if (type === undefined) return undefined;
    if (isMap(type))
      return this.mapOf(
        entries.map(([name, value]) => [keyFor(name, partsOf(checker, [itemType(checker, type, 0)])), value]),
        type,
      );

    const className = this.types.classNameOf(type);
    const fields = (some: Entries): [string, Recipe][] =>
      some.map(([name, value]) => [
        (className && fieldOf(type, name)?.name) ?? name,
        this.inner(value, fieldType(checker, type, name)),
      ]);
    if (className === undefined) return { tag: 'record', entries: fields(entries) };

    // The constructor is used where the fields say what to give it, and must be where there are #private ones.
    const constructor = this.types.signaturesOf('constructor').get(className)?.at(-1);
    const parameters = constructor?.parameters ?? [];
    const given = parameters.map((parameter) => entries.find(([name]) => namesFor(parameter).includes(name)));
    const canConstruct = parameters.every(
      ({ valueDeclaration: node }, index) =>
        given[index] ?? (node && ts.isParameter(node) && checker.isOptionalParameter(node)),
    );
    if (!constructor || !(canConstruct || type.getProperties().some(({ name }) => name.startsWith('#'))))
      return { tag: 'instance', className, entries: fields(entries) };
    const args = given.map((entry, index): Recipe =>
      entry ? this.inner(entry[1], this.parameterType(constructor, index)) : { tag: 'undefined' },
    );
    return {
      tag: 'instance',
      className,
      args,
      entries: fields(entries.filter((entry) => !given.includes(entry))),
    };
  }
}

/** An exact integer becomes a number where the type says so, however plain that type is. */
function holdsInteger(argument: Argument): boolean {
  if (typeof argument !== 'object' || argument === null) return false;
  return Array.isArray(argument) ? argument.some(holdsInteger) : argument.tag === 'integer';
}

function fromText(text: string, parts: ts.Type[]): Recipe {
  if (parts.some((part) => part.isStringLiteral() && part.value === text)) return text;
  const members = parts.flatMap((part) => enumMemberOf(part) ?? []);
  const loosely = (name: string): string => name.replaceAll('_', '').toLowerCase();
  const member =
    members.find(({ name }) => name === text) ?? members.find(({ name }) => loosely(name) === loosely(text));
  if (member) return member.value;
  if (INTEGER.test(text) && parts.some(({ flags }) => flags & TypeFlags.BigIntLike))
    return { tag: 'integer', digits: text };
  return parts.some((part) => builtInName(part) === 'Date')
    ? { tag: 'built-in', className: 'Date', from: text }
    : text;
}

/** JSON has only text for keys. */
function keyFor(name: string, parts: ts.Type[]): Argument {
  const has = (flags: ts.TypeFlags): boolean => parts.some((part) => part.flags & flags);
  if (has(TypeFlags.StringLike)) return name;
  if (has(TypeFlags.NumberLike) && name.trim() !== '' && !Number.isNaN(Number(name))) return Number(name);
  return has(TypeFlags.BooleanLike) && /^(true|false)$/.test(name) ? name === 'true' : name;
}

/** A constructor's parameter goes by its own name, and by that of a field in which the constructor stores it. */
function namesFor({ name, valueDeclaration }: ts.Symbol): string[] {
  const constructor = valueDeclaration?.parent;
  const statements =
    constructor && ts.isConstructorDeclaration(constructor) ? (constructor.body?.statements ?? []) : [];
  const stored = statements.flatMap((statement) => {
    const [, field, value] = /^this\.([#\w$]+)\s*=\s*([\w$]+);?$/.exec(statement.getText()) ?? [];
    return value === name && field !== undefined ? [field] : [];
  });
  return [name, ...stored].flatMap((each) => [each, each.replace(/^[#_]/, '')]);
}

/** For a parameter whose type the student left open, by the reference's. */
function byOutline(argument: Argument, outline: TypeOutline | undefined): Recipe {
  const text = outline?.text.replace(/^(readonly |Readonly)/, '') ?? '';
  if (typeof argument === 'number' && text === 'bigint' && Number.isInteger(argument))
    return { tag: 'integer', digits: `${BigInt(argument)}` };
  if (typeof argument === 'string' && text === 'Date')
    return { tag: 'built-in', className: 'Date', from: argument };
  if (typeof argument !== 'object' || argument === null) return argument;
  if (!Array.isArray(argument) && argument.tag === 'integer' && text === 'number')
    return Number(argument.digits);
  const className = /^(Map|Set)<.*>$/s.exec(text)?.[1];
  if (Array.isArray(argument)) {
    const items = outline?.element ? argument.map((item) => byOutline(item, outline.element)) : argument;
    return className ? { tag: 'built-in', className, from: items } : items;
  }
  if (argument.tag !== 'record' || className !== 'Map') return argument;
  const from = argument.entries.map(([name, value]) => [
    text.startsWith('Map<number,') ? Number(name) : name,
    value,
  ]);
  return { tag: 'built-in', className, from };
}
