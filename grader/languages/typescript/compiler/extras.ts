import ts from 'typescript';

export interface ClassInFile {
  declaration: ts.ClassDeclaration;
  tree: ts.SourceFile;
}

/**
 * The methods that the student added to their class, such as `clear`, rewritten for its stand-in.
 * Without them, code that calls one would be charged for the broken class again.
 */
export function extrasFor(standIn: ClassInFile, own: ClassInFile): string {
  const taken = standIn.declaration.members.map(nameOf);
  const [ownList, list] = [listFieldOf(own), listFieldOf(standIn)];
  const onStandIn = (use: string, field: string): string => (field === ownList ? `this.${list}` : use);
  return own.declaration.members
    .filter((member) => ts.isMethodDeclaration(member) || ts.isGetAccessor(member))
    .filter((member) => !taken.includes(nameOf(member)))
    .map((member) => member.getText(own.tree).replace(/\bthis\.([#\w$]+)/g, onStandIn))
    .join('\n');
}

function listFieldOf({ declaration, tree }: ClassInFile): string | undefined {
  const fields = declaration.members.filter(ts.isPropertyDeclaration);
  const list = fields.find((field) => /\[\s*\]|\bArray\b/.test(field.getText(tree)));
  return list && nameOf(list);
}

function nameOf({ name }: ts.ClassElement): string | undefined {
  return name !== undefined && ts.isMemberName(name) ? name.text : undefined;
}
