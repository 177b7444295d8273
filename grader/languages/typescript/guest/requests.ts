import type { Request } from '../../protocol';
import { build, type Recipe } from './arguments';
import { advance } from './clock';
import { click, flushDrawing, show } from './graphics';
import { apply, ask, create, getPrototypeOf, isObject, property, refuse, stringify } from './host';
import { inspect } from './inspect';
import { classNamed } from './modules';
import { classNameOf, named, targetOf } from './values';

/** `fitted` holds the arguments as they are to be built for each class whose parameters need that. */
export type FittedRequest = Request & { fitted?: [className: string, args: Recipe[]][] };

/** A call that asks for nothing but its result, with arguments that need no building. A list is quicker to parse. */
export type BriefCall = [target: string, method: string, args?: unknown[]];

const NativePromise = Promise;
const { get } = Reflect;

/** Does as `perform`. Each call of our own costs as much as a short method, so the commonest request makes next to none. */
export function performBrief(brief: BriefCall): unknown {
  const target = named[brief[0]];
  const args = brief[2] ?? [];
  const method: unknown = typeof target === 'object' && target !== null && get(target, brief[1]);
  if (typeof method !== 'function') return call(targetOf(brief[0]), brief[1], args);
  const result: unknown = apply(method, target, args);
  if (typeof result === 'object' && result instanceof NativePromise) result.catch(report);
  return result;
}

/** `onReady` is called with the arguments, once nothing is left to do but the student's part. */
export function perform(request: FittedRequest, onReady?: (args: unknown[]) => void): unknown {
  switch (request.op) {
    case 'construct': {
      const type = classNamed(request.className);
      if (typeof type !== 'function') return refuse('missing', `no class named ${request.className}`);
      const args = build(request.fitted?.[0]?.[1] ?? request.args);
      onReady?.(args);
      return create(type, args);
    }
    case 'call': {
      const target = targetOf(request.target);
      const args = build(
        request.fitted?.find(([owner]) => owner === classNameOf(target))?.[1] ?? request.args,
      );
      onReady?.(args);
      return call(target, request.method, args);
    }
    case 'call-static': {
      const type = classNamed(request.className);
      const args = build(request.fitted?.[0]?.[1] ?? request.args);
      onReady?.(args);
      return call(type, request.method, args, request.className);
    }
    case 'read':
      return read(targetOf(request.target), request.field);
    case 'look':
      return targetOf(request.target);
    case 'converse': {
      const { input, className } = request;
      let next = 0;
      const args = build(request.args);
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
    case 'program':
      throw new Error('A whole program runs only under observation.');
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
  let [text, stack, bare] = ['an exception', '', ''];
  const types: string[] = [];
  try {
    const [name, message, trace] = [
      property(thrown, 'name'),
      property(thrown, 'message'),
      property(thrown, 'stack'),
    ];
    if (typeof trace === 'string') stack = trace;
    bare = !isObject(thrown) ? String(thrown) : typeof message === 'string' ? message : '';
    for (
      let type = isObject(thrown) && getPrototypeOf(thrown);
      type && getPrototypeOf(type);
      type = getPrototypeOf(type)
    )
      types[types.length] = classNameOf(type);
    if (thrown instanceof Error) {
      const kind = name === 'Error' ? classNameOf(thrown) : String(name);
      text = bare !== '' ? `${kind}: ${bare}` : kind;
    } else text = `an exception: ${inspect(thrown, { breakLength: Infinity })}`;
  } catch {
    // An error whose own getters throw is reported without its details.
  }
  let json = `[${stringify(text)},${stringify(stack)},${stringify(bare)}`;
  for (let index = 0; index < types.length; index++) json += `,${stringify(types[index])}`;
  ask('threw', `${json}]`);
}
