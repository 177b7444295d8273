import ts from 'typescript';
import type { SourceFile } from '../../../model/source';
import type { Unit } from './syntax';

/** Far beyond real code, and well within what the compiler's recursion can take. */
export const MAX_NESTING = 1000;

export function parseText(path: string, text: string): ts.SourceFile {
  const options: ts.CreateSourceFileOptions = {
    languageVersion: ts.ScriptTarget.ES2022,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
  return ts.createSourceFile(`/${path}`, text, options);
}

/** A file that nests too deeply gets an empty tree. */
export function parse(source: SourceFile, text = source.text): Unit {
  try {
    const tree = parseText(source.path, text);
    if (!nestsTooDeeply(tree, 0)) return { source, tree, tooDeep: false };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return { source, tree: parseText(source.path, ''), tooDeep: true };
}

function nestsTooDeeply(node: ts.Node, depth: number): boolean {
  return depth > MAX_NESTING || (ts.forEachChild(node, (child) => nestsTooDeeply(child, depth + 1)) ?? false);
}
