import { isAscii } from 'node:buffer';
import fs from 'node:fs';
import Module, { createRequire } from 'node:module';
import path from 'node:path';
import v8 from 'node:v8';
import vm from 'node:vm';
import { writeWhole } from '../../support/files';
import { hashOf } from '../../support/hash';

const COMPILER = require.resolve('typescript');

/**
 * Loads the TypeScript compiler from V8's bytecode of an earlier run, which saves parsing nine megabytes
 * at every start. Bytecode suits only one release of Node.js, so the build cannot make it.
 * Returns a function that saves the bytecode, to call once the compiler has done some work.
 */
function preloadCompiler(): () => void {
  if (require.cache[COMPILER]) return () => undefined;
  const manifest = require.resolve('typescript/package.json');
  const key = hashOf([
    process.version,
    process.arch,
    String(v8.cachedDataVersionTag()),
    fs.readFileSync(manifest),
  ]).slice(0, 16);
  const file = cacheFile(manifest, `typescript-${key}.bin`);
  const cachedData = attempt(() => fs.readFileSync(file));
  const script = new vm.Script(wrappedSource(), { filename: COMPILER, cachedData });

  const module = Object.assign(new Module(COMPILER), { filename: COMPILER, loaded: true });
  const wrapper: unknown = script.runInThisContext();
  if (typeof wrapper !== 'function') throw new Error('The TypeScript compiler could not be loaded.');
  Reflect.apply(wrapper, undefined, [
    module.exports,
    createRequire(COMPILER),
    module,
    COMPILER,
    path.dirname(COMPILER),
  ]);
  require.cache[COMPILER] = module;

  let isSaved = cachedData !== undefined && !script.cachedDataRejected;
  return () => {
    if (!isSaved) saveToCache(file, () => script.createCachedData());
    isSaved = true;
  };
}

/** Joined as bytes and read as Latin-1 where that is the same, it is neither decoded nor copied into the heap. */
function wrappedSource(): string {
  const head = Buffer.from('(function (exports, require, module, __filename, __dirname) {');
  const bytes = Buffer.concat([head, fs.readFileSync(COMPILER), Buffer.from('\n})')]);
  return bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8');
}

/**
 * Where to keep code derived from a package, which is beside that package. Whoever can write there could change
 * the package itself, so the cache needs no more trust than that does.
 */
function cacheFile(packageManifest: string, name: string): string {
  return path.join(packageManifest, '..', '..', '.cache', 'fairmark', name);
}

function saveToCache(file: string, make: () => string | Uint8Array): void {
  attempt(() => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    writeWhole(file, make());
  });
}

/** Without a cache, as in a read-only install, the start is only slower. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const saveCodeCache: () => void = preloadCompiler();
