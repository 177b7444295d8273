import type { Target } from '../../protocol';
import type { WindowOptions } from '../../window';
import { ask, isObject, refuse, stringify } from './host';

/** The JSON of the strokes that the host has yet to see, each followed by a comma. */
let pending = '';

function shape(name: string): (a: number, b: number, c: number, d: number) => void {
  return (a, b, c, d) => {
    // A canvas ignores a shape with a coordinate that is not a finite number.
    if (a * 0 + b * 0 + c * 0 + d * 0 === 0) pending += `["${name}",${+a},${+b},${+c},${+d}],`;
  };
}

export const graphics = {
  setColor(cssColor: unknown): void {
    if (typeof cssColor === 'string') pending += `${stringify(cssColor)},`;
  },
  fillOval: shape('fillOval'),
  drawOval: shape('drawOval'),
  fillRect: shape('fillRect'),
  drawRect: shape('drawRect'),
  clearRect: shape('clearRect'),
  drawLine: shape('drawLine'),
  drawString(text: unknown, x: number, y: number): void {
    const written = String(text);
    ask('text', written);
    if (x * 0 + y * 0 === 0) pending += `["drawString",${stringify(written)},${+x},${+y}],`;
  },
};

/** Says whether there was anything to send. */
export function flushDrawing(): boolean {
  if (pending === '') return false;
  ask('draw', `[${pending}null]`);
  pending = '';
  return true;
}

type Call = (target: unknown, method: string, args: unknown[]) => unknown;

let shown: unknown;

export function show(
  request: WindowOptions & { target: Target },
  find: (target: Target) => unknown,
  call: Call,
): void {
  shown = undefined;
  shown = find(request.target);
  flushDrawing();
  ask('new-window', stringify([request.withoutText, request.zoomOut]));
  call(shown, 'init', []);
}

export function click({ x, y }: { x: number; y: number }, call: Call): void {
  if (!isObject(shown)) return refuse('unmade', 'the window');
  Reflect.set(shown, 'xMouse', x);
  Reflect.set(shown, 'yMouse', y);
  call(shown, 'displayHit', [graphics]);
}
