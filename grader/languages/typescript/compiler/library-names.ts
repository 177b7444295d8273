import { isBuiltin } from 'node:module';
import ts from 'typescript';
import { readLibraries } from './libraries';
import { ownersOf } from './library-uses';
import { walk } from './syntax';
import { GLOBALS } from './uses';

/** Every built-in, under the names that its uses get. What a package or the process holds is not known here. */
export function libraryNames(asked: string[]): string[] {
  const names = new Set(
    asked.filter((name) => {
      const [first = ''] = name.split('.');
      return /^(npm:|node:\*)/.test(first) || isBuiltin(first) || (GLOBALS.has(first) && first !== 'console');
    }),
  );
  for (const name of Object.keys(console)) names.add(`console.${name}`);
  for (const tree of readLibraries('quick')) {
    walk(tree, (node) => {
      if (
        (ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node)) &&
        node.name &&
        ts.isIdentifier(node.name)
      )
        names.add(node.name.text);
      if (!ts.isInterfaceDeclaration(node)) return;
      for (const { name } of node.members) {
        if (name && ts.isIdentifier(name))
          for (const owner of ownersOf(node.name.text)) names.add(`${owner}.${name.text}`);
      }
    });
  }
  return [...names];
}
