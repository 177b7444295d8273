import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { parseText } from './parse';

/** `quick` has the language and a small environment. `full` has the DOM and Node, as an editor does. */
export type Libraries = 'quick' | 'full';

const ENVIRONMENT = '.lib/environment.d.ts';

const REFERENCE = /^\/\/\/ <reference (lib|path)="(.+?)"/gm;
const LIB_FOLDER = path.dirname(ts.getDefaultLibFilePath({}));

export function readLibraries(libraries: Libraries): ts.SourceFile[] {
  const language = withReferences(libFile('es2023'), new Set());
  if (libraries === 'quick') {
    const environment = fs.readFileSync(path.join(__dirname, 'environment.d.txt'), 'utf8');
    return [joined(language), parseText(ENVIRONMENT, environment)];
  }
  const nodeTypes = path.join(path.dirname(require.resolve('@types/node/package.json')), 'index.d.ts');
  const all = withReferences(nodeTypes, withReferences(libFile('dom'), language));
  const isLib = (file: string): boolean => path.dirname(file) === LIB_FOLDER;
  const nodeFiles = [...all].filter((file) => !isLib(file));
  return [
    joined([...all].filter(isLib)),
    ...nodeFiles.map((file) =>
      parseText(
        `.lib/node/${path.relative(path.dirname(nodeTypes), file).replaceAll('\\', '/')}`,
        bareText(file),
      ),
    ),
  ];
}

function libFile(name: string): string {
  return path.join(LIB_FOLDER, `lib.${name}.d.ts`);
}

/** Adds the file after those that it refers to. */
function withReferences(file: string, files: Set<string>, seen = new Set(files)): Set<string> {
  if (seen.has(file)) return files;
  seen.add(file);
  for (const [, kind, name = ''] of fs.readFileSync(file, 'utf8').matchAll(REFERENCE)) {
    withReferences(kind === 'lib' ? libFile(name) : path.join(path.dirname(file), name), files, seen);
  }
  return files.add(file);
}

/** As one file, their declarations are merged once, instead of by the checker of every submission. */
function joined(files: Iterable<string>): ts.SourceFile {
  return parseText('.lib/language.d.ts', [...files].map(bareText).join('\n'));
}

function bareText(file: string): string {
  return fs.readFileSync(file, 'utf8').replace(/^[ \t]*(\/\*[^]*?\*\/|\/\/.*)/gm, '');
}
