import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { Type, type Static } from '@sinclair/typebox';
import { placeIn, type Mishap } from '../../game';
import type { Module } from './modules';

/** A stack frame as V8, Firefox and Safari print it: its file or URL ends in .js, then line and column. */
const FRAME = /^(.*\.js):(\d+):(\d+)\)?$/gm;

/** What a game knows of where it failed: a source file and line, or a stack trace. */
export const Whereabouts = Type.Partial(
  Type.Object({ file: Type.String(), line: Type.Number(), stack: Type.String() }),
);

export function locateError(
  { file, line = 1, stack = '' }: Static<typeof Whereabouts>,
  modules: readonly Module[],
): Mishap['place'] {
  const source = modules.find((module) => module.source.path === file)?.source;
  return source ? placeIn(source, line) : placeInStack(stack, modules);
}

/** The innermost line of the student's own code, or else of the provided code. */
function placeInStack(stack: string, modules: readonly Module[]): Mishap['place'] {
  const frames = [...stack.matchAll(FRAME)].flatMap(([, where = '', line, column]) => {
    const module = modules.find(({ path }) =>
      [path, encodeURI(path)].some((name) => where.replaceAll('\\', '/').endsWith(`/${name}`)),
    );
    if (module === undefined) return [];
    const generated = { line: Math.max(1, Number(line)), column: Math.max(0, Number(column) - 1) };
    const original = originalPositionFor(new TraceMap(module.map), generated);
    return original.line === null ? [] : [{ source: module.source, line: original.line }];
  });
  const frame = frames.find(({ source }) => !source.provided) ?? frames[0];
  return frame && placeIn(frame.source, frame.line);
}
