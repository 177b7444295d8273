import type { Assignment } from '../../assignment/assignment';
import type { Mishap } from './mishap';

/** A submission to play. */
export interface Game {
  assignment: Assignment;
  /** A folder or an archive. */
  path: string;
  /** The player's own code or the reference; someone else's under --unconfined; or someone else's. */
  trust: 'own' | 'allowed' | 'none';
}

/** A game that is a program of its own, on the console or in a window. */
export interface ProgramLaunch {
  kind: 'console' | 'window';
  entry: string;
}

/** A failure has no mishaps when the program has already spoken for itself. */
export type Ending = { kind: 'finished' } | { kind: 'failed'; mishaps: Mishap[] };
