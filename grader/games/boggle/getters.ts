import type { ClassOutline, MemberOutline, TypeOutline } from '../../languages/outline';
import type { Request, Target } from '../../languages/protocol';

type Kind = TypeOutline['kind'];

/** A request for something that the student's own class keeps: by its getter, or else from its field. */
export function requestFor(
  target: Target,
  owner: ClassOutline | undefined,
  name: RegExp,
  kinds: readonly Kind[],
): Request | undefined {
  const fitting = (owner?.members ?? []).filter(
    (member) => name.test(member.name) && kinds.includes(member.type.kind),
  );
  const getter = fitting.find(isGetter);
  if (getter) return { op: 'call', target, method: getter.name, args: [] };
  const field = fitting.find((member) => member.kind === 'field');
  return field && { op: 'read', target, field: field.name };
}

// A method such as addScore or calculateScore may change the game, so only these names are called.
function isGetter({ kind, parameters, name }: MemberOutline): boolean {
  return kind === 'method' && parameters.length === 0 && /^(get|(score|points|words|letter)$)/i.test(name);
}
