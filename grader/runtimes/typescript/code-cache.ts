import fs from 'node:fs';
import Module, { createRequire } from 'node:module';
import path from 'node:path';
import vm from 'node:vm';
import { writeWhole } from '../../support/files';
import { hashOf } from '../../support/hash';

const COMPILER = require.resolve('typescript');

/**
 * Loads the TypeScript compiler from V8's bytecode of an earlier run, which saves parsing nine megabytes
 * at every start. Returns a function that saves the bytecode, to call once the compiler has done some work.
 */
function preloadCompiler(): () => void {
  if (require.cache[COMPILER]) return () => undefined;
  const manifest = fs.readFileSync(require.resolve('typescript/package.json'));
  const key = hashOf([process.version, process.arch, manifest]).slice(0, 16);
  // Whoever can write here could change the compiler itself, so the cache needs no more trust than that does.
  const cacheFile = path.join(COMPILER, '..', '..', '..', '.cache', 'fairmark', `typescript-${key}.bin`);
  const cachedData = attempt(() => fs.readFileSync(cacheFile));
  const source = `(function (exports, require, module, __filename, __dirname) {${fs.readFileSync(COMPILER, 'utf8')}\n})`;
  const script = new vm.Script(source, { filename: COMPILER, cachedData });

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
    if (!isSaved) {
      attempt(() => {
        fs.mkdirSync(path.dirname(cacheFile), { recursive: true });
        fs.accessSync(path.dirname(cacheFile), fs.constants.W_OK);
        writeWhole(cacheFile, script.createCachedData());
      });
    }
    isSaved = true;
  };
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
