import fs from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';
import type { RawFile, SourceFile } from '../../../model/source';

const REQUIRE = /\brequire\('([\w-]+)'\)/g;

/** A page's stand-in for one of Node's modules, of those that a game can use when it is graded. */
export function nodeModule(specifier: string, files: readonly RawFile[]): SourceFile | undefined {
  const name = specifier.replace(/^node:/, '');
  const text = textOf(name, files);
  return text === undefined
    ? undefined
    : { path: `node/${name}.ts`, origin: specifier, text, provided: true };
}

/** Node has Buffer without an import. One that is added at the end moves no line. */
export function withNodeGlobals({ text, provided }: SourceFile): string {
  const needsBuffer =
    !provided && /\bBuffer\.\w/.test(text) && !/\b(class|import)\b[^;(]*\bBuffer\b[^.]/.test(text);
  return needsBuffer ? `${text}\n;import { Buffer } from 'buffer';` : text;
}

function textOf(name: string, files: readonly RawFile[]): string | undefined {
  switch (name) {
    case 'events':
      return exporting(inlined(require.resolve('events/')), 'EventEmitter, once');
    case 'buffer':
      return exporting(inlined(require.resolve('buffer/')), 'Buffer');
    case 'fs':
      return `import { Buffer } from 'buffer';\n${exporting(readOnlyFiles(files), 'readFileSync, existsSync')}`;
    default:
      return undefined;
  }
}

function exporting(expression: string, names: string): string {
  return `const all = ${expression};\nexport default all;\nexport const { ${names} } = all;`;
}

/** A CommonJS package and those that it loads, as one expression. */
function inlined(file: string): string {
  const code = fs
    .readFileSync(file, 'utf8')
    .replace(REQUIRE, (_, name: string) => inlined(createRequire(file).resolve(name)));
  return `(function (module) { const exports = module.exports;\n${code}\nreturn module.exports; })({ exports: {} })`;
}

function readOnlyFiles(files: readonly RawFile[]): string {
  const byName = files.map(({ path, bytes }) => [
    posix.basename(path),
    Buffer.from(bytes).toString('base64'),
  ]);
  return `((files) => {
    const find = (name) => files.get(String(name).split(/[/\\\\]/).pop());
    const readFileSync = (name, options) => {
      if (find(name) === undefined) throw new Error("ENOENT: no such file or directory, open '" + name + "'");
      const [bytes, encoding] = [Buffer.from(find(name), 'base64'), options?.encoding ?? options];
      return typeof encoding === 'string' ? bytes.toString(encoding) : bytes;
    };
    return { readFileSync, existsSync: (name) => find(name) !== undefined };
  })(new Map(${JSON.stringify(byName)}))`;
}
