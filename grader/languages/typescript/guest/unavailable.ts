import { property, refuse } from './host';

/** Reading one of these means extending, iterating over or computing with the value. */
const USES = ['prototype', Symbol.iterator, Symbol.asyncIterator, Symbol.toPrimitive];

const standIns = new WeakSet<object>();

export const isUnavailable = (value: object): boolean => standIns.has(value);

/** Stands for something that the sandbox lacks. It can be imported and passed around, but not used. */
export function unavailable(name: string): object {
  const fail = (): never => refuse('unsupported', name);
  const proxy: object = new Proxy(function () {}, {
    get: (_, key) => (USES.includes(key) ? fail() : lacking(proxy, name, key)),
    set: fail,
    has: fail,
    ownKeys: fail,
    apply: fail,
    construct: fail,
  });
  standIns.add(proxy);
  return proxy;
}

/** Something of which the sandbox has only these members. */
export function partial(name: string, members: object): object {
  const proxy: object = new Proxy(members, {
    get: (_, key) => (key in members ? property(members, key) : lacking(proxy, name, key)),
  });
  return proxy;
}

function lacking(owner: object, name: string, key: string | symbol): unknown {
  // With these two, every form of import gives the same object.
  if (key === '__esModule') return true;
  if (key === 'default') return owner;
  return typeof key === 'symbol' || key === 'then' ? undefined : unavailable(`${name}.${key}`);
}
