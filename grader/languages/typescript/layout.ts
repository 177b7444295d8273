import { posix } from 'node:path';
import { groupBy } from '../../support/group-by';
import { withLeast } from '../../support/preferring';
import {
  distanceFrom,
  folderOf,
  sourceAt,
  type HandedFile,
  type LaidOut,
  type Layout,
  type Project,
} from '../layout';

// "src/..." is how an editor writes an import under a baseUrl setting.
const IMPORT = /\b((?:from|import|require)\s{0,20}\(?\s{0,20}['"])((?:\.\.?|src)\/[^'"\n]{0,500})(?=['"])/g;

export const typeScriptLayout: Layout = {
  uses: (user, file) => specifiersOf(user).some((each) => leadsTo(user.origin, each, file.origin)),
  mayStart: ({ code, names }) => names.has('main') || !/\bexport\s+(\w|\{\s*\w)/.test(code),
  withoutLocation: (text) =>
    text.replace(IMPORT, (_, start: string, specifier: string) => start + moduleName(specifier)),
  layOut,
};

/** Required files go to their expected paths. An import that the move would break is pointed at the new place. */
function layOut(project: Project): LaidOut {
  const { required, helpers, locked } = project;
  const paths = new Map([...required].map(([path, file]) => [file, path]));
  for (const file of locked) paths.set(file, file.origin);
  const anchors = [...required.values()];
  const resolve = resolverFor(project);

  const needed = new Set(anchors);
  for (const file of needed) {
    for (const specifier of specifiersOf(file)) {
      const target = resolve(file, specifier);
      if (target !== undefined && !locked.includes(target)) needed.add(target);
    }
  }
  const declared = new Set([...needed].flatMap((file) => file.types));
  const isCopy = (file: HandedFile): boolean =>
    file.origin.endsWith('.d.ts') || file.types.some((type) => declared.has(type));
  const kept = [...new Set([...needed, ...helpers.filter((file) => !isCopy(file))])];

  const taken = new Set([...paths.values()].map((path) => path.toLowerCase()));
  for (const file of kept.filter((each) => !paths.has(each))) {
    let path = helperPath(file, required);
    while (taken.has(path.toLowerCase())) path = posix.join(posix.dirname(path), 'own', posix.basename(path));
    taken.add(path.toLowerCase());
    paths.set(file, path);
  }
  const sources = [...paths].map(([file, path]) => {
    if (locked.includes(file)) return sourceAt(path, file, true);
    const text = file.text.replace(IMPORT, (whole, start: string, specifier: string) => {
      const target = resolve(file, specifier);
      const targetPath = target && paths.get(target);
      if (targetPath === undefined || leadsTo(path, specifier, targetPath)) return whole;
      const relative = posix.relative(`/${posix.dirname(path)}`, `/${targetPath}`).replace(/(\.d)?\.ts$/, '');
      return start + (relative.startsWith('../') ? relative : `./${relative}`);
    });
    return sourceAt(path, { ...file, text }, false);
  });
  return { kind: 'laid-out', sources };
}

type Resolver = (user: HandedFile, specifier: string) => HandedFile | undefined;

/** Follows the path where that leads to a file, and else goes by name, as an upload may have lost its folders. */
function resolverFor({ required, helpers, setAside, locked }: Project): Resolver {
  const own = [...required.values(), ...helpers, ...setAside];
  const byModule = new Map(own.toReversed().map((file) => [moduleKey(file.origin), file]));
  const byName = groupBy(own, (file) => moduleName(file.origin));
  return (user, specifier) => {
    const key = moduleKey(posix.join(folderOf(user), specifier));
    const name = moduleName(specifier);
    const exact = byModule.get(key) ?? byModule.get(posix.join(key, 'index'));
    const expected = [...required].find(([path]) => moduleName(path) === name)?.[1];
    if (exact ?? expected) return exact ?? expected;
    const nearest = withLeast(byName.get(name)?.filter((file) => file !== user) ?? [], (file) =>
      distanceFrom([user], file),
    );
    return (
      locked.find((file) => moduleName(file.origin) === name) ??
      (nearest.length === 1 ? nearest[0] : undefined)
    );
  };
}

/** Keeps its place beside the required files where that lies under their folder. */
function helperPath(file: HandedFile, required: Map<string, HandedFile>): string {
  const name = `${file.stem}.ts`;
  const [expected, anchor] = [...required][0] ?? [`src/${name}`, file];
  const relative = posix.relative(`/${folderOf(anchor)}`, `/${folderOf(file)}`);
  return posix.join(posix.dirname(expected), relative.replace(/^(\.\.(\/|$))+/, ''), name);
}

function specifiersOf(file: HandedFile): string[] {
  return [...new Set([...file.text.matchAll(IMPORT)].map((match) => match[2] ?? ''))];
}

function leadsTo(from: string, specifier: string, to: string): boolean {
  return moduleKey(posix.join(posix.dirname(from), specifier)) === moduleKey(to);
}

function moduleKey(path: string): string {
  return path.toLowerCase().replace(/(\.d)?\.[jt]s(\.txt)?$/, '');
}

function moduleName(path: string): string {
  return posix.basename(moduleKey(path));
}
