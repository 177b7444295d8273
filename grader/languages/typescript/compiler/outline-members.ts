import ts from 'typescript';
import type { MemberOutline, TypeOutline } from '../../outline';
import { docOf } from './comments';
import { outlineType } from './outline-types';
import { hasModifier, isFunctionValue, locationOf, type Unit } from './syntax';

export interface MemberContext {
  checker: ts.TypeChecker;
  unit: Unit;
  declaredIn: string;
  /** The doc comment of each member of this name that a supertype has. */
  docsAbove(name: string): (string | null)[];
}

const INHERIT_TAG = /\{@inheritDoc\b[^}]*\}|@(inheritDoc|override)\b/gi;

type Shape = Pick<MemberOutline, 'kind' | 'parameters' | 'requiredParameters' | 'type'>;

export function outlineMembers(
  members: readonly (ts.ClassElement | ts.TypeElement)[],
  context: MemberContext,
): MemberOutline[] {
  return members.flatMap((member) => {
    if (ts.isConstructorDeclaration(member)) {
      const shape: Shape = {
        ...callShape(member, context),
        kind: 'constructor',
        type: { kind: 'void', text: 'void' },
      };
      const fields = member.parameters.filter((parameter) =>
        ts.isParameterPropertyDeclaration(parameter, member),
      );
      return [
        outlineMember('constructor', member, shape, context),
        ...fields.map((field) => outlineMember(field.name.text, field, fieldShape(field, context), context)),
      ];
    }
    const name = nameOf(member);
    if (name === undefined || ts.isSetAccessor(member)) return [];
    return [outlineMember(name, member, shapeOf(member, context), context)];
  });
}

export function outlineFunction(
  name: string,
  node: ts.SignatureDeclaration,
  statement: ts.Statement,
  context: MemberContext,
): MemberOutline {
  return { ...outlineMember(name, statement, callShape(node, context), context), isStatic: true };
}

export function nameOf({ name }: ts.ClassElement | ts.TypeElement): string | undefined {
  return name && !ts.isComputedPropertyName(name) ? name.text : undefined;
}

function outlineMember(name: string, node: ts.Node, shape: Shape, context: MemberContext): MemberOutline {
  const isPrivate = name.startsWith('#') || hasModifier(node, ts.SyntaxKind.PrivateKeyword);
  const isProtected = hasModifier(node, ts.SyntaxKind.ProtectedKeyword);
  return {
    name: name.replace(/^#/, ''),
    ...shape,
    isStatic: hasModifier(node, ts.SyntaxKind.StaticKeyword),
    ...(ts.isGetAccessor(node) && { isGetter: true }),
    visibility: isPrivate ? 'private' : isProtected ? 'protected' : 'public',
    ...documentation(name, node, context),
    declaredIn: context.declaredIn,
    location: locationOf(context.unit, node),
  };
}

/** A comment that only says `{@inheritDoc}` is no comment of its own, where there is a member to inherit from. */
function documentation(
  name: string,
  node: ts.Node,
  context: MemberContext,
): Pick<MemberOutline, 'doc' | 'inheritsDoc'> {
  const { tree } = context.unit;
  const doc =
    docOf(tree, node) ??
    overloadsOf(node)
      .map((each) => docOf(tree, each))
      .find((each) => each !== null) ??
    null;
  const above = context.docsAbove(name);
  const rest = doc?.replace(INHERIT_TAG, '').trim() ?? null;
  const asksToInherit = doc !== rest && (above.length > 0 || name in Object.prototype);
  const inheritsDoc =
    asksToInherit || hasModifier(node, ts.SyntaxKind.OverrideKeyword) || above.some((each) => each !== null);
  return { doc: inheritsDoc && doc !== rest && !/^\p{L}/mu.test(rest ?? '') ? null : doc, inheritsDoc };
}

/** The signatures of one method share a comment. */
function overloadsOf(node: ts.Node): ts.Node[] {
  if (!ts.isMethodDeclaration(node) || !ts.isClassLike(node.parent)) return [];
  return node.parent.members.filter((each) => ts.isMethodDeclaration(each) && nameOf(each) === nameOf(node));
}

function shapeOf(member: ts.ClassElement | ts.TypeElement, context: MemberContext): Shape {
  if (ts.isMethodDeclaration(member) || ts.isMethodSignature(member)) return callShape(member, context);
  if (ts.isPropertyDeclaration(member) && isFunctionValue(member.initializer)) {
    return callShape(member.initializer, context);
  }
  const annotation =
    ts.isPropertyDeclaration(member) || ts.isPropertySignature(member) ? member.type : undefined;
  return annotation && ts.isFunctionTypeNode(annotation)
    ? callShape(annotation, context)
    : fieldShape(member, context, annotation);
}

function fieldShape(node: ts.Node, context: MemberContext, annotation?: ts.TypeNode): Shape {
  return { kind: 'field', parameters: [], requiredParameters: 0, type: typeOf(node, annotation, context) };
}

function callShape(node: ts.SignatureDeclaration, context: MemberContext): Shape {
  const { checker, unit } = context;
  const parameters = node.parameters.filter(({ name }) => !(ts.isIdentifier(name) && name.text === 'this'));
  const returned = checker.getSignatureFromDeclaration(node)?.getReturnType() ?? checker.getAnyType();
  return {
    kind: 'method',
    parameters: parameters.map((parameter) => typeOf(parameter, parameter.type, context)),
    requiredParameters:
      parameters.findLastIndex((each) => !(each.questionToken ?? each.initializer ?? each.dotDotDotToken)) +
      1,
    type: outlineType(checker, returned, node.type?.getText(unit.tree)),
  };
}

function typeOf(
  node: ts.Node,
  annotation: ts.TypeNode | undefined,
  { checker, unit }: MemberContext,
): TypeOutline {
  const type = annotation ? checker.getTypeFromTypeNode(annotation) : checker.getTypeAtLocation(node);
  return outlineType(checker, type, annotation?.getText(unit.tree));
}
