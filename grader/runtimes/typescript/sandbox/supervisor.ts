import type { Fault, Snapshot, WatchedCall } from '../../protocol';
import type { DataFile } from '../../runtime';
import { Canvas } from '../canvas/canvas';
import type { BuiltModule } from '../compiler/compile';
import { isDataImport, isRelative, stemOf } from '../resolve-import';
import { Budget, type Loaded } from './budget';
import { compileFault, exceptionFault, faultAt, Halt } from './faults';
import { declaringModule, importedModule } from './find-module';
import { isWatchedCall, parseJson, parseList } from './guest-data';
import type { Listener } from './machine';
import { findFile, inEnglish } from './services';
import { studentPlaces } from './source-lines';

export { Halt };

const FUEL_PER_QUESTION = 500;
const KEPT_OUTPUT = 10_000;
const MAX_PAUSES = 50;
const MAX_TEXTS = 50;
const MAX_TEXT = 200;

/** The name under which a failed `show` is remembered. */
export const WINDOW = 'the window';

interface Observed {
  written: string;
  /** The first thing that went wrong, whatever the guest goes on to answer. */
  fault?: Fault;
  watched?: WatchedCall[];
  pauses?: Snapshot[];
  texts?: string[];
}

/** The host's side of one session: it answers the guest's questions and records what each request did. */
export class Supervisor implements Listener {
  request: Observed = { written: '' };
  budget: Budget;
  output = '';
  canvas = new Canvas();
  /** Why each name given with `as` has no value. */
  readonly unmade = new Map<string, Fault>();

  constructor(
    private readonly loaded: Loaded,
    private readonly files: DataFile[],
  ) {
    this.budget = new Budget(loaded);
  }

  beginRequest(): void {
    this.request = { written: '' };
    this.budget = new Budget(this.loaded);
  }

  poll(): void {
    this.budget.poll();
  }

  answer(question: string, json: string): string | undefined {
    this.budget.burn(FUEL_PER_QUESTION);
    const text = parseJson(json);
    return typeof text === 'string' ? JSON.stringify(this.reply(question, text)) : undefined;
  }

  private reply(question: string, text: string): unknown {
    const { request, budget, loaded } = this;
    switch (question) {
      case 'print':
        this.output += text.slice(0, KEPT_OUTPUT - this.output.length);
        return budget.countOutput(text);
      case 'write':
        budget.countOutput(text);
        return void (request.written += text);
      case 'exit':
        throw new Halt(
          this.faultHere('early-exit', `a call of process.exit(${text}), which ends the whole program`),
        );
      case 'threw':
        return this.threw(parseList(text).map(String));
      case 'unsupported':
        return void (request.fault ??= this.faultHere(
          'unsupported',
          `a use of ${text}, which the grader does not supply`,
        ));
      case 'missing':
        return void (request.fault ??= faultAt('missing-member', text));
      case 'unmade':
        if (!this.unmade.has(text)) throw new Error(`No earlier request made "${text}".`);
        return void (request.fault ??= this.unmade.get(text));
      case 'resolve':
        return this.resolve(parseList(text).map(String));
      case 'locate-class': {
        const found = declaringModule(text, loaded.outline, loaded.modules);
        return found && { file: this.pathOf(found.module), isClass: found.isClass };
      }
      case 'file':
        return findFile(this.files, text);
      case 'locale':
        return inEnglish(text);
      case 'watched':
        return void (request.watched = parseList(text).filter(isWatchedCall));
      case 'new-window':
        return void (this.canvas = new Canvas());
      case 'draw':
        return budget.burn(this.canvas.draw(parseList(text)));
      case 'text':
        request.texts ??= [];
        return void (request.texts.length < MAX_TEXTS && request.texts.push(text.slice(0, MAX_TEXT)));
      case 'pause':
        request.pauses ??= [];
        return void (request.pauses.length < MAX_PAUSES && request.pauses.push(this.canvas.snapshot()));
      case 'run-jobs':
        return loaded.machine.runJobs();
      default:
        return undefined;
    }
  }

  private threw([text = '', trace = '']: string[]): void {
    const [place] = studentPlaces(trace, this.loaded.modules);
    this.budget.checkMemory(place);
    if (/^InternalError: (out of memory|string too long)/.test(text))
      throw new Halt(this.budget.fault('memory-limit', place));
    this.request.fault ??= exceptionFault(text, place);
  }

  /** Undefined tells the guest to look among Node's modules. */
  private resolve([importer = '', specifier = '']: string[]): string | undefined {
    const module = importedModule(specifier, importer, this.loaded.modules);
    if (module) return this.pathOf(module);
    if (!isRelative(specifier) || isDataImport(specifier)) return undefined;
    this.request.fault ??= this.faultHere(
      'compile-error',
      `an import of "${specifier}", but ${stemOf(specifier)}.ts is missing`,
    );
    return specifier;
  }

  /** The guest has no definition for a file that did not compile, and so throws on loading it. */
  private pathOf({ unit, output }: BuiltModule): string {
    if (!('code' in output)) this.request.fault ??= compileFault(output);
    return unit.source.path;
  }

  private faultHere(verdict: Fault['verdict'], message: string): Fault {
    return faultAt(verdict, message, this.budget.places()[0]);
  }
}
