import type { TypeOutline } from '../../languages/outline';
import type { Argument } from '../../languages/protocol';
import type { BoundClass } from './binding';
import { hasConstructorFor, takes } from './match-members';

export interface Construction {
  args: Argument[];
  /** The method that takes the interface's arguments in place of the constructor. */
  setter?: string;
}

/** How to make an object of the student's class, whose constructor may take more or less than it should. */
export function constructionOf({ found, members }: BoundClass, args: Argument[]): Construction {
  if (hasConstructorFor(found, args.length)) return { args };
  if (args.length === 0) {
    const first = found.members.find(({ kind }) => kind === 'constructor');
    const fillers = (first?.parameters ?? []).map(fillerFor);
    return { args: fillers.every((filler) => filler !== undefined) ? fillers : args };
  }
  if (!hasConstructorFor(found, 0)) return { args };

  const takesInputLater = [...members].some(
    ([spec, member]) => member.requiredParameters > (spec.parameters ?? 0),
  );
  const [setter, rival] = found.members.filter(
    (each) =>
      /^set/i.test(each.name) &&
      each.kind === 'method' &&
      takes(each, args.length) &&
      args.every((arg, index) => typeof arg === each.parameters[index]?.kind),
  );
  if (setter !== undefined && rival === undefined) return { args: [], setter: setter.name };
  return { args: takesInputLater ? [] : args };
}

/** For what the interface does not give: a capacity, a file name or a list to fill. */
function fillerFor({ kind, element }: TypeOutline): Argument | undefined {
  if (kind === 'number') return 1000;
  if (kind === 'string') return 'input.txt';
  return element?.kind === 'type-parameter' ? [] : undefined;
}
