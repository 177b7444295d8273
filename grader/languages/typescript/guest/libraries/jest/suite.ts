// `describe`, `test` and the hooks, which collect a file's tests as jest does.
import { bind } from 'jest-each';
import { apply, isArray } from '../../host';
import { convertDescriptorToString, isPromise } from './stand-ins';
import { attempt, faultIn } from './uses';

type Mode = 'skip' | 'only' | undefined;
export type HookName = 'beforeAll' | 'beforeEach' | 'afterEach' | 'afterAll';

export interface Work {
  body: unknown;
  timeout: unknown;
}

interface Entry {
  /**
   * The places of the calls that made it and its groups, each with a count. Unlike a title or an index,
   * that does not change with what the code under test gives.
   */
  key: string;
  names: string[];
  mode: Mode;
}

export interface Test extends Entry, Work {
  groups: Group[];
  isFailing: boolean;
}

export interface Group extends Entry {
  children: (Group | Test)[];
  hooks: Record<HookName, Work[]>;
}

/** `whole` fails all of a group's tests. Otherwise it fails those that were never declared. */
export type GroupFault = [key: string, fault: number, whole: boolean];

const TEST_FRAME = /\/#\d+:\d+:\d+/;
const NativeError = Error;
const counts = new Map<string, number>();
let open: Group[] = [];
let wanted: string[] | undefined;
let faults: GroupFault[] = [];

export const isCollecting = (): boolean => open.length > 0;

/** Groups that hold none of the `keys` are not entered, so the code under test sees nothing of them. */
export function collect(load: () => void, keys: string[] | undefined): { root: Group; faults: GroupFault[] } {
  [wanted, faults] = [keys, []];
  return { root: enter({ key: '', names: [], mode: undefined }, load), faults };
}

function enter(entry: Entry, body: () => void): Group {
  const group: Group = {
    ...entry,
    children: [],
    hooks: { beforeAll: [], beforeEach: [], afterEach: [], afterAll: [] },
  };
  open = [...open, group];
  const fault = faultIn(attempt(body));
  open = open.slice(0, -1);
  if (fault !== undefined) faults.push([group.key, fault, true]);
  return group;
}

/** Runs a statement that declares tests. If it fails, the statements after it still declare theirs. */
export function declaring(statement: () => void): void {
  if (!isCollecting()) return statement();
  const fault = faultIn(attempt(statement));
  if (fault !== undefined) faults.push([current().key, fault, false]);
}

function current(): Group {
  const group = open[open.length - 1];
  if (!group) throw new Error('Tests, groups and hooks cannot be declared inside a test, or after an await.');
  return group;
}

function entryFor(title: unknown, mode: Mode): Entry {
  const parent = current();
  const place = `${parent.key}${TEST_FRAME.exec(new NativeError().stack ?? '')?.[0] ?? '/'}`;
  const count = (counts.get(place) ?? 0) + 1;
  counts.set(place, count);
  return { key: `${place}:${count}`, names: [...parent.names, convertDescriptorToString(title)], mode };
}

function describeWith(mode: Mode): object {
  const describe = (title: unknown, body: unknown): void => {
    if (typeof body !== 'function') throw new Error('describe needs a name and a function.');
    const entry = entryFor(title, mode);
    if (wanted?.some((key) => key.startsWith(`${entry.key}/`)) === false) return;
    const group = enter(entry, () => {
      if (isPromise(apply(body, undefined, [])))
        throw new Error('The function of a describe cannot be async.');
    });
    current().children.push(group);
  };
  return Object.assign(describe, { each: bind(describe, false) });
}

function testWith(mode: Mode, isFailing = false): object {
  const test = (title: unknown, body: unknown, timeout?: unknown): void => {
    if (typeof body !== 'function' && mode !== 'skip')
      throw new Error('A test needs a name and a function. For a placeholder, use test.todo.');
    current().children.push({ ...entryFor(title, mode), body, timeout, groups: open, isFailing });
  };
  return Object.assign(test, { each: bind(test) }, !isFailing && { failing: testWith(mode, true) });
}

const withModes = (make: (mode: Mode) => object): object =>
  Object.assign(make(undefined), { skip: make('skip'), only: make('only') });
const hook = (name: HookName) => (body: unknown, timeout?: unknown) => {
  if (typeof body !== 'function') throw new Error(`${name} needs a function.`);
  current().hooks[name].push({ body, timeout });
};
// Concurrent tests run one after another, which is one of the orders that jest allows.
const test = Object.assign(withModes(testWith), { todo: testWith('skip'), concurrent: withModes(testWith) });

export const declarations = {
  describe: withModes(describeWith),
  fdescribe: describeWith('only'),
  xdescribe: describeWith('skip'),
  test,
  it: test,
  fit: testWith('only'),
  xit: testWith('skip'),
  xtest: testWith('skip'),
  beforeAll: hook('beforeAll'),
  beforeEach: hook('beforeEach'),
  afterEach: hook('afterEach'),
  afterAll: hook('afterAll'),
};

export const isGroup = (child: Group | Test): child is Group =>
  'children' in child && isArray(child.children);

export function testsIn(group: Group): Test[] {
  return group.children.flatMap((child) => (isGroup(child) ? testsIn(child) : [child]));
}

/** Those that are switched off, or left out by an `only` elsewhere in the file. */
export function skippedIn(root: Group): Set<Test> {
  const isOn = (each: Test): boolean => [...each.groups, each].every(({ mode }) => mode !== 'skip');
  const isFocused = ({ mode, groups }: Test): boolean =>
    mode === 'only' ||
    (groups.some((group) => group.mode === 'only') &&
      !groups.at(-1)?.children.some((child) => !isGroup(child) && child.mode === 'only'));
  const all = testsIn(root);
  const focused = all.filter((each) => isOn(each) && isFocused(each));
  const running = new Set(focused.length > 0 ? focused : all.filter(isOn));
  return new Set(all.filter((each) => !running.has(each)));
}
