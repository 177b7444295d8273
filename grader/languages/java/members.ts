/** A declaration in Java source, found by its brackets alone, so that no JDK is needed. */
export interface Member {
  kind: 'type' | 'method' | 'constructor' | 'field' | 'constants' | 'other';
  names: string[];
  /** From its first annotation or modifier. */
  start: number;
  end: number;
  /** Its code up to its body, its value or its end, without annotations. */
  head: string;
  /** Where its body or its value opens. */
  opens?: number;
  members: Member[];
}

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"""(?:\\[^]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const NAME = '[\\p{L}_$][\\p{L}\\p{N}_$]*';
const TYPE = new RegExp(`(?:^|[\\s@])(class|interface|enum|record)\\s+(${NAME})`, 'u');

/** The same text, with spaces for its comments and for the insides of its strings. */
export function codeOf(text: string): string {
  return text.replace(NOT_CODE, (found) => {
    const blank = found.replace(/[^\n]/g, ' ');
    return found.startsWith('/') ? blank : `"${blank.slice(2)}"`;
  });
}

export function commentsOf(text: string): { start: number; end: number }[] {
  return [...text.matchAll(NOT_CODE)]
    .filter(([found]) => found.startsWith('/'))
    .map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

/** The position of the bracket that closes the one at `open`. */
export function closing(code: string, open: number): number {
  for (let [at, depth] = [open, 0]; at < code.length; at++) {
    if ('({['.includes(code.charAt(at))) depth++;
    else if (')}]'.includes(code.charAt(at)) && --depth === 0) return at;
  }
  return code.length;
}

export function membersOf(code: string, from = 0, to = code.length, owner = ''): Member[] {
  const members: Member[] = [];
  for (let start = skipSpace(code, from); start < to; start = skipSpace(code, members.at(-1)?.end ?? to))
    members.push(memberAt(code, start, to, owner));
  return members;
}

export function everyMember(members: readonly Member[]): Member[] {
  return members.flatMap((member) => [member, ...everyMember(member.members)]);
}

function memberAt(code: string, start: number, limit: number, owner: string): Member {
  const stop = firstOf('{=;', code, start, limit);
  const head = withoutAnnotations(code.slice(start, stop));
  const [, keyword, type] = TYPE.exec(head) ?? [];
  const hasBody = code[stop] === '{';
  const end = Math.min(limit, (hasBody ? closing(code, stop) : firstOf(';', code, stop, limit)) + 1);
  const found = { start, end, head, members: [], ...(code[stop] !== ';' && { opens: stop }) };
  if (type !== undefined) {
    const rest = keyword === 'enum' ? Math.min(end - 1, firstOf(';', code, stop + 1, end - 1) + 1) : stop + 1;
    const names = commaParts(code, stop + 1, rest).flatMap(
      (part) => new RegExp(NAME, 'u').exec(withoutAnnotations(part))?.[0] ?? [],
    );
    const constants: Member[] =
      keyword === 'enum'
        ? [{ kind: 'constants', names, start: stop + 1, end: rest, head: '', members: [] }]
        : [];
    return {
      ...found,
      kind: 'type',
      names: [type],
      members: [...constants, ...membersOf(code, rest, end - 1, type)],
    };
  }
  const called = new RegExp(`(${NAME})\\s*\\(`, 'u').exec(head)?.[1];
  if (called !== undefined)
    return { ...found, kind: called === owner ? 'constructor' : 'method', names: [called] };
  if (hasBody || head === '' || /^(package|import)\b/.test(head))
    return { ...found, kind: 'other', names: [] };
  const declared = new RegExp(`(${NAME})[\\s[\\]]*$`, 'u');
  const names = commaParts(withoutTypeArguments(code.slice(start, end - 1))).flatMap(
    (part) => declared.exec(withoutAnnotations(part).split('=')[0] ?? '')?.[1] ?? [],
  );
  return { ...found, kind: 'field', names };
}

export function withoutTypeArguments(code: string): string {
  const shorter = code.replace(/<[\w\s,.?&[\]]*>/g, ' ');
  return shorter === code ? code : withoutTypeArguments(shorter);
}

export function commaParts(code: string, from = 0, to = code.length): string[] {
  const comma = firstOf(',', code, from, to);
  return from >= to ? [] : [code.slice(from, comma), ...commaParts(code, comma + 1, to)];
}

/** Outside all brackets; `limit` if there is none. */
function firstOf(characters: string, code: string, from: number, limit: number): number {
  let at = from;
  for (; at < limit && !characters.includes(code.charAt(at)); at++)
    if ('({['.includes(code.charAt(at))) at = closing(code, at);
  return Math.min(at, limit);
}

function withoutAnnotations(code: string): string {
  const found = /@(?!interface\b)[\w.]+\s*/.exec(code);
  if (found === null) return code.trim();
  const after = found.index + found[0].length;
  return withoutAnnotations(
    code.slice(0, found.index) + code.slice(code[after] === '(' ? closing(code, after) + 1 : after),
  );
}

function skipSpace(code: string, from: number): number {
  let at = from;
  while (/\s/.test(code.charAt(at))) at++;
  return at;
}
