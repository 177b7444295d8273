import type { Note, Problem } from '../../model/results';
import type { Outline } from '../outline';
import type { Alias, CompileRequest, Program, Session, SessionOptions } from '../runtime';
import type { Blocked, Build } from './build';
import type { Compiled, Compiler } from './compiler';
import type { Launcher } from './launcher';
import { Runner } from './runner';
import { JavaSession } from './session';

function refused(reason: string): Blocked {
  return { verdict: 'unsupported', message: `no answer. ${reason}` };
}

export class JavaProgram implements Program {
  readonly outline: Outline;
  readonly problems: Problem[];
  readonly notes: Note[];
  private readonly runner: Runner;
  private readonly lateRoots: string[] = [];
  private readonly lateResults = new Map<string, Blocked | undefined>();
  private session?: JavaSession;

  constructor(
    readonly request: CompileRequest,
    private readonly build: Build,
    readonly compiler: Compiler,
    readonly launcher: Launcher,
    private readonly onClose: () => void,
  ) {
    this.outline = build.outline();
    this.problems = build.problems();
    this.notes = build.notes();
    this.runner = new Runner(launcher, request.limits);
    this.runner.add(build.built);
  }

  async start(options: SessionOptions): Promise<Session> {
    await this.session?.close();
    await this.runner.replaceIfSpent();
    this.session = new JavaSession(this.runner, options, {
      locate: (place) => this.build.locate(place),
      require: (className) => this.require(className, options.aliases ?? []),
      requireMain: (className) => this.requireMain(className, options.aliases ?? []),
    });
    return this.session;
  }

  /** A build that holds these classes too, as far as they were handed in. Tests may name more than the roots. */
  async buildWith(classNames: string[]): Promise<Compiled> {
    const isLeftOut = (name: string): boolean =>
      this.build.fileOf(name) === undefined && !this.request.roots.includes(name);
    if (!classNames.some(isLeftOut)) return { kind: 'built', build: this.build };
    return this.compiler.compile({ ...this.request, roots: [...this.request.roots, ...classNames] });
  }

  async close(): Promise<void> {
    await this.session?.close();
    await this.runner.close();
    this.onClose();
  }

  /**
   * Compiles on demand what the roots left out: a misnamed class that has been bound since, or a provided one, which
   * may need the student's names for its calls.
   */
  private async require(className: string, aliases: Alias[]): Promise<Blocked | undefined> {
    const found = this.outline.classes.find(({ name }) => name === className);
    const blocked = this.build.blocked(className);
    const mayCompileNow = found?.provided ? !found.needed || blocked !== undefined : found?.needed === false;
    if (!mayCompileNow) return blocked;

    const key = JSON.stringify([className, found?.provided && aliases]);
    if (!this.lateResults.has(key)) this.lateResults.set(key, await this.compileLate(className, aliases));
    return this.lateResults.get(key);
  }

  /** A main method that was left out because it does not compile is compiled again, to say why. */
  private async requireMain(className: string, aliases: Alias[]): Promise<Blocked | undefined> {
    if (!this.build.fileOf(className)?.skipsMain) return this.require(className, aliases);
    const key = `${className}.main`;
    if (!this.lateResults.has(key)) {
      const compiled = await this.compiler.compile({ ...this.request, mains: [className] });
      this.lateResults.set(
        key,
        compiled.kind === 'refused' ? refused(compiled.reason) : compiled.build.blocked(className),
      );
    }
    return this.lateResults.get(key);
  }

  private async compileLate(className: string, aliases: Alias[]): Promise<Blocked | undefined> {
    const roots = [...this.request.roots, ...this.lateRoots, className];
    const compiled = await this.compiler.compile({ ...this.request, roots }, aliases);
    if (compiled.kind === 'refused') return refused(compiled.reason);
    this.lateRoots.push(className);
    this.runner.add(compiled.build.built);
    return compiled.build.blocked(className);
  }
}
