import ts from 'typescript';
import type { TypeOutline } from '../../outline';
import { isReference } from './declared-types';

const MAX_LIST_DEPTH = 4;
const COLLECTIONS = new Set(['Set', 'ReadonlySet']);

/** `written` is the annotation, if there is one. `E | undefined` has the kind of `E`. */
export function outlineType(
  checker: ts.TypeChecker,
  type: ts.Type,
  written?: string,
  depth = 0,
): TypeOutline {
  const text = written ?? checker.typeToString(type);
  const parts = (type.isUnion() ? type.types : [type]).filter(
    ({ flags }) => !(flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Null)),
  );
  const [first] = parts;
  if (first === undefined) return { kind: 'void', text };
  const kind = kindOf(checker, first);
  if (parts.some((part) => kindOf(checker, part) !== kind)) return { kind: 'any', text };
  if (kind !== 'list' || depth >= MAX_LIST_DEPTH) return { kind, text };

  const element =
    first.getNumberIndexType() ?? (isReference(first) ? checker.getTypeArguments(first)[0] : undefined);
  return element
    ? { kind, text, element: outlineType(checker, element, undefined, depth + 1) }
    : { kind, text };
}

function kindOf(checker: ts.TypeChecker, type: ts.Type): TypeOutline['kind'] {
  const { flags } = type;
  const name = type.getSymbol()?.name ?? '';
  if (flags & (ts.TypeFlags.NumberLike | ts.TypeFlags.BigIntLike) || name === 'Number') return 'number';
  if (flags & ts.TypeFlags.StringLike || name === 'String') return 'string';
  if (flags & ts.TypeFlags.BooleanLike || name === 'Boolean') return 'boolean';
  if (flags & ts.TypeFlags.Void) return 'void';
  if (flags & ts.TypeFlags.TypeParameter)
    return type.isTypeParameter() && type.symbol.flags & ts.SymbolFlags.Class ? 'class' : 'type-parameter';
  if (
    flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.Never | ts.TypeFlags.NonPrimitive) ||
    name === 'Object'
  )
    return 'any';
  return checker.isArrayLikeType(type) || COLLECTIONS.has(name) ? 'list' : 'class';
}
