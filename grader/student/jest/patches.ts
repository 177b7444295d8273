/** A property as it should be for a while. Without a descriptor, it should be absent. */
export interface Patch {
  target: object;
  key: PropertyKey;
  descriptor: PropertyDescriptor | undefined;
}

/** Applies the patches, and returns those that undo them. */
export function applyPatches(patches: readonly Patch[]): Patch[] {
  return patches.map(({ target, key, descriptor }) => {
    const undo = { target, key, descriptor: Object.getOwnPropertyDescriptor(target, key) };
    if (descriptor === undefined) Reflect.deleteProperty(target, key);
    else Object.defineProperty(target, key, descriptor);
    return undo;
  });
}

export function patchOf(target: object, key: PropertyKey, value: unknown): Patch {
  return { target, key, descriptor: { value, writable: true, configurable: true } };
}

/** Runs `action`, then takes back what it did to the targets' methods and returns that as patches. */
export function withheldChanges<T>(targets: readonly object[], action: () => T): [T, Patch[]] {
  const before = targets.map((target) => ({ target, descriptors: descriptorsOf(target) }));
  const result = action();
  const undo = before.flatMap(({ target, descriptors }) =>
    [...descriptorsOf(target)]
      .filter(([key, descriptor]) => !Object.is(descriptor?.value, descriptors.get(key)?.value))
      .map(([key]) => ({ target, key, descriptor: descriptors.get(key) })),
  );
  return [result, applyPatches(undo)];
}

function descriptorsOf(target: object): Map<PropertyKey, PropertyDescriptor | undefined> {
  return new Map(Reflect.ownKeys(target).map((key) => [key, Object.getOwnPropertyDescriptor(target, key)]));
}
