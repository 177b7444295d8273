// A QuickJS that holds jest, one set of tests and one program.
import type { Limits } from '../../../assignment/schemas/manifest';
import type { Fault } from '../../protocol';
import type { TestRun } from '../../tests';
import { specifiersIn } from '../compiler/syntax';
import type { Collected, Command } from '../guest/libraries/jest/index';
import type { Writes } from '../guest/libraries/jest/seal';
import type { TestRequest } from '../guest/main';
import { WAITING } from '../guest/wire';
import { faultAt } from '../sandbox/faults';
import { parseJson } from '../sandbox/guest-data';
import { librariesSuggestedBy } from '../sandbox/guest-code';
import type { Image } from '../sandbox/heap';
import { define, type CompiledProgram } from '../sandbox/load-program';
import { IDLE, type Machine } from '../sandbox/machine';
import { MachinePool } from '../sandbox/machine-pool';
import { endingFault, settingsFor } from '../sandbox/session';
import { resolveTestImport, type TestFile, type TestSet } from './test-files';
import { HeldFaults, TestSupervisor } from './test-supervisor';

export type Options = Omit<TestRun, 'tests' | 'untilFailure'>;

/** What came of a command. After a halt the machine must be restored. */
export interface Reply {
  value: unknown;
  fault: Fault | undefined;
  hasHalted: boolean;
  output: string;
  steps: number;
}

export type Collection = { steps: number; output: string } & (
  { kind: 'collected'; collected: Collected; held: HeldFaults } | { kind: 'halted'; fault: Fault }
);

export const NO_VERDICT = faultAt('exception', 'no verdict, since the test was never reached');

