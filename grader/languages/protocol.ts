import type { Location } from '../model/source';
import type { FaultVerdict } from '../model/verdict';

/** An object that stays in the student's realm. `text` is its own toString, or null without a working one. */
export interface ObjectValue {
  tag: 'object';
  handle: number;
  className: string;
  text: string | null;
  /** What its fields hold, where the request asked to `unpack`. */
  fields?: Value[];
}

/**
 * What student code returned. Arrays and the language's own collections are lists, characters are strings,
 * a void result is undefined, and negative zero is zero.
 */
export type Value =
  | null
  | boolean
  | number
  | string
  | Value[]
  | ObjectValue
  | { tag: 'undefined' | 'NaN' | 'Infinity' | '-Infinity' };

/** A handle from an answer, or the name that an earlier request gave with `as`. */
export type Target = number | string;

/** Converted to the parameter's own type where the language needs that. `graphics` draws on the window. */
export type Argument =
  null | boolean | number | string | Argument[] | { tag: 'target'; target: Target } | { tag: 'graphics' };

export interface WindowOptions {
  /** Leaves text out of the snapshots. */
  withoutText?: boolean;
  /** Makes the window this many times as wide and as high. Snapshots keep their size, and show all of it. */
  zoomOut?: number;
}

export type Request =
  // The new object's `text` is null: toString is student code, and may have effects.
  | { op: 'construct'; className: string; args: Argument[]; as?: string }
  // `unpack` reads whatever can be iterated as a list, which may use it up, and adds the `fields` of other objects.
  | { op: 'call'; target: Target; method: string; args: Argument[]; as?: string; unpack?: boolean }
  | { op: 'call-static'; className: string; method: string; args: Argument[]; as?: string; unpack?: boolean }
  // Reads a field of any visibility, static or not.
  | { op: 'read'; target: Target; field: string; as?: string }
  // Calls a static function with `args`, then a reader of `input` and a writer. Answers with the text written.
  | { op: 'converse'; className: string; method: string; args: Argument[]; input: string[] }
  // Puts the object in a fresh 400 by 400 window and initialises it. The next three act on that window.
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

export const CANVAS_SIZE = 400;
export const TILE_SIZE = 100;

/**
 * The canvas as sixteen tiles in row order, each 100 by 100 pixels of 0xRRGGBB, without smoothing.
 * Fonts differ between machines, so each character of a text is drawn as a pattern of dots of its own.
 * Tiles are never written to, and one that has not changed is the same object as in the last snapshot.
 */
export type Snapshot = readonly Int32Array[];

export interface Fault {
  kind: 'fault';
  verdict: FaultVerdict;
  /** For a beginner, and reads on from "got": `TypeError: ...`, `no answer after 200,000 steps ...`. */
  message: string;
  /** The innermost line of the student's own code. */
  location?: Location;
  /** What `converse` had written by then. */
  written?: string;
}

export type Answer =
  // `pauses` shows the window at each point where the code slept, since a player sees it then.
  // `texts` holds what it wrote on the window, or in a dialog.
  | { kind: 'value'; value: Value; watched?: WatchedCall[]; pauses?: Snapshot[]; texts?: string[] }
  | { kind: 'snapshot'; snapshot: Snapshot }
  | Fault;
