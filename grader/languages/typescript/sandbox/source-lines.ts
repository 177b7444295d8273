import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { BuiltModule } from '../compiler/compile';
import type { Unit } from '../compiler/syntax';

export interface Place {
  unit: Unit;
  /** An offset in the text of its tree. */
  position: number;
}

const FRAME = /(?:\(|at )\/(.+):(\d+):(\d+)\)?$/;
const MAX_FRAMES = 20;
const maps = new WeakMap<object, TraceMap>();

/** The places in the student's own TypeScript that a stack trace from QuickJS names, innermost first. */
export function studentPlaces(trace: string, modules: BuiltModule[]): Place[] {
  return trace.split('\n', MAX_FRAMES).flatMap((frame) => {
    const [, file, line, column] = FRAME.exec(frame) ?? [];
    const module = modules.find(({ unit }) => unit.source.path === file);
    if (!module || module.unit.source.provided || !('map' in module.output) || Number(line) < 2) return [];
    const { unit, output } = module;
    const map = maps.get(output) ?? new TraceMap(output.map);
    maps.set(output, map);

    const original = originalPositionFor(map, {
      line: Number(line) - 1,
      column: Math.max(0, Number(column) - 1),
    });
    if (original.line === null) return [];
    return [{ unit, position: (unit.tree.getLineStarts()[original.line - 1] ?? 0) + original.column }];
  });
}
