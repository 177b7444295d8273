import ts from 'typescript';
import type { Part } from '../../assignment/schemas/tests';
import type { ListedTest } from '../tests';
import { namesDeclaredBy } from './starter';

const GROUP = /^[fx]?describe$/;
const TEST = /^[fx]?(it|test)$/;
const SET_UP = /^((before|after)(Each|All)|jest|expect)$/;

/** A test whose names from `depth` on are still to be found in the source. */
interface Sought {
  at: number;
  names: string[];
}

export function partsOf(file: string, text: string, tests: readonly ListedTest[]): Part[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const own = tests.flatMap((test, at) => (test.file === file ? { at, names: test.names } : []));
  const comments = [...commentsIn(source)].map(([start, end]): Part => ({
    kind: 'comment',
    file,
    start,
    end,
  }));
  return [...partsAmong(source.statements, own, file), ...comments];
}

function partsAmong(statements: readonly ts.Statement[], sought: Sought[], file: string): Part[] {
  const calls = new Map(statements.map((statement) => [statement, callOf(statement)]));
  const claims = (call: Call | undefined, { names }: Sought): boolean =>
    call?.title?.test(names[0] ?? '') === true &&
    (GROUP.test(call.name) ? names.length > 1 : TEST.test(call.name) && names.length === 1);
  const unclaimed = sought.filter((test) => ![...calls.values()].some((call) => claims(call, test)));

  return statements.flatMap((statement): Part[] => {
    const range = { file, start: statement.getStart(), end: statement.end };
    const call = calls.get(statement);
    const claimed = sought.filter((test) => claims(call, test));
    const tests = claimed.map(({ at }) => at);
    if (call?.body && GROUP.test(call.name) && call.isPlain && tests.length > 0) {
      const inner = claimed.map(({ at, names }) => ({ at, names: names.slice(1) }));
      return [{ kind: 'group', ...range, tests }, ...partsAmong(call.body.statements, inner, file)];
    }
    const names = namesDeclaredBy(statement);
    if (names.length > 0) return [{ kind: 'declaration', ...range, names }];
    const assigned = nameAssignedBy(statement);
    if (assigned !== undefined) return [{ kind: 'declaration', ...range, names: [assigned] }];
    const makesTests = call === undefined ? mayMakeTests(statement) : !SET_UP.test(call.name);
    // A loop or a helper may be where any test that no title accounts for comes from.
    const all = call?.isPlain && tests.length > 0 ? tests : [...tests, ...unclaimed.map(({ at }) => at)];
    return makesTests && all.length > 0 ? [{ kind: 'tests', ...range, tests: all }] : [];
  });
}

function nameAssignedBy(statement: ts.Statement): string | undefined {
  const isAssignment = ts.isExpressionStatement(statement) && ts.isBinaryExpression(statement.expression);
  return isAssignment
    ? /^(?!global|process|module|exports|Math|console)[\w$]+/.exec(statement.getText())?.[0]
    : undefined;
}

function mayMakeTests(statement: ts.Statement): boolean {
  return (
    ts.isIterationStatement(statement, true) ||
    ts.isIfStatement(statement) ||
    ts.isBlock(statement) ||
    ts.isTryStatement(statement)
  );
}

interface Call {
  /** The first word of what is called, such as `test` in test.each(rows)(title, body). */
  name: string;
  title?: RegExp;
  /** It has no table, and its title is written out. */
  isPlain: boolean;
  body?: ts.Block;
}

function callOf(statement: ts.Statement): Call | undefined {
  if (!ts.isExpressionStatement(statement) || !ts.isCallExpression(statement.expression)) return undefined;
  const { expression: callee, arguments: args } = statement.expression;
  const name = /^[\w$]*/.exec(callee.getText())?.[0] ?? '';
  const [title, action] = args;
  const hasTable = /\.each\b/.test(callee.getText());
  const body =
    action && ts.isFunctionLike(action) && 'body' in action && ts.isBlock(action.body)
      ? action.body
      : undefined;
  const escaped = (part: string): string => part.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  if (title === undefined || !ts.isStringLiteralLike(title)) return { name, isPlain: false };
  const pieces = hasTable ? title.text.split(/%.|\$[\w.#]+/) : [title.text];
  return { name, title: new RegExp(`^${pieces.map(escaped).join('.*')}$`, 's'), isPlain: !hasTable, body };
}

function commentsIn(node: ts.Node, found = new Map<number, number>()): Map<number, number> {
  const { text } = node.getSourceFile();
  const children = node.getChildren().filter((child) => !ts.isJSDoc(child));
  const around =
    children.length > 0
      ? []
      : [ts.getLeadingCommentRanges(text, node.pos), ts.getTrailingCommentRanges(text, node.end)];
  for (const { pos, end } of around.flatMap((ranges) => ranges ?? [])) found.set(pos, end);
  for (const child of children) commentsIn(child, found);
  return found;
}
