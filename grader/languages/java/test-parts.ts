import type { Part } from '../../assignment/schemas/tests';
import type { ListedTest } from '../tests';
import { codeOf, commentsOf, membersOf, type Member } from './members';

/** JUnit calls these by itself, though nothing names them. */
const CALLED_BY_JUNIT =
  /@([\w.]*\.)?(Before\w*|After\w*|\w*Rule|Parameters?|RegisterExtension|DataPoints?|Override|Nested)\b|\b(setUp|tearDown)\s*\(\s*\)/;

/** The innermost class in an id such as edu.LabTest/Inner/adds(int)/#1. */
function ownerIn(id: string): string | undefined {
  return id.slice(0, id.indexOf('(')).split(/[/.$]/).at(-2);
}

export function partsOf(file: string, text: string, tests: readonly ListedTest[]): Part[] {
  const code = codeOf(text);
  const testsOf = ({ kind, names, members }: Member, owner: string): number[] => {
    if (kind === 'type') return members.flatMap((member) => testsOf(member, names[0] ?? ''));
    if (kind !== 'method') return [];
    const named = [...tests.entries()].filter(([, { id }]) => id.includes(`/${names[0]}(`));
    const own = named.filter(([, test]) => test.file === file && ownerIn(test.id) === owner);
    // A class that has none of its own may be where another inherits them from.
    const isInherited = own.length === 0 || /\b(abstract|interface)\b/.test(headOf(owner));
    return (isInherited ? named : own).map(([at]) => at);
  };
  const headOf = (owner: string): string =>
    new RegExp(`^.*\\b(class|interface)\\s+${owner}\\b`, 'm').exec(code)?.[0] ?? '';

  const among = (members: readonly Member[], owner: string): Part[] =>
    members.flatMap((member): Part[] => {
      const { kind, names, start, end, opens = end } = member;
      const range = { file, start, end };
      const inner = kind === 'type' ? among(member.members, names[0] ?? '') : [];
      if (owner === '') return inner;
      const written = testsOf(member, owner);
      if (written.length > 0)
        return [{ kind: kind === 'type' ? 'group' : 'tests', ...range, tests: written }, ...inner];
      const isOptional =
        ['type', 'method', 'field'].includes(kind) && !CALLED_BY_JUNIT.test(code.slice(start, opens));
      return isOptional ? [{ kind: 'declaration', ...range, names }] : inner;
    });
  return [
    ...among(membersOf(code), ''),
    ...commentsOf(text).map((range): Part => ({ kind: 'comment', file, ...range })),
  ];
}
