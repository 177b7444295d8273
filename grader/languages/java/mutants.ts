import type { SourceTree } from '../../assignment/solutions';
import { mutantsBy, OPERATORS, type Bug, type Change, type Mutant } from '../mutants';
import { closing, codeOf, everyMember, membersOf } from './members';

const TOKEN = /[\p{L}_$][\p{L}\p{N}_$]*|\d[\w.]*|->|::|\+\+|--|<<=?|>>>?=?|&&|\|\||[-+*/%=!<>]=?/gu;
const TYPE_ARGUMENTS = /(?<=\b[A-Z][\w$]*|\.)<[\w\s,.?&[\]<>]*>/g;
// After a brace, a semicolon or a condition: a call, an assignment, a jump or a throw, but no declaration.
const STATEMENT =
  /(?<=(?:[{};]|\belse|\bif\s*\([^;{}]*\))\s*)(?:(?:throw|break|continue)\b[^;{}]*|return\s*|(?!(?:if|for|while|do|switch|return|try|else|super|this)\s*\()(?:\+\+|--)?[\w$.]+\s*(?:[([]|[-+*/%]?=|\+\+|--|(?=;))[^;{}]*);/g;

/** Every mutant of a Java solution: one changed operator, bound or condition, or one dropped statement. */
export function mutantsOf(files: SourceTree): Mutant[] {
  return mutantsBy(files, (_, text) => {
    const code = codeOf(text).replace(TYPE_ARGUMENTS, (found) => ' '.repeat(found.length));
    return everyMember(membersOf(codeOf(text))).flatMap(({ kind, names, opens, end }) => {
      if (kind === 'type' || opens === undefined) return [];
      const member = kind === 'constructor' ? kind : names[0];
      return changesIn(code.slice(opens, end), text.slice(opens, end))
        .sort((a, b) => a.start - b.start)
        .map((change) => ({ ...change, member, start: opens + change.start, end: opens + change.end }));
    });
  });
}

function changesIn(code: string, text: string): Change[] {
  const tokens = [...code.matchAll(TOKEN)].flatMap(({ 0: token, index: start }): Change[] => {
    const end = start + token.length;
    if (token === 'if') {
      const open = code.indexOf('(', start);
      return ['true', 'false'].map((replacement) => ({
        start: open + 1,
        end: closing(code, open),
        replacement,
        bug: 'branch',
      }));
    }
    const context = text
      .slice(text.lastIndexOf('\n', start) + 1)
      .split('\n', 1)[0]
      ?.trim();
    return replacementsOf(token, code.slice(0, start).trimEnd(), code.slice(end).trimStart()).map(
      ([replacement, bug]) => ({ start, end, replacement, bug, context }),
    );
  });
  const statements = [...code.matchAll(STATEMENT)]
    .filter(({ index }) => !/\bfor\s*\([^)]*$/.test(code.slice(0, index)))
    .map(({ 0: statement, index: start }): Change => {
      const bug = statement.startsWith('throw') ? 'error' : 'step';
      return { start, end: start + statement.length, replacement: '{}', bug };
    });
  return [...tokens, ...statements];
}

function replacementsOf(token: string, before: string, after: string): [string, Bug][] {
  if (/^(0|[1-9]\d{0,8})$/.test(token))
    return [1, -1].map((step) => Number(token) + step).map((n) => [n < 0 ? `(${n})` : `${n}`, 'number']);
  if (token === 'true' || token === 'false') return [[String(token === 'false'), 'truth']];
  if (token === '++' || token === '--') return [[token === '++' ? '--' : '++', 'arithmetic']];
  if (token === '!') return [['', 'condition']];
  const joinsText = token.startsWith('+') && (before.endsWith('"') || after.startsWith('"'));
  return joinsText || !Object.hasOwn(OPERATORS, token) ? [] : Object.entries(OPERATORS[token] ?? {});
}
