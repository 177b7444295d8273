import { groupBy } from '../../support/group-by';
import { preferring, withLeast } from '../../support/preferring';
import {
  areIdentical,
  distanceFrom,
  folderOf,
  sameName,
  sourceAt,
  type HandedFile,
  type LaidOut,
  type Layout,
  type Project,
} from '../layout';

const PACKAGE = /\bpackage\s+([\p{L}\p{N}_$.]+)\s*;/u;
const PUBLIC_TYPE =
  /\bpublic\s+(?:(?:final|abstract|sealed|strictfp)\s+){0,3}(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu;
const PACKAGE_OR_OWN_IMPORT = /^[ \t]*(?:package|import(?![ \t]+(?:static[ \t]+)?javax?\.))[ \t]+[\w$.*]+;/gm;

export const javaLayout: Layout = {
  mayStart: ({ code }) => /\bvoid\s+main\s*\(/.test(code),
  uses(user, file) {
    const imported = (type: string): boolean =>
      [type, '*'].some((last) => user.code.includes(`import ${packageOf(file)}.${last};`));
    return file.types.some(
      (type) => user.names.has(type) && (folderOf(user) === folderOf(file) || imported(type)),
    );
  },
  withoutLocation: (text) => text.replace(PACKAGE_OR_OWN_IMPORT, ''),
  layOut,
};

/** Keeps every file but those that declare a class a second time. */
function layOut(project: Project, choose: string[]): LaidOut {
  const anchors = [...project.required.values()];
  const needed = neededBy(anchors, [...project.helpers, ...project.setAside]);
  const requiredTypes = new Set(anchors.flatMap((file) => file.types));
  const helpers = [
    ...project.helpers.filter(
      (file) => needed.has(file) || !file.types.some((type) => requiredTypes.has(type)),
    ),
    ...project.setAside.filter((file) => needed.has(file)),
  ];

  const settled: HandedFile[] = [];
  for (const [name, rivals] of groupBy(helpers, pathOf)) {
    if (anchors.some((anchor) => pathOf(anchor) === name)) continue;
    const chosen = preferring(rivals, (file) => choose.includes(file.origin));
    const named = preferring(chosen, (file) => file.stem === classOf(file));
    const files = withLeast(named, (file) => distanceFrom(anchors, file));
    if (!areIdentical(files) && files.some((file) => needed.has(file)))
      return { kind: 'ambiguous', name, files };
    settled.push(...files.slice(0, 1));
  }

  // The first to declare a class keeps it. A student's own Card, if their code needs it, comes before ours.
  const ranked = [
    ...anchors,
    ...settled.filter((file) => needed.has(file)),
    ...project.locked,
    ...settled.filter((file) => !needed.has(file)),
  ];
  const declared = new Set<string>();
  const sources = ranked.flatMap((file) => {
    const provided = project.locked.includes(file);
    const path = provided ? file.origin : pathOf(file);
    const inPackage = packageOf(file);
    const claims = [path, ...file.types.map((type) => `${inPackage}.${type}`)];
    const isRepeat = anchors.includes(file) ? declared.has(path) : claims.some((each) => declared.has(each));
    if (isRepeat) return [];
    claims.forEach((each) => declared.add(each));
    return [sourceAt(path, file, provided)];
  });
  return { kind: 'laid-out', sources };
}

/** By name alone, which may take in too much but never too little. */
function neededBy(anchors: HandedFile[], others: HandedFile[]): Set<HandedFile> {
  const known = new Set(anchors.flatMap((file) => file.types));
  const declarations = others.flatMap((file) => file.types.map((type) => ({ type, file })));
  const declaring = groupBy(declarations, ({ type }) => type);
  const needed = new Set(anchors);
  for (const user of needed) {
    const own = new Set(user.types);
    const used = [...user.names].filter((name) => !known.has(name) && !own.has(name));
    for (const { file } of used.flatMap((name) => declaring.get(name) ?? [])) needed.add(file);
  }
  return needed;
}

function packageOf(file: HandedFile): string {
  return PACKAGE.exec(file.code)?.[1] ?? '';
}

/** javac wants a public class in a file of its name, whatever a browser or an LMS made of that name. */
function classOf(file: HandedFile): string {
  const publicTypes = new Set([...file.code.matchAll(PUBLIC_TYPE)].map((match) => match[1]));
  // A compact source file is a class of its own name, and whatever it declares is inside that.
  if (publicTypes.size === 0 && hasLooseMain(file)) return file.stem;
  const candidates = preferring(file.types, (type) => publicTypes.has(type));
  return preferring(candidates, (type) => sameName(type, file.stem))[0] ?? file.stem;
}

function hasLooseMain({ code }: HandedFile): boolean {
  let depth = 0;
  for (const [token] of code.matchAll(/[{}]|\bvoid\s+main\s*\(/g)) {
    if (token.length === 1) depth += token === '{' ? 1 : -1;
    else if (depth === 0) return true;
  }
  return false;
}

function pathOf(file: HandedFile): string {
  return ['src', ...packageOf(file).split('.').filter(Boolean), `${classOf(file)}.java`].join('/');
}
