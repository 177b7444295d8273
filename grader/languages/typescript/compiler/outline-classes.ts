import ts from 'typescript';
import type { ClassOutline, MemberOutline } from '../../outline';
import { stemOf } from '../resolve-import';
import { docOf, headerOf } from './comments';
import { declarationsOf, type Declared } from './declarations';
import { nameOf, outlineFunction, outlineMembers, type MemberContext } from './outline-members';
import { isStandIn } from './substitute';
import { locationOf, type Unit } from './syntax';

type ClassNode = ts.ClassLikeDeclaration | ts.InterfaceDeclaration;

interface Supertype {
  name: string;
  node: ClassNode | undefined;
  /** Reached through `extends` alone, so that its members are inherited. */
  extended: boolean;
}

export function outlineClasses(
  checker: ts.TypeChecker,
  unit: Unit,
  units: Unit[],
  needed: boolean,
): ClassOutline[] {
  const declarations = declarationsOf(unit.tree);
  const common = ({
    statement,
  }: Declared): Pick<ClassOutline, 'provided' | 'needed' | 'header' | 'location'> => ({
    provided: unit.source.provided && !isStandIn(unit.source),
    needed,
    header: headerOf(unit.tree, statement),
    location: locationOf(unit, statement),
  });

  const classes = declarations.flatMap((declared): ClassOutline[] => {
    const { name, kind, node, statement, exportedAs, namespace } = declared;
    if (kind !== 'class' && kind !== 'interface' && kind !== 'enum') return [];
    const supertypes = isClassNode(node) ? supertypesOf(checker, node, new Set([node])) : [];
    const onlyImplemented = supertypes
      .map((each) => each.name)
      .filter((above) => !supertypes.some((each) => each.name === above && each.extended));
    return [
      {
        name,
        kind,
        isPublic: exportedAs.length > 0 || namespace !== undefined,
        typeParameters: isClassNode(node) ? (node.typeParameters?.length ?? 0) : 0,
        supertypes: [...new Set(supertypes.map((supertype) => supertype.name))],
        ...(onlyImplemented.length > 0 && { onlyImplemented }),
        doc: docOf(unit.tree, statement),
        members: isClassNode(node)
          ? allMembers(checker, [{ name, node, extended: true }, ...supertypes], units)
          : [],
        ...common(declared),
      },
    ];
  });

  const name = stemOf(unit.source.path);
  const functions = declarations.filter(
    ({ kind, exportedAs, namespace }) =>
      kind === 'function' && (exportedAs.length > 0 || namespace !== undefined),
  );
  const [first] = functions;
  if (!first || classes.some((each) => each.name === name && each.kind === 'class')) return classes;
  const context: MemberContext = { checker, unit, declaredIn: name, docsAbove: () => [] };
  const members = functions.flatMap((each) =>
    ts.isFunctionLike(each.node) ? [outlineFunction(each.name, each.node, each.statement, context)] : [],
  );
  const header = common(first);
  const doc = header.header === '' ? null : header.header;
  return [
    ...classes,
    { name, kind: 'module', isPublic: true, typeParameters: 0, supertypes: [], doc, members, ...header },
  ];
}

export function isClassNode(node: ts.Node): node is ClassNode {
  return ts.isClassLike(node) || ts.isInterfaceDeclaration(node);
}

export function supertypesOf(checker: ts.TypeChecker, node: ClassNode, seen: Set<ts.Node>): Supertype[] {
  return (node.heritageClauses ?? []).flatMap(({ token, types }) =>
    types.flatMap(({ expression }) => {
      const extended = token === ts.SyntaxKind.ExtendsKeyword;
      const symbol = checker.getSymbolAtLocation(expression);
      const target =
        symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      // The type leads to a class that a constant holds, or that a mixin returns.
      const found =
        target?.declarations?.find(isClassNode) ??
        checker.getTypeAtLocation(expression).getSymbol()?.declarations?.find(isClassNode);
      const name = found?.name?.text ?? expression.getText().replace(/^.*\./s, '');
      if (!found || seen.has(found)) return [{ name, node: undefined, extended }];
      const above = supertypesOf(checker, found, seen.add(found));
      return [
        { name, node: found, extended },
        ...above.map((each) => ({ ...each, extended: extended && each.extended })),
      ];
    }),
  );
}

/** `lineage` is the class itself, then its supertypes, nearest first. */
function allMembers(checker: ts.TypeChecker, lineage: Supertype[], units: Unit[]): MemberOutline[] {
  const members: MemberOutline[] = [];
  lineage.forEach(({ name, node, extended }, index) => {
    const unit = units.find(({ tree }) => tree === node?.getSourceFile());
    if (!node || !unit || !extended || (index > 0 && unit.source.provided)) return;
    const docsAbove = (member: string): (string | null)[] =>
      lineage.slice(index + 1).flatMap((above) => (above.node ? docsOf(above.node, member) : []));
    const own = outlineMembers(node.members, { checker, unit, declaredIn: name, docsAbove });
    const nearer = new Set(members.map((member) => member.name));
    members.push(...own.filter((member) => !nearer.has(member.name)));
  });
  return members;
}

function docsOf(node: ClassNode, name: string): (string | null)[] {
  const members: readonly (ts.ClassElement | ts.TypeElement)[] = node.members;
  return members
    .filter((member) => nameOf(member) === name)
    .map((member) => docOf(node.getSourceFile(), member));
}
