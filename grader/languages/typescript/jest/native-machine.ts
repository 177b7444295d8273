import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { encodedMappings, TraceMap } from '@jridgewell/trace-mapping';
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
  ) {
    jest.resetModules();
    this.guest = startGuest((question, json) => this.answer(question, json));
  }

  /** jest cannot run a file as the program's entry, nor give it a `process` of its own. */
  load(modules: readonly BuiltModule[], asProgram: boolean): void {
    const isLoadable = !asProgram && modules.every(({ unit }) => isAsWritten(unit));
    for (const { unit, output } of modules) {
      if (!('code' in output)) continue;
      const { path: file, origin } = unit.source;
      if (isLoadable) this.define(file, origin, importsOf(output.code));
      else {
        const comments = `//# sourceURL=/${file}\n${mapComment(output.map, path.join(this.root, origin))}`;
        // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- the text below is such a function
        const definitionWith: (process: unknown) => unknown = globalThis.eval(
          `(process) => ${output.code}\n${comments}`,
        );
        this.guest.entries.define(file, definitionWith(this.guest.process));
      }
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
    if (name === 'step' && this.halt) throw this.halt;
    const reply = this.guest.entries[name](text);
    // Here, unlike in QuickJS, the student's own `catch` can swallow the end of the session.
    if (name === 'step' && this.halt) throw this.halt;
    return reply ?? '';
  }

  /** Node runs promise callbacks only while the host waits for the next turn. */
  runJobs(): void {}

  nextTurn(): Promise<unknown> {
    return setImmediate();
  }

  private answer(question: string, json: string): string | undefined {
    // Code that has swallowed its own end can do nothing more that shows.
    if (this.halt && question === 'threw') return undefined;
    if (this.halt) throw this.halt;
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

/** So that a debugger stops in the student's file. The module's own code starts on its second line. */
function mapComment(map: string, file: string): string {
  const mappings = encodedMappings(new TraceMap(map));
  const json = JSON.stringify({
    version: 3,
    sources: [pathToFileURL(file).href],
    names: [],
    mappings: `;${mappings}`,
  });
  return `//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString('base64')}`;
}

/** Otherwise jest cannot load the file or reach its classes and #private fields, and the sandbox's build of the program runs instead. */
function isAsWritten({ source, tree }: Unit): boolean {
  const isPlain = declarationsOf(tree).every(({ namespace }) => namespace === undefined);
  return (
    isPlain && tree.text === source.text && !/\bimport\.meta\b|\.#\w|^(\S.*)?\bawait\b/m.test(source.text)
  );
}

type DefinitionArguments = [unknown, Require, { exports: unknown }, string, string, unknown, Declare];

function importsOf(code: string): string[] {
  return [...code.matchAll(/\brequire\(["']([^"']+)["']\)/g)].map(([, specifier = '']) => specifier);
}
