import { faulted, wrong, type Failed } from '../../judge/outcome';
import type { Fault } from '../../languages/protocol';
import { onBoard } from './grid';
import { formatMoves, type Move } from './moves';
import { maySelect } from './rules';
import type { Staging } from './staging';
import type { Turn } from './table';

/** The behaviours that a case can judge. Each belongs to one check, so that one mistake costs once. */
export const ASPECTS = [
  'selecting',
  'first-tile',
  'in-line',
  'diagonal',
  'last-tile',
  'asking',
  'reuse',
  'same-letter',
  'bounds',
  'deselect',
  'deselect-nothing',
  'after-deselect',
  'clear',
  'after-clear',
  'good-word',
  'non-word',
  'empty-test',
  'word-clears',
  'duplicate',
  'short-word',
  'points',
  'total',
  'qu',
  'shown-board',
  'shown-selection',
  'shown-words',
  'shown-score',
] as const;
export type Aspect = (typeof ASPECTS)[number];

/** An aspect that is to blame if these simpler moves, in a fresh game, end in the same kind of difference. */
export interface Suspect {
  aspect: Aspect;
  moves: readonly Move[];
  /** A dictionary of their own. */
  words?: readonly string[];
}

/** One way in which a turn broke the rules. */
export interface Difference {
  topic: 'validity' | 'selection' | 'crash' | 'word' | 'score' | 'display';
  /** What is to blame if no suspect is. */
  aspect: Aspect;
  /** Simplest first. */
  suspects?: Suspect[];
  expected: string;
  observed: string | Fault;
  /** For diagnoses. The aspect that gets the blame is put before each. */
  symptoms?: string[];
  /** Whether the rest of the game proves nothing. */
  derails?: boolean;
  /** Aspects about which the rest of the game proves nothing. */
  spoils?: readonly Aspect[];
}

const isReset = ({ move }: Turn): boolean => move.kind === 'clear' || move.kind === 'test';

/** Whether the turn only asked about a tile, so that leaving it out should change nothing. */
function isQuestion({ move, before }: Turn): boolean {
  return move.kind === 'ask' || (move.kind === 'select' && !maySelect(before, move.cell));
}

/** The suspects for something that goes right in a new game: what an earlier move left behind. */
export function leftovers({ history, move }: Turn): Suspect[] {
  const acts = history.filter((turn) => !isQuestion(turn));
  const sinceReset = acts.slice(acts.findLastIndex(isReset) + 1);
  const replaying = (turns: Turn[]): Move[] => [...turns.map((turn) => turn.move), move];
  const suspects: Suspect[] = [];
  if (sinceReset.some((turn) => turn.move.kind === 'deselect')) {
    suspects.push({ aspect: 'after-deselect', moves: replaying(sinceReset) });
  }
  if (acts.some(isReset)) suspects.push({ aspect: 'after-clear', moves: replaying(acts) });
  return suspects;
}

/** The suspects up to the one that is the turn's own game, which needs no second try. */
export function narrowed(difference: Difference, turn: Turn): { aspect: Aspect; suspects: Suspect[] } {
  const own = formatMoves([...turn.history, turn].map(({ move }) => move));
  const { suspects = [] } = difference;
  const index = suspects.findIndex(({ moves }) => formatMoves(moves) === own);
  const aspect = suspects[index]?.aspect;
  return aspect ? { aspect, suspects: suspects.slice(0, index) } : { aspect: difference.aspect, suspects };
}

export function failureOf(difference: Difference, turn: Turn, { letters }: Staging, steps: string[]): Failed {
  const { topic, expected, observed } = difference;
  const { move, before, after } = turn;
  const asked = topic === 'validity' && 'cell' in move && onBoard(move.cell) ? [move.cell] : [];
  const path = [...(move.kind === 'select' && topic !== 'validity' ? after : before).selection, ...asked];
  const shown = { steps, expected, picture: { kind: 'board' as const, letters, path } };
  return typeof observed === 'string' ? wrong({ ...shown, observed }) : faulted(observed, shown);
}
