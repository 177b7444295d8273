import type { Natives } from '../sandbox/natives';
import { ask, property, refuse, stringify } from './host';
import { pack, unpack } from './wire';

const ERRORS = [TypeError, RangeError, SyntaxError];

/** Has Node itself compute something, and throws what Node throws. */
export function native<Name extends keyof Natives>(name: Name, ...args: unknown[]): ReturnType<Natives[Name]>;
export function native(name: string, ...args: unknown[]): unknown {
  const reply = ask('native', stringify([name, pack(args)]));
  const [error, lacking] = [property(reply, 'error'), property(reply, 'lacking')];
  if (typeof lacking === 'string') return refuse('unsupported', lacking);
  if (error === undefined) return unpack(property(reply, 'value'));
  const [kind, code] = [property(error, 'name'), property(error, 'code')];
  const type = ERRORS.find((each) => each.name === kind);
  const thrown = new (type ?? Error)(String(property(error, 'message')));
  throw Object.assign(thrown, !type && { name: kind }, code !== undefined && { code });
}
