import type { Assignment } from '../assignment/assignment';
import type { RawFile, SourceFile } from '../model/source';
import type { CompileRequest } from './runtime';

/** A submission to play. */
export interface Game {
  assignment: Assignment;
  /** A folder or an archive. */
  path: string;
  /** The player's own code or the reference; someone else's under --unconfined; or someone else's. */
  trust: 'own' | 'allowed' | 'none';
  /** The code as it is now, with the locked originals laid over it. */
  read(): Promise<GameCode | { kind: 'needs-review'; reason: string }>;
}

export interface GameCode extends CompileRequest {
  kind: 'ready';
  /** The data files and pictures that grading can read. */
  data: RawFile[];
  /** Stocks `folder`, which holds the built code, with what the game reads. Gives the folder to run in. */
  stock(folder: string): string;
}

/** A game that is a program of its own, on the console or in a window. */
export interface ProgramLaunch {
  kind: 'console' | 'window';
  entry: string;
}

/** A failure has no mishaps when the program has already spoken for itself. */
export type Ending = { kind: 'finished' } | { kind: 'failed'; mishaps: Mishap[] };

export interface GameServer {
  url: string;
  /** Call this when a file has been saved: open pages then reload. */
  refresh(): void;
  close(): void;
}

/** An error to show to the player, with the lines around it where it has a place. */
export interface Mishap {
  kind: 'compile' | 'type' | 'exception';
  message: string;
  place?: { file: string; line: number; excerpt: { line: number; text: string }[] };
}

const CONTEXT_LINES = 2;
const MAX_SHOWN_LINE = 200;

/** `line` counts from 1. */
export function placeIn(file: SourceFile, line: number): Mishap['place'] {
  const excerpt = file.text
    .split('\n')
    .map((text, index) => ({ line: index + 1, text: text.slice(0, MAX_SHOWN_LINE) }))
    .filter((each) => Math.abs(each.line - line) <= CONTEXT_LINES);
  return { file: file.origin, line, excerpt };
}

export function mishapText({ message, place }: Mishap): string {
  if (place === undefined) return message;
  const lines = place.excerpt.map(
    ({ line, text }) => `${line === place.line ? '>' : ' '}${String(line).padStart(5)} | ${text}`,
  );
  return [message, `  at ${place.file}, line ${place.line}`, ...lines].join('\n');
}
