// Runs jest files beside the code under test. The host's side is in tests/.
import { stringify, table } from '../../host';
import { packageNamed } from '../../node';
import type { Turns } from '../../observe';
import { trackRejections } from '../../rejections';
import { expect, matcherNames, ownMatcher } from './expect';
import { loadTest, scope, type Globals } from './imports';
import { jestFor, TIMERS } from './jest-object';
import { runHooks, runTest, type Result } from './run';
import { opened, seal, sealBusyBuiltIns, sealCommonBuiltIns, sealGlobal, type Writes } from './seal';
import {
  collect,
  declarations,
  declaring,
  isGroup,
  skippedIn,
  testsIn,
  type Group,
  type GroupFault,
} from './suite';
import { attempt, unlessMissing, use, withMethod } from './uses';

/** What the rewritten tests call, as members of `__tests`. */
const helpers = { attempt, declaring, opened, ownMatcher, unlessMissing, use, withMethod };
export type Helper = keyof typeof helpers;

export type Command =
  // The tests' packages and globals are sealed with the built-ins.
  | { op: 'seal'; writes: Writes; packages: string[]; globals: string[] }
  // Without `keys` it only lists.
  | { op: 'collect'; file: string; path: string; keys?: string[] }
  | { op: 'run'; stage: number };

/** A test, or a group's hooks, in the order of running. */
export type Stage = [kind: 'test' | 'beforeAll' | 'afterAll', key: string];

export interface Collected {
  stages: Stage[];
  faults: GroupFault[];
  tests: { key: string; names: string[]; skipped: boolean }[];
  /** The names that `expect(...)` and `jest` have. */
  matchers: string[];
  members: string[];
}

const globals = table<Globals>();
let stages: { stage: Stage; run: () => Turns<Result> }[] = [];

scope.globalsFor = (file) =>
  (globals[file] ??= { ...declarations, expect, jest: jestFor(file), __tests: helpers });
trackRejections();
sealCommonBuiltIns();

/** Returns JSON. */
export function* perform(command: Command): Turns<string> {
  if (command.op === 'collect') return stringify(collected(command));
  if (command.op === 'seal') {
    const { writes, packages } = command;
    // These load before the student's code, which could otherwise change them first.
    for (const name of packages) seal(packageNamed(name));
    for (const name of command.globals) sealGlobal(name);
    sealBusyBuiltIns({ ...writes, replaced: [...writes.replaced, ...TIMERS] });
    return 'null';
  }
  const stage = stages[command.stage];
  return stringify(stage ? yield* stage.run() : null);
}

function collected({ file, path, keys }: Extract<Command, { op: 'collect' }>): Collected {
  const { root, faults } = collect(() => void loadTest(file, path), keys);
  if (keys) {
    stages = stagesOf(root, new Set(keys));
    return { stages: stages.map(({ stage }) => stage), faults, tests: [], matchers: [], members: [] };
  }
  const skipped = skippedIn(root);
  const tests = testsIn(root).map((test) => ({
    key: test.key,
    names: test.names,
    skipped: skipped.has(test),
  }));
  return { stages: [], faults, tests, matchers: matcherNames(), members: Object.keys(jestFor(file)) };
}

function stagesOf(group: Group, keys: Set<string>): typeof stages {
  const inner = group.children.flatMap((child): typeof stages => {
    if (isGroup(child)) return stagesOf(child, keys);
    return keys.has(child.key) ? [{ stage: ['test', child.key], run: () => runTest(child) }] : [];
  });
  const hooks = (name: 'beforeAll' | 'afterAll'): typeof stages =>
    inner.length > 0 && group.hooks[name].length > 0
      ? [{ stage: [name, group.key], run: () => runHooks(group.hooks[name]) }]
      : [];
  return [...hooks('beforeAll'), ...inner, ...hooks('afterAll')];
}
