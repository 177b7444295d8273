/** A property as it should be for a while. Without a descriptor, it should be absent. */
export interface Patch {
  target: object;
  key: PropertyKey;
  descriptor: PropertyDescriptor | undefined;
}

/** Applies the patches, and returns those that undo them. */
export function applyPatches(patches: readonly Patch[]): Patch[] {
  return patches.map(({ target, key, descriptor }) => {
    const undo = asItIs({ target, key });
    if (descriptor === undefined) Reflect.deleteProperty(target, key);
    else Object.defineProperty(target, key, descriptor);
    return undo;
  });
}

export function patchOf(target: object, key: PropertyKey, value: unknown): Patch {
  return { target, key, descriptor: { value, writable: true, configurable: true } };
}

export function asItIs({ target, key }: Pick<Patch, 'target' | 'key'>): Patch {
  return { target, key, descriptor: Object.getOwnPropertyDescriptor(target, key) };
}

export function everyPropertyOf(target: object): Patch[] {
  return Reflect.ownKeys(target).map((key) => asItIs({ target, key }));
}

export function hasBeenReplaced(earlier: Patch): boolean {
  return !Object.is(asItIs(earlier).descriptor?.value, earlier.descriptor?.value);
}
