import type { SeededRandom } from '../../support/random';
import { CELLS, holds, spell, type Cell } from './grid';
import { PLAIN_BOARD } from './habits';
import { CLEAR, formatMoves, selecting, TEST, type Move } from './moves';
import { maySelect, START, statesAfter, type State } from './rules';
import type { ScriptInput } from './script-input';

export const STYLES = ['paths', 'edits', 'words', 'scores'] as const;
export type Style = (typeof STYLES)[number];

const STEPS = 14;
const WORDS_PER_GAME = 3;
const OFF_BOARD = [-2, -1, 4, 5, 9];

/** Builds a game on the plain board, following the rule model so that most moves make sense. */
class Walk {
  readonly moves: Move[] = [];
  readonly words: string[] = [];
  state: State = START;

  constructor(private readonly random: SeededRandom) {}

  make(...moves: Move[]): void {
    for (const move of moves) {
      this.moves.push(move);
      [this.state] = statesAfter({ letters: PLAIN_BOARD, words: this.words }, this.state, move);
    }
  }

  /** Selects one more tile, unless the path has shut itself in. */
  extend(): void {
    const open = CELLS.filter((cell) => maySelect(this.state, cell));
    if (open.length > 0) this.make({ kind: 'select', cell: this.random.pick(open) });
  }

  tryAny(kind: 'select' | 'deselect', cells: readonly Cell[]): void {
    if (cells.length > 0) this.make({ kind, cell: this.random.pick(cells) });
  }

  test(isWord: boolean): void {
    const word = spell(PLAIN_BOARD, this.state.selection).toLowerCase();
    if (isWord && word !== '' && !this.words.includes(word)) this.words.push(word);
    this.make(TEST);
  }
}

function pathStep(walk: Walk, random: SeededRandom): void {
  const choice = random.integer(1, 12);
  const [inside, outside] = [random.integer(0, 3), random.pick(OFF_BOARD)];
  const offBoard = [
    { row: inside, column: outside },
    { row: outside, column: inside },
  ];
  if (choice <= 6) walk.extend();
  else if (choice <= 9) walk.tryAny('select', CELLS);
  else walk.tryAny('select', choice <= 11 ? walk.state.selection : offBoard);
}

function editStep(walk: Walk, random: SeededRandom): void {
  const choice = random.integer(1, 14);
  const { selection } = walk.state;
  if (choice <= 6) walk.extend();
  else if (choice <= 8) walk.tryAny('select', CELLS);
  else if (choice <= 10) walk.tryAny('deselect', selection.slice(-1));
  else if (choice === 11) walk.tryAny('deselect', selection);
  else if (choice === 12)
    walk.tryAny(
      'deselect',
      CELLS.filter((cell) => !holds(selection, cell)),
    );
  else if (choice === 13) walk.make(CLEAR);
  else if (selection.length > 3) walk.test(true);
}

function playWords(walk: Walk, random: SeededRandom, style: Style): void {
  const played: (readonly Cell[])[] = [];
  while (played.length < WORDS_PER_GAME) {
    const isNew = style === 'scores' || played.length === 0 || random.chance(0.7);
    const length = style === 'scores' ? random.integer(3, 9) : random.integer(4, 5);
    if (isNew) for (let tile = 0; tile < length; tile++) walk.extend();
    else walk.make(...selecting(random.pick(played)));
    played.push(walk.state.selection);
    const before = walk.state.found.length;
    // The first word is good, which shows that words can be found at all.
    walk.test(isNew && (style === 'scores' || played.length === 1 || random.chance(0.5)));
    if (walk.state.found.length === before) walk.make(CLEAR);
  }
}

/** A random game: paths with refused tiles, paths that are edited, or words that are tested. */
export function generateGame(style: Style, random: SeededRandom): ScriptInput {
  const walk = new Walk(random);
  if (style === 'words' || style === 'scores') {
    playWords(walk, random, style);
  } else {
    walk.extend();
    for (let step = 0; step < STEPS; step++) (style === 'paths' ? pathStep : editStep)(walk, random);
  }
  return { words: walk.words, moves: formatMoves(walk.moves) };
}