/** How many parts of one file may run into a limit while it loads, before all its tests fail. */
const MAX_HALTS = 10;
const LAZY_GLOBALS = ['Buffer', 'Intl', 'TextDecoder', 'TextEncoder', 'URL', 'URLSearchParams'];
const ASSIGNED = /\.([\w$]+)\s*(?:\?\?|\|\|)?=(?!=)|["'`]([\w$]+)["'`]|\bdelete .*\.([\w$]+)|\b([\w$]+):/g;
const ADDED =
  /\b([A-Z]\w+(?:\.prototype)?)(?:\.([\w$]+)\s*(?:\?\?|\|\|)?=(?!=)|(?:,\s*|\[)["']([\w$]+)["'])/g;

const pool = new MachinePool();
/** Parsing jest takes far longer than most tests, so its memory is kept, for each list of libraries. */
const withJest = new Map<string, Image>();
/** The same with a set of tests, for the libraries that it needed last. */
const withTests = new WeakMap<TestSet, { key: string; image: Image }>();

export class TestMachine {
  private isFresh = false;

  private constructor(
    private readonly machine: Machine,
    private readonly set: TestSet,
    private readonly program: CompiledProgram,
    private readonly options: Options,
  ) {}

  static async lend<T>(
    set: TestSet,
    program: CompiledProgram,
    options: Options,
    work: (machine: TestMachine) => Promise<T>,
  ): Promise<T> {
    const machine = await pool.take(program.limits.memoryMegabytes);
    try {
      const lent = new TestMachine(machine, set, program, options);
      await lent.reset();
      return await work(lent);
    } finally {
      pool.give(machine);
    }
  }

  /** Loads a test file afresh, with the tests that have these keys, or with all to list them. */
  async collect(file: TestFile, keys: string[] | undefined, limits: Limits): Promise<Collection> {
    const held = new HeldFaults();
    for (let halts = 1; ; halts++) {
      if (!this.isFresh) await this.reset();
      this.isFresh = false;
      const command: Command = { op: 'collect', file: file.name, path: file.source.path, keys };
      const { value, fault, hasHalted, steps, output } = this.perform(command, limits, held);
      if (!hasHalted && isCollected(value))
        return { kind: 'collected', collected: value, held, steps, output };
      if (!fault || halts >= MAX_HALTS) return { kind: 'halted', fault: fault ?? NO_VERDICT, steps, output };
      held.halt(fault);
    }
  }

  perform(command: Command, limits: Limits, held: HeldFaults): Reply {
    const { machine } = this;
    const supervisor = this.supervise(limits, held);
    const { budget } = supervisor;
    const began = budget.reading ?? 0;
    const reply = (value: unknown, fault: Fault | undefined, hasHalted: boolean): Reply => {
      const steps = Math.ceil((budget.reading ?? 0) - began);
      return { value, fault, hasHalted, output: supervisor.output, steps };
    };
    try {
      const json = this.send(command);
      budget.checkMemory();
      return reply(parseJson(json), supervisor.request.fault, false);
    } catch (error) {
      const earlier = supervisor.request.fault;
      // Code that catches what is lacking may then retry for ever, or give up and exit.
      const isLack = earlier?.verdict === 'unsupported' || earlier?.verdict === 'missing-member';
      const fault = endingFault(error, machine, budget);
      return reply(undefined, isLack ? earlier : fault, true);
    }
  }

  save(): Image {
    return this.machine.heap.save();
  }

  restore(image: Image): Promise<void> {
    return this.machine.restore(image);
  }

  private send(command: Command): string {
    const { machine } = this;
    machine.call('enqueue', JSON.stringify([{ op: 'test', command } satisfies TestRequest]));
    for (;;) {
      const json = machine.call('step');
      machine.runJobs();
      if (json !== WAITING) return json;
    }
  }

  private supervise(limits: Limits, held = new HeldFaults()): TestSupervisor {
    const { machine, program, options, set } = this;
    return (machine.listener = new TestSupervisor(
      { ...program, machine, limits },
      options.files ?? [],
      set,
      held,
    ));
  }

  /** Leaves nothing of what ran before. */
  private async reset(): Promise<void> {
    const { machine, set, program, options } = this;
    const tests = codeOf(set.files);
    const code = `${tests}\n${codeOf(program.modules)}`;
    await this.restoreTests([
      ...librariesSuggestedBy(code),
      ...(tests.includes('useFakeTimers') ? ['fake-timers'] : []),
      'jest',
    ]);
    for (const module of program.modules) define(machine, module);

    const imports = set.files.flatMap((file) =>
      specifiersIn(file.unit.tree).map(({ text }) => resolveTestImport(text, file, set, program)),
    );
    const packages = imports.flatMap((each) => (each.kind === 'package' ? [each.name] : []));
    // The tests' own files are read through Buffer.
    const globals = LAZY_GLOBALS.filter(
      (name) => tests.includes(name) || (name === 'Buffer' && set.data.length > 0),
    );
    this.send({ op: 'seal', writes: writesIn(code), packages, globals });
    machine.call('start', JSON.stringify(settingsFor(options)));
    this.isFresh = true;
  }

  private async restoreTests(libraries: string[]): Promise<void> {
    const { machine, set } = this;
    const key = libraries.join();
    const kept = withTests.get(set);
    await machine.restore(kept?.key === key ? kept.image : withJest.get(key));
    const supervisor = this.supervise(this.program.limits);
    machine.listener = { ...IDLE, answer: (question, json) => supervisor.answer(question, json) };
    if (kept?.key === key) return;
    if (!withJest.has(key)) {
      for (const name of libraries) machine.call('prepare', name);
      withJest.set(key, this.save());
    }
    // The engine finds some mistakes that the parser does not, such as a variable declared twice.
    for (const file of set.files) file.output = define(machine, file) ?? file.output;
    withTests.set(set, { key, image: this.save() });
  }
}

function codeOf(modules: CompiledProgram['modules']): string {
  return modules.map(({ output }) => ('code' in output ? output.code : '')).join('\n');
}

function writesIn(code: string): Writes {
  return {
    replaced: [...new Set([...code.matchAll(ASSIGNED)].map(([, ...names]) => names.join('')))],
    added: [...code.matchAll(ADDED)].map(([, owner = '', a, b]) => [owner, a ?? b ?? '']),
  };
}

/** Only a student's own tests could spoil it, and so spoil only their own verdicts. */
function isCollected(value: unknown): value is Collected {
  const lists = (name: keyof Collected, isItem: (item: unknown) => boolean): boolean => {
    const list: unknown = typeof value === 'object' && value !== null && Reflect.get(value, name);
    return Array.isArray(list) && list.every(isItem);
  };
  const isText = (item: unknown): boolean => typeof item === 'string';
  const isTest = (item: unknown): boolean =>
    typeof item === 'object' &&
    item !== null &&
    'key' in item &&
    isText(item.key) &&
    'names' in item &&
    Array.isArray(item.names) &&
    item.names.every(isText);
  return (
    lists('stages', (item) => Array.isArray(item) && item.length === 2 && item.every(isText)) &&
    lists('faults', (item) => Array.isArray(item) && isText(item[0])) &&
    lists('tests', isTest) &&
    lists('matchers', isText) &&
    lists('members', isText)
  );
}
