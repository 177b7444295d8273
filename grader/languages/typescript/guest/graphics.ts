import type { WindowSpec, WindowStep } from '../../../model/window';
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

let shown: { object: unknown; window: WindowSpec; zoomOut: number } | undefined;

export function show(
  { target, window, withoutText, zoomOut = 1 }: WindowOptions & { target: Target },
  find: (target: Target) => unknown,
  call: Call,
): void {
  if (window === undefined) return refuse('missing', 'no window to show it in');
  shown = undefined;
  shown = { object: find(target), window, zoomOut };
  flushDrawing();
  ask('new-window', stringify([window.width, window.height, withoutText, zoomOut]));
  follow(window.open, { x: 0, y: 0 }, call);
}

export function click(point: { x: number; y: number }, call: Call): void {
  if (!isObject(shown?.object)) return refuse('unmade', 'the window');
  follow(shown.window.click, point, call);
}

/** Does what the assignment's provided window would. It uses no method of arrays, which student code may change. */
function follow(steps: WindowStep[] = [], { x, y }: { x: number; y: number }, call: Call): void {
  if (shown === undefined) return;
  const { object, window, zoomOut } = shown;
  const given = { x, y, graphics };
  for (let index = 0, step = steps[0]; step !== undefined; step = steps[++index]) {
    if (step.do === 'call') {
      const args: unknown[] = [];
      for (let name = step.args?.[0]; name !== undefined; name = step.args?.[args.length])
        args[args.length] = given[name];
      call(object, step.method, args);
    } else if (step.do === 'set') Reflect.set(Object(object), step.field, given[step.to]);
    else pending += `["clearRect",0,0,${window.width * zoomOut},${window.height * zoomOut}],"black",`;
  }
}
