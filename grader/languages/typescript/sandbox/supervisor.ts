import path from 'node:path/posix';
import type { Fault, Frame, WatchedCall } from '../../protocol';
import type { DataFile } from '../../runtime';
import { Canvas } from '../canvas/canvas';
import type { BuiltModule } from '../compiler/compile';
import { isDataImport, isRelative, stemOf } from '../resolve-import';
import { Budget, type Allowance, type Loaded } from './budget';
import { compileFault, faultAt, Halt } from './faults';
import { declaringModule, importedModule, mainModule } from './find-module';
import { isWatchedCall, parseJson, parseList } from './guest-data';
import type { Listener } from './machine';
import { fileNamed, fileToOpen } from './data-files';
import { libraryCode } from './guest-code';
import { inspected, tabulated } from './likenesses';
import { compare } from './locale';
import { callNative } from './natives';
import type { Terminal } from './terminal';
import { inNodesWords, isEnginesOwn } from './wording';
import { studentPlaces, type Place } from './source-lines';

export { Halt };

const FUEL_PER_QUESTION = 500;
const FUEL_PER_FILE_CHARACTER = 100;
/** Bounds what a program's files can take of the host's memory. */
const FUEL_PER_SAVED_CHARACTER = 10;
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
  pauses?: Frame[];
  texts?: string[];
  /** Only between the guest's `begin` and `end`, which enclose the student's part of a request. */
  printed?: string;
  /** The budget's readings at those two. */
  began?: number;
  ended?: number;
  hasEnded?: boolean;
  /** Their JSON. */
  argsAfter?: string;
  /** Of a whole program. */
  terminal?: Terminal;
}

/** The host's side of one session: it answers the guest's questions and records what each request did. */
export class Supervisor implements Listener {
  request: Observed = { written: '' };
  budget: Budget;
  output = '';
  canvas = new Canvas();
  /** Why each name given with `as` has no value. */
  readonly unmade = new Map<string, Fault>();
  private readonly opened = new Set<DataFile>();
  private readonly oddMessages = new Map<string, Place>();

  constructor(
    private readonly loaded: Loaded,
    private readonly files: DataFile[],
  ) {
    this.budget = new Budget(loaded);
  }

  beginRequest(allowance?: Allowance): void {
    this.request = { written: '' };
    this.budget = new Budget(this.loaded, allowance);
  }

  poll(): void {
    this.budget.poll();
  }

  answer(question: string, json: string): string | undefined {
    // Marking the student's part is our own work, and so is not counted in it.
    if (question !== 'end') this.budget.burn(FUEL_PER_QUESTION);
    const text = parseJson(json);
    return typeof text === 'string' ? JSON.stringify(this.reply(question, text)) : undefined;
  }

