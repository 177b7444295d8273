// Loads the test files, and gives them the code under test, their own data and their mocks.
import { WORKING_FOLDER } from '../../folder';
import { apply, ask, isObject, parse, property, refuse, stringify, table } from '../../host';
import {
  definitionOf,
  finish,
  instruments,
  load,
  power,
  reword,
  swapLoaded,
  type LoadedModule,
} from '../../modules';
import { packageNamed } from '../../node';
import { tracked } from '../../rejections';
import { standsFor } from './seal';
import { isCollecting } from './suite';
import { attempt, faultIn, noteUse, use } from './uses';

/** What an import in a test file means. */
export type Import =
  | { kind: 'jest' }
  | { kind: 'package'; name: string }
  | { kind: 'test'; name: string; path: string }
  | { kind: 'json'; name: string; text: string }
  // `isBound` if it gives the file names to use, so that its faults can wait until one is used.
  | { kind: 'module'; name: string; stem: string; isBound: boolean }
  | { kind: 'missing'; name: string; isBound: boolean };

export type Globals = Record<string, unknown>;

/** Which of jest's globals a file gets, since `jest.mock` takes paths from that file. */
export const scope = { globalsFor: (_file: string): Globals => ({}) };

const mocks = table<{ make: () => unknown; made?: { exports: unknown } }>();
let loadedTests = table<{ exports: unknown }>();
// The host's answer has this shape.
const parseImport: (json: string) => Import = parse;

instruments.mocked = (name) => {
  const mock = mocks[name];
  return mock && (mock.made ??= { exports: mock.make() });
};

export function importOf(file: string, specifier: unknown): Import {
  return parseImport(String(ask('test-import', stringify([file, String(specifier)]))));
}

export function setMock(found: Import, make: (() => unknown) | undefined): void {
  if (found.kind !== 'jest') mocks[found.name] = make && { make };
}

/** Forgets every module, and returns a function that brings them back. */
export function forgetModules(): () => void {
  const [tests, modules] = [loadedTests, swapLoaded(table())];
  loadedTests = table();
  for (const mock of Object.values(mocks)) delete mock?.made;
  return () => void ((loadedTests = tests), swapLoaded(modules));
}

export function loadTest(file: string, path: string): unknown {
  const known = loadedTests[file];
  if (known) return known.exports;
  const module = (loadedTests[file] = { exports: {} });
  const filename = `${WORKING_FOLDER}/${path}`;
  const dirname = filename.slice(0, filename.lastIndexOf('/'));
  const meta = { url: `file://${filename}`, filename, dirname };
  const require = (specifier: unknown): unknown => required(file, specifier);
  const withGlobals = definitionOf(file);
  const definition: unknown =
    typeof withGlobals === 'function' && apply(withGlobals, undefined, [scope.globalsFor(file)]);
  if (typeof definition !== 'function') throw new Error(`Cannot load ${path}`);
  const declare = (_name: string, value: unknown): unknown => value;
  const args = [module.exports, require, module, filename, dirname, meta, declare, reword, tracked, power];
  const result: unknown = apply(definition, undefined, args);
  if (result instanceof Promise) finish(result);
  return module.exports;
}

export function required(file: string, specifier: unknown): unknown {
  const found = importOf(file, specifier);
  const mock = found.kind === 'jest' ? undefined : instruments.mocked?.(found.name);
  if (mock) return mock.exports;
  const canWait = 'isBound' in found && found.isBound && isCollecting();
  if (!canWait) return actual(file, found);
  const exports = attempt(() => actual(file, found));
  if (faultIn(exports) === undefined) return exports;
  return new Proxy({}, { get: (_, key) => key === '__esModule' || use(exports) });
}

export function actual(file: string, found: Import): unknown {
  switch (found.kind) {
    case 'jest':
      return { ...scope.globalsFor(file), __esModule: true, default: scope.globalsFor(file).expect };
    case 'package':
      return found.name.startsWith('fs') ? withTestFiles(found.name) : packageNamed(found.name);
    case 'test':
      return loadTest(found.name, found.path);
    case 'json':
      return (loadedTests[found.name] ??= { exports: parse(found.text) }).exports;
    case 'missing':
      return refuse('missing', `no file named ${found.name}`);
    case 'module':
      ask('test-loads', found.name);
      return exportsOf(load(found.name), found);
  }
}

/** Forgives a forgotten `export`, as other cases do, and names whatever else is missing. */
function exportsOf(
  { exports, declared }: LoadedModule,
  { name: file, stem }: { name: string; stem: string },
): unknown {
  if (typeof exports !== 'object' || exports === null) return exports;
  const loosely = (name: string): string => name.replace(/[\W_]/g, '').toLowerCase();
  const find = (name: string): unknown => property(exports, name) ?? declared[name];
  const substitute = (name: string): unknown => {
    if (name === 'default' && !('__esModule' in exports)) return exports;
    const alias = instruments.aliases?.find(
      ({ className, expected, actual }) =>
        expected === name && (className === actual || loosely(className) === loosely(stem)),
    );
    const namesake =
      name === 'default' && Object.keys(declared).find((each) => loosely(each) === loosely(stem));
    const value = find(alias?.actual ?? (namesake || name));
    if (value === undefined && ask('test-lacks', stringify([file, name])))
      throw new Error(`No export named ${name}`);
    return value;
  };
  return new Proxy(exports, {
    get(_, key) {
      if (key === '__esModule') return true;
      const value = key in exports || typeof key === 'symbol' ? property(exports, key) : substitute(key);
      noteUse(value);
      return value;
    },
  });
}

/** The shared `fs`, but for reading the tests' own files, which the code under test cannot. */
function withTestFiles(name: string): object {
  const read = (path: unknown, options: unknown): unknown => {
    const file = ask('test-file', String(path).replace(/^file:\/\//, ''));
    if (!isObject(file)) return undefined;
    const bytes = Buffer.from(String(property(file, 'text')), property(file, 'binary') ? 'base64' : 'utf8');
    const encoding = isObject(options) ? property(options, 'encoding') : options;
    return typeof encoding === 'string' && Buffer.isEncoding(encoding) ? bytes.toString(encoding) : bytes;
  };
  const own: Record<string, ((...args: unknown[]) => unknown) | undefined> = {
    readFileSync: read,
    existsSync: (path) => read(path, undefined) && true,
    readdirSync: (path) => ask('test-folder', String(path)),
    readFile(path, ...rest) {
      const [content, callback] = [read(path, rest[0]), rest.at(-1)];
      if (content === undefined) return undefined;
      return Promise.resolve(content).then(() =>
        typeof callback === 'function' ? void apply(callback, undefined, [null, content]) : content,
      );
    },
  };
  const view: object = new Proxy(packageNamed(name), {
    get(shared, key) {
      const member = property(shared, key);
      if (key === 'default') return view;
      if (key === 'promises') return withTestFiles('fs/promises');
      const first = typeof key === 'string' && Object.hasOwn(own, key) && own[key];
      if (!first || typeof member !== 'function' || property(member, '_isMockFunction') === true)
        return member;
      return (...args: unknown[]): unknown => first(...args) ?? apply(member, shared, args);
    },
  });
  standsFor(view, packageNamed(name));
  return view;
}
