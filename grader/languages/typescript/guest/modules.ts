import type { SessionOptions } from '../../runtime';
import { WORKING_FOLDER } from './folder';
import { apply, ask, install, isObject, ownKeys, parse, property, refuse, stringify, table } from './host';
import { native } from './native';
import { packageNamed } from './node';
import { tracked } from './rejections';
import { unavailable } from './unavailable';
import { addAlias, watched } from './watch';

export interface LoadedModule {
  exports: unknown;
  /** Its top-level classes and functions, exported or not. */
  declared: Record<string, unknown>;
}

const ENGINE_ERRORS: unknown[] = [TypeError, RangeError, SyntaxError, ReferenceError, URIError];
const definitions = table<unknown>();
let loaded = table<LoadedModule>();
const jsonModules = table<unknown>();
const classes = table<object>();
const { pow } = Math;
/** The file that a whole program started from, and the promise of its top level if that awaits. */
const main: { file?: string; loading?: Promise<unknown> } = {};

interface Instruments extends Pick<SessionOptions, 'watch' | 'aliases'> {
  /** What a test has put in the place of a file or a package. */
  mocked?: (name: string) => { exports: unknown } | undefined;
}

export const instruments: Instruments = {
  mocked: undefined,
  watch: undefined,
  aliases: undefined,
};

export function define(file: string, definition: unknown): void {
  definitions[file] = definition;
}

export function definitionOf(file: string): unknown {
  return definitions[file];
}

/** Replaces the modules that have run, and returns those. */
export function swapLoaded(others: typeof loaded): typeof loaded {
  const before = loaded;
  loaded = others;
  return before;
}

/** A class, or a file's functions under the file's name. Its module is run on first use. */
export function classNamed(name: string): object {
  const known = classes[name];
  if (known) return known;
  const home = ask('locate-class', name);
  const file = property(home, 'file');
  if (typeof file !== 'string') return refuse('missing', `no class named ${name}`);
  const { declared } = load(file);
  const type = declared[name];
  return (classes[name] = isObject(type) && property(home, 'isClass') ? type : declared);
}

/** Returns a promise if the file awaits at its top level. */
export function runMain(file: string): Promise<unknown> | undefined {
  main.file = file;
  load(file);
  return main.loading;
}

/** Stands for `**`, which the engine would compute otherwise than Math.pow. */
export function power(base: number, exponent: number): number {
  return typeof base === 'number' && typeof exponent === 'number' ? pow(base, exponent) : base ** exponent;
}

export function load(file: string): LoadedModule {
  const known = loaded[file];
  if (known) return known;
  const definition = definitions[file];
  if (typeof definition !== 'function') throw new Error(`Cannot load ${file}`);

  const module: LoadedModule = (loaded[file] = { exports: {}, declared: table() });
  const filename = `${WORKING_FOLDER}/${file}`;
  const dirname = filename.slice(0, filename.lastIndexOf('/'));
  const require = (specifier: string): unknown => {
    const found = ask('resolve', `[${stringify(file)},${stringify(`${specifier}`)}]`);
    const mock = instruments.mocked?.(typeof found === 'string' ? found : specifier.replace(/^node:/, ''));
    if (mock) return mock.exports;
    if (typeof found === 'string') return load(found).exports;
    if (isObject(found)) return jsonModule(found);
    return /^(node:)?module$/.test(specifier) ? { createRequire: () => require } : packageNamed(specifier);
  };
  Object.assign(require, {
    main: main.file === undefined ? undefined : loaded[main.file],
    resolve: (name: string) => (name.startsWith('.') ? native('path', 'resolve', dirname, name) : name),
  });
  const declare = (name: string, value: unknown): unknown =>
    (module.declared[name] = instrument(module, name, value));
  const meta = {
    url: `file://${filename}`,
    filename,
    dirname,
    main: file === main.file,
    resolve: unavailable('import.meta.resolve'),
  };
  try {
    const result: unknown = apply(definition, undefined, [
      module.exports,
      require,
      module,
      filename,
      dirname,
      meta,
      declare,
      reword,
      tracked,
      power,
    ]);
    if (result instanceof Promise && file === main.file) main.loading = tracked(result);
    else if (result instanceof Promise) finish(result);
  } catch (error) {
    // The next request that needs it fails in the same way.
    loaded[file] = undefined;
    throw error;
  }
  return module;
}

function jsonModule(file: object): unknown {
  return (jsonModules[String(property(file, 'name'))] ??= parse(String(property(file, 'text'))));
}

/** Called at the start of each `catch`, so that the student's code sees Node's words for an error of the engine's. */
export function reword(error: unknown): void {
  if (!(error instanceof Error) || !ENGINE_ERRORS.includes(error.constructor)) return;
  const message = ask('caught', stringify([error.name, error.message, error.stack]));
  if (typeof message === 'string') install(error, { message });
}

/** Waits for a module that awaits at its top level. */
export function finish(loading: Promise<unknown>): void {
  let outcome = (): void => refuse('unsupported', 'a top-level await that needs a timer or input');
  loading.then(
    () => (outcome = () => undefined),
    (error: unknown) =>
      (outcome = () => {
        throw error;
      }),
  );
  ask('run-jobs');
  outcome();
}

function instrument({ exports: exported }: LoadedModule, name: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  const replacement = name === instruments.watch ? watched(value) : value;
  if (replacement !== value && isObject(exported)) {
    for (const key of ownKeys(exported))
      if (property(exported, key) === value) Reflect.set(exported, key, replacement);
  }
  if (instruments.aliases)
    for (const alias of instruments.aliases) if (alias.className === name) addAlias(value, alias);
  return replacement;
}
