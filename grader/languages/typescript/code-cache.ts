import { isAscii } from 'node:buffer';
import fs from 'node:fs';
import Module, { createRequire } from 'node:module';
import path from 'node:path';
import v8 from 'node:v8';
import vm from 'node:vm';
import { attempt, cacheFile, saveToCache } from '../../support/code-cache';
import { hashOf } from '../../support/hash';

const COMPILER = require.resolve('typescript');

/**
 * Loads the TypeScript compiler from V8's bytecode of an earlier run, which saves parsing nine megabytes
 * at every start. Returns a function that saves the bytecode, to call once the compiler has done some work.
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

export const saveCodeCache: () => void = preloadCompiler();