  protected reply(question: string, text: string): unknown {
    const { request, budget, loaded } = this;
    switch (question) {
      case 'out':
      case 'err':
        this.output += text.slice(0, KEPT_OUTPUT - this.output.length);
        budget.countOutput(text);
        if (question === 'out' && request.printed !== undefined && !request.hasEnded) request.printed += text;
        return request.terminal?.print(question, text);
      case 'inspect':
        return inspected(text, (fuel) => budget.burn(fuel));
      case 'table':
        return tabulated(text, (fuel) => budget.burn(fuel));
      case 'read-line':
        return request.terminal?.readLine();
      case 'read-all':
        return request.terminal?.readAll();
      case 'changed-file': {
        if (!request.terminal) return undefined;
        const [change = '', file = '', content = ''] = parseList(text).map(String);
        budget.burn(content.length * FUEL_PER_SAVED_CHARACTER);
        return request.terminal.changeFile(change, file, content);
      }
      case 'begin':
        return void Object.assign(request, { printed: '', began: budget.reading });
      case 'end':
        return void Object.assign(request, { hasEnded: true, ended: budget.reading });
      case 'args-after':
        return void (request.argsAfter = text);
      case 'is-iterator':
        return loaded.types.isIterator(text);
      case 'unsettled':
        return void (request.fault ??= faultAt('exception', text));
      case 'locate-main': {
        const module = mainModule(text, loaded.modules);
        return module && this.pathOf(module);
      }
      case 'write':
        budget.countOutput(text);
        return void (request.written += text);
      case 'exit':
        if (request.terminal) request.terminal.exitCode = Number(text) & 255;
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
        return this.paidFor(fileToOpen(this.files, text));
      case 'library':
        return libraryCode(text);
      case 'native':
        return callNative(text, (fuel) => budget.burn(fuel));
      case 'compare':
        return compare(parseList(text));
      case 'caught':
        return this.caught(parseList(text).map(String));
      case 'watched':
        return void (request.watched = parseList(text).filter(isWatchedCall));
      case 'new-window':
        return void (this.canvas = Canvas.opened(parseList(text)));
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

  private threw([text = '', trace = '', message = '', ...types]: string[]): void {
    const [place] = studentPlaces(trace, this.loaded.modules);
    this.budget.checkMemory(place);
    if (/^InternalError: (out of memory|string too long)/.test(text))
      throw new Halt(this.budget.fault('memory-limit', place));
    const isEngines = !place || isEnginesOwn(text.replace(/^\w+: /, ''), trace, place);
    const worded = isEngines ? inNodesWords(text, place).text : text;
    const thrown = {
      types,
      message: worded === text ? message.slice(0, KEPT_OUTPUT) : worded.replace(/^\w+: /, ''),
    };
    this.request.fault ??= { ...faultAt('exception', worded, place), thrown };
  }

  /** Gives Node's message for an error that the student's code has caught, where that is known. */
  private caught([name = '', message = '', trace = '']: string[]): string | undefined {
    const [place] = studentPlaces(trace, this.loaded.modules);
    if (!place || !isEnginesOwn(message, trace, place)) return undefined;
    const reworded = inNodesWords(`${name}: ${message}`, place);
    if (!reworded.isExact && this.oddMessages.size < MAX_TEXTS)
      this.oddMessages.set(reworded.text.slice(name.length + 2), place);
    return reworded.text.slice(name.length + 2);
  }

  /** An answer that repeats a message in which QuickJS and Node differ might be right in Node. */
  checkWording(json: string, printed = ''): void {
    for (const [message, place] of this.oddMessages) {
      if (
        json.includes(JSON.stringify(message).slice(1, -1)) ||
        (this.request.written + printed).includes(message)
      )
        this.request.fault ??= faultAt(
          'unsupported',
          `the message "${message}", which Node words differently`,
          place,
        );
    }
  }

  /** Undefined tells the guest to look among Node's modules. */
  private resolve([importer = '', specifier = '']: string[]): string | DataFile | undefined {
    if (/\.json$/i.test(specifier) && isRelative(specifier)) return this.jsonFile(importer, specifier);
    const module = importedModule(specifier, importer, this.loaded.modules);
    if (module) return this.pathOf(module);
    if (!isRelative(specifier) || isDataImport(specifier)) return undefined;
    this.request.fault ??= this.faultHere(
      'compile-error',
      `an import of "${specifier}", but ${stemOf(specifier)}.ts is missing`,
    );
    return specifier;
  }

  /** Turning a file into bytes and back is our work rather than the student's, so each file brings the fuel for it once. */
  protected paidFor(file: DataFile | undefined): DataFile | undefined {
    if (file && !this.opened.has(file)) {
      this.opened.add(file);
      this.budget.grant(file.text.length * FUEL_PER_FILE_CHARACTER);
    }
    return file;
  }

  private jsonFile(importer: string, specifier: string): DataFile | string {
    const file = fileNamed(this.files, path.join(path.dirname(importer), specifier));
    if (file) return { name: file.name, text: file.text.replace(/^\uFEFF/, '') };
    this.request.fault ??= this.faultHere(
      'compile-error',
      `an import of "${specifier}", but ${path.basename(specifier)} is missing`,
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
