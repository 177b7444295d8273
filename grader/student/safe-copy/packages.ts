import path from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { PACKAGE_ROOT } from '../../support/package-root';
import { readJson } from '../../support/read-json';
import { validated } from '../../support/validate';
import { compareText } from '../../support/words';

export const Versions = Type.Record(Type.String(), Type.String());
export type Versions = Static<typeof Versions>;

const LockedPackage = Type.Object({
  version: Type.String(),
  dependencies: Type.Optional(Versions),
  optionalDependencies: Type.Optional(Versions),
  peerDependencies: Type.Optional(Versions),
  peerDependenciesMeta: Type.Optional(
    Type.Record(Type.String(), Type.Object({ optional: Type.Optional(Type.Boolean()) })),
  ),
});
type LockedPackage = Static<typeof LockedPackage>;
const Lockfile = Type.Object({ packages: Type.Record(Type.String(), LockedPackage) });

/** Keyed by folder, such as node_modules/ajv, as in package-lock.json. */
type LockedPackages = Record<string, LockedPackage>;

// `resolved` names the registry that we happened to install from; the rest describe our own package.json.
const OURS_ALONE = ['resolved', 'dev', 'devOptional'];

/** Our own package-lock.json, which the build copies because `npm pack` leaves the original out. */
function testedPackages(): LockedPackages {
  const file = path.join(PACKAGE_ROOT, 'dist', 'locked-packages.json');
  return validated(Lockfile, readJson(file), file).packages;
}

/** The exact versions that the grader was tested with. */
export function pinnedVersions(names: Iterable<string>): Versions {
  const packages = testedPackages();
  return Object.fromEntries(
    [...names].sort().map((name) => {
      const version = packages[`node_modules/${name}`]?.version;
      if (version === undefined) throw new Error(`The grader needs ${name}, which its lockfile lacks.`);
      return [name, version];
    }),
  );
}

/** A package-lock.json for a package that depends on pinned versions, cut from our own. */
export function lockfileFor(root: { name: string; dependencies: Versions }): object {
  const all = testedPackages();
  const kept = new Map<string, object>();
  const keep = (name: string, from: string): void => {
    const folder = foldersToTry(name, from).find((each) => each in all) ?? '';
    const locked = all[folder];
    if (folder === '' || locked === undefined || kept.has(folder)) return;
    kept.set(folder, Object.fromEntries(Object.entries(locked).filter(([key]) => !OURS_ALONE.includes(key))));
    for (const needed of neededBy(locked)) keep(needed, folder);
  };
  for (const name of Object.keys(root.dependencies)) keep(name, '');

  const sorted = [...kept].sort(([a], [b]) => compareText(a, b));
  const packages = { '': root, ...Object.fromEntries(sorted) };
  return { name: root.name, lockfileVersion: 3, requires: true, packages };
}

function neededBy(locked: LockedPackage): string[] {
  const peers = Object.keys(locked.peerDependencies ?? {}).filter(
    (name) => locked.peerDependenciesMeta?.[name]?.optional !== true,
  );
  return [...Object.keys({ ...locked.dependencies, ...locked.optionalDependencies }), ...peers];
}

/** Where Node looks for a package from the folder of another, nearest first. */
function foldersToTry(name: string, from: string): string[] {
  if (from === '') return [`node_modules/${name}`];
  const parent = from.slice(0, Math.max(0, from.lastIndexOf('/node_modules/')));
  return [`${from}/node_modules/${name}`, ...foldersToTry(name, parent)];
}
