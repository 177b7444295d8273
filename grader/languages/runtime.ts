import type { Note, Problem } from '../model/results';
import type { DataFile, SourceFile } from '../model/source';
import type { Limits } from '../assignment/schemas/manifest';
import type { Outline } from './outline';
import type { Answer, Request } from './protocol';

export interface CompileRequest {
  sources: SourceFile[];
  /** The classes that checks will name, in any letter case. Files that none of them needs are left out. */
  roots: string[];
  limits: Limits;
  /** Source to use in place of one class. The runtime moves it into place and drops its `implements` clause. */
  substitute?: { className: string; text: string };
}

/** `refused` means that the code was not run, which calls for review and is never a zero. */
export type Compilation = { kind: 'ready'; program: Program } | { kind: 'refused'; reason: string };

export type { DataFile };

/** A misnamed method, so that provided code which calls `expected` reaches `actual`. */
export interface Alias {
  className: string;
  expected: string;
  actual: string;
}

export interface SessionOptions {
  seed: string;
  files?: DataFile[];
  /** A class whose instance methods are recorded in each answer's `watched`. */
  watch?: string;
  aliases?: Alias[];
  /** In place of those that the program was compiled with, whether higher or lower. */
  limits?: Partial<Pick<Limits, 'steps' | 'outputCharacters'>>;
  /** Asks for every answer's `steps`. */
  countSteps?: boolean;
}

/** One run of the student's code. It shares no state with any other session. */
export interface Session {
  /**
   * Answers in order. After an exception the next request still runs, and one whose target was never made
   * repeats the fault that prevented it. A limit or an exit ends the session: every later request gets that fault.
   */
  run(requests: readonly Request[]): Promise<Answer[]>;
  /** The start of what the code has printed. */
  output(): string;
  close(): Promise<void>;
}

export interface Program {
  readonly outline: Outline;
  /** In the student's own files, and only in those that a root class needs. */
  readonly problems: Problem[];
  readonly notes: Note[];
  /** A program has one session at a time: starting the next closes the last. */
  start(options: SessionOptions): Promise<Session>;
  close(): Promise<void>;
}

/** Bad student code gives a problem, a fault or a refusal. A thrown error is the grader's own. */
export interface Runtime {
  compile(request: CompileRequest): Promise<Compilation>;
  /**
   * Full names of the library's types and members, as rules write them: at least all that the `asked` names could mean.
   * An asked name that cannot be decided here is among them.
   */
  libraryNames?(asked: string[]): Promise<string[]>;
  close(): Promise<void>;
}
