import type { Location } from '../model/source';
import type { FaultVerdict } from '../model/verdict';
import type { TypeOutline } from './outline';
import type { Frame, WindowOptions } from './window';

export * from './window';

/** An object that stays in the student's realm. `text` is its own toString, or null without a working one. */
export interface ObjectValue {
  tag: 'object';
  handle: number;
  className: string;
  text: string | null;
  /** What its fields hold, where the request asked to `unpack`. */
  fields?: Value[];
  /**
   * With `structure`: its instance fields of any visibility, inherited ones first, each in the order of declaration.
   * A library's object has none, and is known by its `text`: for a date, that is ISO 8601. An object that contains
   * itself has none the second time.
   */
  properties?: [name: string, value: Value][];
  /** With `structure`: what it yields, if it is the student's own class and can be iterated. */
  items?: Value[];
}

/** A long, BigInteger or bigint, in decimal. An answer has one only beyond 2^53 - 1, and a plain number below. */
export interface ExactInteger {
  tag: 'integer';
  digits: string;
}

/** What JSON has no word for. */
export interface Special {
  tag: 'undefined' | 'NaN' | 'Infinity' | '-Infinity';
}

/** Only answers to a request for `structure` hold these. Items and entries are in the order of iteration. */
export type Structure =
  | { tag: 'set'; items: Value[] }
  | { tag: 'map'; entries: [key: Value, value: Value][] }
  // `value` is the number or text that a TypeScript enum's member stands for.
  | { tag: 'enum'; className: string; name: string; value?: number | string };

/**
 * What student code returned. Arrays and the language's own collections are lists, characters are strings,
 * a void result is undefined, and negative zero is zero.
 */
export type Value =
  null | boolean | number | string | Value[] | ObjectValue | ExactInteger | Special | Structure;

/** A handle from an answer, or the name that an earlier request gave with `as`. */
export type Target = number | string;

/**
 * Built to fit the parameter's declared type, at any depth: a number may become a long or a bigint; a text a char,
 * an enum's member of that name, or a date; a list an array, a set, or a map if it holds pairs.
 */
export type Argument =
  | null
  | boolean
  | number
  | string
  | Argument[]
  | ExactInteger
  | Special
  // A JSON object. It becomes a map (whose keys are converted too), a record, a plain object or an instance.
  | { tag: 'record'; entries: [name: string, value: Argument][] }
  | { tag: 'target'; target: Target }
  // Draws on the window.
  | { tag: 'graphics' };

/** What to find out about a result. Each costs time, so a request has only those that its case needs. */
export interface ResultOptions {
  /** Names the result for later requests. With `structure`, that is what a promise gave. */
  as?: string;
  /**
   * Shows sets, maps, enums and objects' `properties`, to any depth. It waits for a promise or a future, running
   * timers meanwhile, and a rejection is an exception. An Optional is its content or null. An iterator, generator
   * or stream is read as a list, which uses it up; an endless one runs into a limit.
   */
  structure?: boolean;
  /** With `structure`: reads no more than this many items of an iterator, generator, stream or iterable class. */
  take?: number;
}

export interface CallOptions extends ResultOptions {
  args: Argument[];
  /** The reference's parameter types. They choose an overload, and stand in for a type that the student left open. */
  signature?: TypeOutline[];
  /** Asks for the answer's `argsAfter`. */
  argsAfter?: boolean;
  /** Asks for the answer's `printed`. */
  printed?: boolean;
}

/**
 * Runs a whole program to its end, timers and threads included, with the session's files. It is its session's only
 * request. The answer's `value` is the exit code, with `dialogue` and `files`: an exit is the end, and no fault.
 * An uncaught exception or rejection is a fault, which has `dialogue` and `files` so far.
 */
export interface ProgramRequest {
  op: 'program';
  /** A Java class, or a TypeScript file's name with or without its ending. It must be among the compiled `roots`. */
  main: string;
  args: string[];
  /** Typed a line at a time, each only when the program waits for it. After the last comes the end of input. */
  stdin: string;
}

/** One turn of a program's dialogue. Neighbouring `out` turns are joined, as are `err` turns; `in` turns are not. */
export interface Turn {
  /** `in` is a typed line, with its newline, at the moment when it was read. */
  stream: 'out' | 'err' | 'in';
  /** An empty `in`, which comes at most once, is the program asking for more and meeting the end of input. */
  text: string;
}

/** A file that a program made or changed, as it was left. */
export interface WrittenFile {
  /** From the working folder, with forward slashes and no leading `./`. */
  path: string;
  /** Read as UTF-8. */
  text: string;
}

export type Request =
  // The new object's `text` is null: toString is student code, and may have effects.
  | ({ op: 'construct'; className: string } & CallOptions)
  // `unpack` reads whatever can be iterated as a list, which may use it up, and adds the `fields` of other objects.
  | ({ op: 'call'; target: Target; method: string; unpack?: boolean } & CallOptions)
  | ({ op: 'call-static'; className: string; method: string; unpack?: boolean } & CallOptions)
  // Reads a field of any visibility, static or not.
  | ({ op: 'read'; target: Target; field: string } & ResultOptions)
  // Answers with an earlier result as it is now.
  | ({ op: 'look'; target: Target } & ResultOptions)
  | ProgramRequest
  // Calls a static function with `args`, then a reader of `input` and a writer. Answers with the text written.
  | { op: 'converse'; className: string; method: string; args: Argument[]; input: string[] }
  // Puts the object in a fresh window, as the assignment says. The next three act on that window.
  | ({ op: 'show'; target: Target } & WindowOptions)
  | { op: 'click'; x: number; y: number }
  // Moves the virtual clock, running the timers that fall due.
  | { op: 'advance'; milliseconds: number }
  | { op: 'snapshot' };

/** A call that student code made on a watched class, in the order in which the calls returned. */
export interface WatchedCall {
  method: string;
  args: Value[];
  result: Value;
}

/** What the student's code threw. */
export interface Thrown {
  /** Simple names, from its own class up to Error or Throwable. Empty for a thrown text or number. */
  types: string[];
  /** Bare, without the type. Empty if it has none. */
  message: string;
}

/** What an answer or a fault tells beside its result. Each is there only where the request calls for it. */
export interface Effects {
  /** What the call wrote to standard output. */
  printed?: string;
  /** Each argument after the call, shown as with `structure`, but an iterator is not read. A fault has none. */
  argsAfter?: Value[];
  /** Of a `program`. */
  dialogue?: Turn[];
  /** Of a `program`. */
  files?: WrittenFile[];
  /**
   * In a session that has `countSteps`: what the student's code took, the same on any machine. It leaves out building
   * the arguments and showing the result. Work inside the library counts as far as the runtime can measure it.
   * A `steps` limit of this size would have been enough. A fault has it only for an exception.
   */
  steps?: number;
}

export interface Fault extends Effects {
  kind: 'fault';
  verdict: FaultVerdict;
  /** For a beginner, and reads on from "got": `TypeError: ...`, `no answer after 200,000 steps ...`. */
  message: string;
  /** The innermost line of the student's own code. */
  location?: Location;
  /** With the verdict `exception`, if the student's code threw it. */
  thrown?: Thrown;
  /** What `converse` had written by then. */
  written?: string;
}

export type Answer =
  // `pauses` shows the window at each point where the code slept, since a player sees it then.
  // `texts` holds what it wrote on the window, or in a dialog.
  | ({
      kind: 'value';
      value: Value;
      watched?: WatchedCall[];
      pauses?: Frame[];
      texts?: string[];
    } & Effects)
  | { kind: 'snapshot'; snapshot: Frame }
  | Fault;
