import path from 'node:path';
import type { BuiltModule } from '../compiler/compile';
import { declarationsOf } from '../compiler/declarations';
import type { Unit } from '../compiler/syntax';
import { isRelative } from '../resolve-import';
import { parseJson, parseList } from '../sandbox/guest-data';
import { IDLE } from '../sandbox/machine';
import { Halt } from '../sandbox/supervisor';
import type { JestModules } from './jest-api';
import { startGuest, type NativeGuest } from './native-guest';
import { applyPatches } from './patches';

type Require = (specifier: string) => unknown;
type Declare = (name: string, value: unknown) => unknown;

export interface Thrown {
  text: string;
  stack: string;
}

/** Stands in for QuickJS for one session. jest loads the student's own files, so a debugger stops in them. */
export class NativeMachine {
  listener = IDLE;
  /** Never spent: nothing counts steps here. */
  fuel = 0;
  readonly heap = { exhausted: false, overflowed: false };
  /** Where the student's code first went wrong since this was last cleared. */
  thrown: Thrown | undefined;
  private halt: Halt | undefined;
  private readonly guest: NativeGuest;
  private readonly packages = new Map<string, unknown>();

  constructor(
    private readonly jest: JestModules,
    private readonly root: string,
    modules: readonly BuiltModule[],
  ) {
    jest.resetModules();
    this.guest = startGuest((question, json) => this.answer(question, json));
    const isLoadable = modules.every(({ unit }) => isAsWritten(unit));
    for (const { unit, output } of modules) {
      if (!('code' in output)) continue;
      const { path: file, origin } = unit.source;
      if (isLoadable) this.define(file, origin, importsOf(output.code));
      else this.guest.entries.define(file, globalThis.eval(`${output.code}\n//# sourceURL=/${file}`));
    }
  }

  /** Student code runs only inside this, with the sandbox's globals and packages in place of Node's. */
  async enter<T>(work: () => Promise<T>): Promise<T> {
    const undo = applyPatches(this.guest.patches);
    for (const name of this.packages.keys()) this.mock(name);
    try {
      return await work();
    } finally {
      for (const name of this.packages.keys()) this.jest.dontMock(name);
      applyPatches(undo);
    }
  }

  call(name: 'define' | 'start' | 'enqueue' | 'step' | 'trace', text = ''): string {
    if (name === 'define') throw new Error('A native module is defined by its file.');
    const reply = this.guest.entries[name](text);
    // Here, unlike in QuickJS, the student's own `catch` can swallow the end of the session.
    if (name === 'step' && this.halt) throw this.halt;
    return reply ?? '';
  }

  /** Node runs promise callbacks only between requests. */
  runJobs(): void {}

  private answer(question: string, json: string): string | undefined {
    if (question === 'threw') {
      const [text = '', stack = ''] = parseList(String(parseJson(json))).map(String);
      this.thrown ??= { text, stack };
      this.heap.overflowed ||= text.includes('Maximum call stack size exceeded');
    }
    if (question === 'unsupported' || question === 'exit') {
      this.thrown ??= { text: question, stack: new Error().stack ?? '' };
    }
    try {
      return this.listener.answer(question, json);
    } catch (error) {
      if (error instanceof Halt) this.halt ??= error;
      throw error;
    }
  }

  private define(file: string, origin: string, imports: readonly string[]): void {
    const definition = (...[, require, module, , , , declare]: DefinitionArguments): void => {
      // Imports load first, so that a watched class is in place before the code that uses it runs.
      for (const specifier of imports) {
        const imported = require(specifier);
        if (isRelative(specifier) || this.packages.has(specifier)) continue;
        this.packages.set(specifier, imported);
        this.mock(specifier);
      }
      const exported = (module.exports = this.jest.requireActual(path.join(this.root, origin)));
      for (const [name, value] of Object.entries<unknown>({ ...(exported ?? {}) })) {
        if (typeof value !== 'function') continue;
        const ownName = /^(default(_\d+)?)?$/.test(value.name) ? path.parse(file).name : value.name;
        declare(name === 'default' ? ownName : name, value);
      }
    };
    this.guest.entries.define(file, definition);
  }

  private mock(name: string): void {
    this.jest.doMock(name, () => this.packages.get(name), { virtual: true });
  }
}

/** Otherwise jest cannot load the file or reach its classes, and the sandbox's build of the program runs instead. */
function isAsWritten({ source, tree }: Unit): boolean {
  const isPlain = declarationsOf(tree).every(({ namespace }) => namespace === undefined);
  return isPlain && tree.text === source.text && !/\bimport\.meta\b|^(\S.*)?\bawait\b/m.test(source.text);
}

type DefinitionArguments = [unknown, Require, { exports: unknown }, string, string, unknown, Declare];

function importsOf(code: string): string[] {
  return [...code.matchAll(/\brequire\(["']([^"']+)["']\)/g)].map(([, specifier = '']) => specifier);
}
