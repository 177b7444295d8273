import ts from 'typescript';
import type { SourceFile } from '../../../model/source';
import { stemOf } from '../resolve-import';
import { declarationsOf } from './declarations';
import { extrasFor, type ClassInFile } from './extras';
import { parse, parseText } from './parse';
import { syntaxProblems } from './problems';
import { createProgram } from './program';

export function isStandIn({ path }: SourceFile): boolean {
  return path.endsWith('.stand-in.ts');
}

/** Gives the stand-in a file of its own, so that whatever else the student's file declares stays as it is. */
export function substitute(sources: SourceFile[], className: string, text: string): SourceFile[] {
  const units = sources.filter((source) => !source.provided).map((source) => parse(source));
  const declaring = units.filter(({ tree }) =>
    declarationsOf(tree).some(({ name, kind }) => kind === 'class' && name === className),
  );
  const isNamesake = ({ source }: { source: SourceFile }): boolean =>
    stemOf(source.path).toLowerCase() === className.toLowerCase();
  const home = declaring.find(isNamesake) ?? declaring[0] ?? units.find(isNamesake);

  const homePath = home?.source.path ?? `src/${className}.ts`;
  const path = homePath.replace(/[^/]*$/, `${className}.stand-in.ts`);
  const link = `import { ${className} } from './${className}.stand-in';`;
  const old =
    home && declarationsOf(home.tree).find(({ name, kind }) => kind === 'class' && name === className);
  const isSound = home !== undefined && syntaxProblems(createProgram([home], 'quick'), home).length === 0;
  const own =
    isSound && old && ts.isClassDeclaration(old.statement)
      ? { declaration: old.statement, tree: home.tree }
      : undefined;
  // Marked as provided, so that no fault quotes a line of it to a student.
  const standIn: SourceFile = {
    path,
    origin: path,
    text: adapt(text, className, own),
    provided: true,
  };

  let homeText = `${link} export { ${className}, ${className} as default };`;
  if (home && old && isSound) {
    const [start, end] = [old.statement.getStart(home.tree), old.statement.end];
    const exported = old.statement.getText(home.tree).match(/^export(\s+default\b)?/);
    const reExport = exported ? ` export { ${className}${exported[1] ? ' as default' : ''} };` : '';
    const lines = home.tree.text.slice(start, end).replace(/[^\n]/g, '');
    const [before, after] = [home.tree.text.slice(0, start), lines + home.tree.text.slice(end)];
    homeText = old.namespace
      ? `import * as __standIn from './${className}.stand-in';${before}export import ${className} = __standIn.${className};${after}`
      : before + link + reExport + after;
  }
  const replaced: SourceFile = {
    path: homePath,
    origin: home?.source.origin ?? homePath,
    text: homeText,
    provided: false,
  };
  return [standIn, replaced, ...sources.filter((source) => source.path !== homePath)];
}

/** Drops the `implements` clause, and takes the name and the added methods of the student's class. */
function adapt(text: string, className: string, own: ClassInFile | undefined): string {
  const tree = parseText('stand-in.ts', text);
  const classes = tree.statements.filter(ts.isClassDeclaration);
  const main = classes.find(({ name }) => name?.text === className) ?? classes.at(-1);
  if (!main?.name) throw new Error(`The stand-in for ${className} declares no class.`);
  const clause = main.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ImplementsKeyword);
  const extras = own ? extrasFor({ declaration: main, tree }, own) : '';
  const whole = text.slice(0, main.end - 1) + extras + text.slice(main.end - 1);
  const bare = clause ? whole.slice(0, clause.pos) + whole.slice(clause.end) : whole;
  return bare.replace(new RegExp(`\\b${main.name.text}\\b`, 'g'), () => className);
}
