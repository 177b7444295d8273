import { partsOf } from '../../assignment/data';
import type { Data } from '../../assignment/schemas/steps';
import type { MemberOutline } from '../../languages/outline';
import type { Answer, ObjectValue, Request, Value } from '../../languages/protocol';
import type { Session } from '../../languages/runtime';
import { fieldOf } from '../compare/values';
import type { Subject } from '../play';
import { valueAnswer } from '../values';

/** The fields, such as "x", and methods, such as "getX()", by which to know an object. Undefined keeps all its fields. */
export type ShownBy = (object: ObjectValue) => string[] | undefined;

type Answered = Exclude<Answer, { kind: 'snapshot' }>;

// Getters may lead in a circle, or make a new object each time.
const MAX_DEPTH = 3;

/** Where expected data names an object's fields or methods, what every object of the result must be asked for. */
export function askedFor(expected: Data[]): ShownBy | undefined {
  const keys = partsOf(expected, '').flatMap(({ meaning }) =>
    meaning.kind === 'fields' ? meaning.entries.map(([key]) => key) : [],
  );
  if (keys.length === 0) return undefined;
  const asked = [...new Set(keys)];
  return (object) => {
    const { className, properties } = object;
    if (className === 'Object' || !properties) return undefined;
    if (asked.some((key) => key.endsWith('()'))) return asked;
    return [
      ...properties.map(([name]) => name),
      ...asked.filter((key) => fieldOf(object, key) === undefined),
    ];
  };
}

/** How a private field is named and stored is the student's choice, so its getter stands in for it. */
function getterOf(field: string, members: readonly MemberOutline[]): string | undefined {
  const names = ['get', 'is'].map((verb) => verb + field.toLowerCase());
  return members.find(
    ({ name, isGetter, isStatic, parameters }) =>
      !isStatic &&
      parameters.length === 0 &&
      (isGetter ? name === field : names.includes(name.toLowerCase())),
  )?.name;
}

/** The answer, with each object's fields replaced by what it shows to other classes. */
export async function revealed(
  answer: Answered,
  shownBy: ShownBy,
  session: Session,
  { outline }: Subject,
): Promise<Answered> {
  const ask = async (object: ObjectValue, key: string): Promise<Value | undefined> => {
    const held = key.endsWith('()') ? undefined : fieldOf(object, key);
    if (held !== undefined) return held;
    const members = outline.classes.find((each) => each.name === object.className)?.members ?? [];
    const name = key.endsWith('()') ? key.slice(0, -2) : getterOf(key, members);
    if (name === undefined) return undefined;
    const [target, namesakes] = [object.handle, members.filter((each) => each.name === name)];
    const isProperty = namesakes.length > 0 && namesakes.every(({ kind }) => kind === 'field');
    const request: Request = isProperty
      ? { op: 'read', target, field: name, structure: true }
      : { op: 'call', target, method: name, args: [], structure: true };
    const reply = valueAnswer(await session.run([request]), 0);
    return reply.kind === 'value' ? reply.value : undefined;
  };
  const all = async (values: readonly Value[], depth: number): Promise<Value[]> => {
    const shown: Value[] = [];
    for (const value of values) shown.push(await one(value, depth));
    return shown;
  };
  const one = async (value: Value, depth: number): Promise<Value> => {
    if (value === null || typeof value !== 'object') return value;
    if (Array.isArray(value)) return all(value, depth);
    if (value.tag === 'set') return { ...value, items: await all(value.items, depth) };
    if (value.tag === 'map') {
      const entries: [Value, Value][] = [];
      for (const [key, held] of value.entries) entries.push([await one(key, depth), await one(held, depth)]);
      return { ...value, entries };
    }
    if (value.tag !== 'object') return value;
    if (value.items) return { ...value, items: await all(value.items, depth) };

    const keys = shownBy(value);
    if (keys === undefined && value.properties === undefined) return value;
    const properties: [string, Value][] = [];
    for (const key of keys ?? value.properties?.map(([name]) => name) ?? []) {
      const isCall = key.endsWith('()') || fieldOf(value, key) === undefined;
      const held = isCall && depth >= MAX_DEPTH ? undefined : await ask(value, key);
      if (held !== undefined) properties.push([key, await one(held, depth + Number(isCall))]);
    }
    return { ...value, properties };
  };
  if (answer.kind === 'fault') return answer;
  const argsAfter = answer.argsAfter && (await all(answer.argsAfter, 0));
  return { ...answer, value: await one(answer.value, 0), argsAfter };
}
