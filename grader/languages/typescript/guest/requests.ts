import type { Request } from '../../protocol';
import { advance } from './clock';
import { inspect } from './console';
import { click, flushDrawing, show } from './graphics';
import { apply, ask, create, isObject, property, refuse, stringify } from './host';
import { classNamed } from './modules';
import { classNameOf, decode, targetOf } from './values';

const NativePromise = Promise;

export function perform(request: Request): unknown {
  switch (request.op) {
    case 'construct': {
      const type = classNamed(request.className);
      if (typeof type !== 'function') return refuse('missing', `no class named ${request.className}`);
      return create(type, decode(request.args));
    }
    case 'call':
      return call(targetOf(request.target), request.method, decode(request.args));
    case 'call-static':
      return call(classNamed(request.className), request.method, decode(request.args), request.className);
    case 'read':
      return read(targetOf(request.target), request.field);
    case 'converse': {
      const { input, className } = request;
      let next = 0;
      const args = decode(request.args);
      args[args.length] = (): string | null => input[next++] ?? null;
      args[args.length] = (text: unknown): void => void ask('write', String(text));
      return void call(classNamed(className), request.method, args, className);
    }
    case 'show':
      return show(request, targetOf, call);
    case 'click':
      return click(request, call);
    case 'advance':
      return advance(request.milliseconds);
    case 'snapshot':
      return void flushDrawing();
  }
}

function call(target: unknown, name: string, args: unknown[], owner?: string): unknown {
  const receiver = boxed(target);
  const method = property(receiver, name) ?? property(receiver, `#${name}`);
  if (typeof method !== 'function') {
    const type = property(receiver, 'constructor');
    if (owner === undefined && typeof property(type, name) === 'function')
      return call(type, name, args, classNameOf(target));
    return refuse('missing', `no method named ${name} in ${owner ?? describe(target)}`);
  }
  const result: unknown = apply(method, target, args);
  // What an async method throws later belongs to the request during which it is thrown.
  if (typeof result === 'object' && result instanceof NativePromise) result.catch(report);
  return result;
}

function read(target: unknown, field: string): unknown {
  const receiver = boxed(target);
  for (const owner of [receiver, property(receiver, 'constructor')]) {
    if (!isObject(owner)) continue;
    if (field in owner && !(owner !== receiver && field in Function.prototype)) return property(owner, field);
    if (`#${field}` in owner) return property(owner, `#${field}`);
  }
  return refuse('missing', `no field named ${field} in ${describe(target)}`);
}

function boxed(target: unknown): unknown {
  return typeof target === 'object' || target === undefined ? target : Object(target);
}

function describe(target: unknown): string {
  return isObject(target) ? classNameOf(target) : inspect(target);
}

/** Tells the host what was thrown, and from where. */
export function report(thrown: unknown): void {
  let [text, stack] = ['an exception', ''];
  try {
    const [name, message, trace] = [
      property(thrown, 'name'),
      property(thrown, 'message'),
      property(thrown, 'stack'),
    ];
    if (typeof trace === 'string') stack = trace;
    if (thrown instanceof Error) {
      const kind = name === 'Error' ? classNameOf(thrown) : String(name);
      text = typeof message === 'string' && message !== '' ? `${kind}: ${message}` : kind;
    } else text = `an exception: ${inspect(thrown)}`;
  } catch {
    // An error whose own getters throw is reported without its details.
  }
  ask('threw', `[${stringify(text)},${stringify(stack)}]`);
}
