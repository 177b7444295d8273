import type { SourceTree } from '../../assignment/solutions';
import { neededAmong, wordsIn } from '../authoring';
import { codeOf, commaParts, everyMember, membersOf, withoutTypeArguments, type Member } from './members';

const INDENT = '    ';
const PRIMITIVE = /^(byte|short|int|long|float|double|char)$/;

export function starterOf(solution: SourceTree, isWanted: (file: string) => boolean): SourceTree {
  const parsed = Object.entries(solution).map(([file, text]) => ({
    file,
    text,
    members: membersOf(codeOf(text)),
  }));
  const types = parsed.flatMap(({ members }) => everyMember(members)).filter(({ kind }) => kind === 'type');
  const stubs = parsed.map(({ file, text, members }) => ({
    file,
    text: new Stubber(text, types).file(members),
    names: members.flatMap(({ names }) => names),
  }));
  return Object.fromEntries(
    neededAmong(stubs, ({ file }) => isWanted(file)).map(({ file, text }) => [file, text]),
  );
}

class Stubber {
  constructor(
    private readonly text: string,
    private readonly types: readonly Member[],
  ) {}

  file(members: readonly Member[]): string {
    const body = this.among(members, '', undefined);
    const words = wordsIn(body);
    const opening = members
      .map(({ head }) => head)
      .filter(
        (head) => head.startsWith('package') || (head.startsWith('import') && isImportNeeded(head, words)),
      )
      .map((head) => `${head};\n`);
    return `${opening.join('')}${opening.length > 0 ? '\n' : ''}${body}\n`;
  }

  private among(members: readonly Member[], indent: string, owner: Member | undefined): string {
    const stubs = members.flatMap((member) => {
      const isPrivate = /\bprivate\b/.test(member.head);
      const stub = isPrivate && member.kind !== 'type' ? undefined : this.stubOf(member, indent, owner);
      return stub === undefined
        ? []
        : { member, isPrivate, text: stub, names: member.kind === 'type' ? member.names : [] };
    });
    return neededAmong(stubs, ({ isPrivate }) => !isPrivate)
      .map(({ member, text }) => `${indent}${this.docOf(member, indent)}${text}`)
      .join('\n\n');
  }

  private stubOf(member: Member, indent: string, owner: Member | undefined): string | undefined {
    const { kind, names, opens } = member;
    const head = member.head.replace(/\s+/g, ' ');
    const isInEnum = /\benum\b/.test(owner?.head ?? '');
    const thrown = `throw new UnsupportedOperationException("${names[0]} is not written yet");`;
    const withBody = (start: string, ...lines: string[]): string =>
      `${start} {\n${lines.map((line) => `${indent}${INDENT}${line}\n`).join('')}${indent}}`;
    switch (kind) {
      case 'type':
        return `${head} {\n${this.among(member.members, indent + INDENT, member)}\n${indent}}`;
      case 'constants':
        return `${names.join(', ')};`;
      case 'method':
        if (isInEnum) return withBody(head.replace('abstract ', ''), thrown);
        return opens === undefined ? `${head};` : withBody(head, thrown);
      case 'constructor':
        return isInEnum ? undefined : withBody(head, ...this.firstCallIn(member, owner), thrown);
      case 'field':
        return this.field(member, head, owner);
      case 'other':
        return undefined;
    }
  }

  /** A constant number is a part of the interface. Any other value may be the answer itself. */
  private field({ names, opens, end }: Member, head: string, owner: Member | undefined): string {
    const start = head.slice(
      0,
      head.search(new RegExp(`(?<![\\w$])${names[0]?.replaceAll('$', '\\$')}[\\s[\\]]*(,[\\w\\s,$]*)?$`)),
    );
    const brackets = /[\s[\]]*$/.exec(head)?.[0].trim() ?? '';
    const value = opens === undefined ? '' : this.text.slice(opens + 1, end - 1).trim();
    const isFinal = /\bfinal\b/.test(head) || /\binterface\b/.test(owner?.head ?? '');
    const blank = blankOf(`${start.trim().split(' ').at(-1)}${brackets}`);
    const initial = isFinal ? ` = ${/^-?[\d_.]+[lfd]?$/i.test(value) ? value : blank}` : '';
    return `${start}${names.map((name) => name + brackets + initial).join(', ')};`;
  }

  /** A record's other constructors must call its own, and a subclass's one of its parent's. */
  private firstCallIn(constructor: Member, owner: Member | undefined): string[] {
    const head = withoutTypeArguments(owner?.head ?? '');
    const blanks = (of: string): string =>
      parameterTypesOf(of)
        .map((type) => (/^[A-Z]$/.test(type) ? 'null' : `(${type}) ${blankOf(type)}`))
        .join(', ');
    if (/\brecord\b/.test(head))
      return blanks(head) === blanks(constructor.head) ? [] : [`this(${blanks(head)});`];
    const parent = this.types.find(({ names }) => names[0] === /\bextends\s+([\w$]+)/.exec(head)?.[1]);
    const inherited = parent?.members.find(
      (each) => each.kind === 'constructor' && !/\bprivate\b/.test(each.head),
    );
    return inherited ? [`super(${blanks(inherited.head)});`] : [];
  }

  private docOf({ start }: Member, indent: string): string {
    const before = this.text.slice(0, start).trimEnd();
    const opens = before.lastIndexOf('/*');
    return before.endsWith('*/') && before.startsWith('/**', opens)
      ? `${before.slice(opens)}\n${indent}`
      : '';
  }
}

/** The solution's other imports would tell how it works. */
function isImportNeeded(head: string, words: ReadonlySet<string>): boolean {
  return head.endsWith('*') ? !/\bstatic\b/.test(head) : words.has(head.slice(head.lastIndexOf('.') + 1));
}

function parameterTypesOf(head: string): string[] {
  const list = /\((.*)\)/s.exec(withoutTypeArguments(head))?.[1] ?? '';
  return commaParts(list.trim()).map((part) =>
    part
      .replace(/\bfinal\b|[\w$]+\s*$/g, '')
      .replace(/\s/g, '')
      .replace('...', '[]'),
  );
}

function blankOf(type: string): string {
  return type === 'boolean' ? 'false' : PRIMITIVE.test(type) ? '0' : 'null';
}
