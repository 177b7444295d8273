import ts from 'typescript';
import type { Problem } from '../../../model/results';
import { locationAt, walk, type Unit } from './syntax';

interface Brace {
  opens: boolean;
  position: number;
  /** That of its line, or of the line on which a bracket that closes before it was opened. */
  indent: number;
  startsLine: boolean;
}

/** The parser notices an odd brace only where the code stops making sense. Indentation shows where it was meant. */
export function braceProblem(unit: Unit): Problem | undefined {
  const braces = bracesIn(unit.tree);
  const surplus = braces.reduce((sum, { opens }) => sum + (opens ? 1 : -1), 0);
  if (surplus === 0) return undefined;

  const open: Brace[] = [];
  for (const brace of braces) {
    if (brace.opens) {
      open.push(brace);
      continue;
    }
    const partner = open.pop();
    if (!partner) return extra(unit, brace);
    if (!brace.startsLine) continue;
    if (surplus > 0 && brace.indent < partner.indent) return unclosed(unit, partner);
    if (surplus < 0 && brace.indent > partner.indent) return extra(unit, brace);
  }
  const last = open.at(-1);
  return last && unclosed(unit, last);
}

function extra(unit: Unit, { position }: Brace): Problem {
  const message =
    'There is an extra closing brace "}", probably this one. Remove it, or add the "{" that it should close.';
  return { kind: 'compile', message, location: locationAt(unit, position) };
}

function unclosed(unit: Unit, { position, indent }: Brace): Problem {
  const location = locationAt(unit, position);
  const after = unit.source.text.split('\n').slice(location.line);
  const next = after.findIndex((line) => line.trim() !== '' && indentOf(line) <= indent);
  const place = next < 0 ? 'at the end of the file' : `before line ${location.line + next + 1}`;
  const message = `A closing brace "}" is missing: the "{" on this line is never closed. It probably belongs ${place}.`;
  return { kind: 'compile', message, location };
}

function bracesIn(tree: ts.SourceFile): Brace[] {
  const braces: Brace[] = [];
  const brackets: number[] = [];
  let offset = 0;
  for (const line of bareCode(tree).split('\n')) {
    let indent = indentOf(line);
    for (const { 0: mark, index } of line.matchAll(/[{}()]/g)) {
      if (mark === '(') brackets.push(indent);
      else if (mark === ')') indent = Math.min(indent, brackets.pop() ?? indent);
      else
        braces.push({
          opens: mark === '{',
          position: offset + index,
          indent,
          startsLine: index === line.search(/\S/),
        });
    }
    offset += line.length + 1;
  }
  return braces;
}

/** The text with its literals and comments blanked. Only the parser can tell a regular expression from a division. */
function bareCode(tree: ts.SourceFile): string {
  const characters = tree.text.split('');
  walk(tree, (node) => {
    if (ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) {
      for (let at = node.getStart(tree); at < node.end; at++)
        if (characters[at] !== '\n') characters[at] = '_';
    }
  });
  return characters
    .join('')
    .replace(/\/\/.*|\/\*[^]*?\*\/|(["']).*?\1/g, (skipped) => skipped.replace(/./g, '_'));
}

function indentOf(line: string): number {
  return line.replaceAll('\t', '    ').search(/\S/);
}
