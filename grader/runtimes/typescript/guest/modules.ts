import type { SessionOptions } from '../../runtime';
import { path, WORKING_FOLDER } from './files';
import { apply, ask, isObject, ownKeys, property, refuse, stringify, table } from './host';
import { packageNamed } from './node';
import { addAlias, watched } from './watch';

export interface LoadedModule {
  exports: unknown;
  /** Its top-level classes and functions, exported or not. */
  declared: Record<string, unknown>;
}

const definitions = table<unknown>();
const loaded = table<LoadedModule>();
const classes = table<object>();

export const instruments: Pick<SessionOptions, 'watch' | 'aliases'> = {
  watch: undefined,
  aliases: undefined,
};

export function define(file: string, definition: unknown): void {
  definitions[file] = definition;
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

function load(file: string): LoadedModule {
  const known = loaded[file];
  if (known) return known;
  const definition = definitions[file];
  if (typeof definition !== 'function') throw new Error(`Cannot load ${file}`);

  const module: LoadedModule = (loaded[file] = { exports: {}, declared: table() });
  const filename = `${WORKING_FOLDER}/${file}`;
  const dirname = path.dirname(filename);
  const require = (specifier: string): unknown => {
    const found = ask('resolve', `[${stringify(file)},${stringify(`${specifier}`)}]`);
    if (typeof found === 'string') return load(found).exports;
    return /^(node:)?module$/.test(specifier) ? { createRequire: () => require } : packageNamed(specifier);
  };
  const declare = (name: string, value: unknown): unknown =>
    (module.declared[name] = instrument(module, name, value));
  const meta = { url: `file://${filename}`, filename, dirname };
  try {
    const result: unknown = apply(definition, undefined, [
      module.exports,
      require,
      module,
      filename,
      dirname,
      meta,
      declare,
    ]);
    if (result instanceof Promise) finish(result);
  } catch (error) {
    // The next request that needs it fails in the same way.
    loaded[file] = undefined;
    throw error;
  }
  return module;
}

/** Waits for a module that awaits at its top level. */
function finish(loading: Promise<unknown>): void {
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
