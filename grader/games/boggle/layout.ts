import { readDisplay, withoutAnyBoard, type Display } from './display';
import { framesAround, framesAroundNumber, type Frame, type Span } from './frames';
import { bare, type Letters } from './grid';

/** A game's text, and the state that it should show. Letters are `bare`. */
export interface Sample {
  text: string;
  selection: string;
  words: readonly string[];
  score: number;
}

/** Where a game shows the parts that the usual labels do not find. */
export interface Layout {
  selection?: Frame;
  words?: Frame;
  score?: Frame;
}

interface State extends Sample {
  /** The text without its board. */
  rest: string;
  /** What the usual labels make of it. */
  usual: Display;
}

const MAX_NUMBERS = 8;

export function readLaidOut(text: string, letters: Letters, layout: Layout): Readonly<Display> {
  const usual = readDisplay(text, letters);
  const { selection, words, score } = layout;
  if (!selection && !words && !score) return usual;
  const rest = withoutAnyBoard(text, letters);
  return {
    ...usual,
    ...(selection && { selection: bare(selection(rest)) }),
    ...(words && { words: bare(words(rest)) }),
    ...(score && { score: numberIn(score(rest)) }),
  };
}

/**
 * Learns labels in any language from the states of one game: new, then with tiles selected, then any others.
 * Whatever stands around a part in one state is tried as its frame, and the frame that reads most states rightly wins.
 */
export function learnLayout(samples: readonly Sample[], letters: Letters): Layout {
  const states = samples.map((sample): State => {
    const { text } = sample;
    return { ...sample, rest: withoutAnyBoard(text, letters), usual: readDisplay(text, letters) };
  });
  const [fresh, selecting] = states;
  const listing = states.findLast(({ selection }) => selection === '');
  if (!fresh || !selecting || !listing) return {};

  const selection = bestFrame(
    states,
    (usual) => usual.selection ?? '',
    (part, state) => bare(part) === state.selection,
    () =>
      spansOf(selecting.selection, selecting.rest)
        .flatMap((span) => framesAround(selecting.rest, span))
        .map((frame) => withoutPlaceholder(frame, fresh.rest)),
  );
  const ends = listing.words.flatMap((word) => spansOf(word, listing.rest)).flat();
  const words = bestFrame(
    states,
    (usual) => usual.words,
    (part, state) => listing.words.every((word) => bare(part).includes(word) === state.words.includes(word)),
    () => (ends.length > 0 ? framesAround(listing.rest, [Math.min(...ends), Math.max(...ends)]) : []),
  );
  return { selection, words, score: scoreFrame(states, listing.rest, ends.length > 0) };
}

/** Nothing, unless a frame reads the first two states rightly, and more states than the usual labels do. */
function bestFrame(
  states: readonly State[],
  usualPart: (usual: Display) => string,
  isRight: (part: string, state: State) => boolean,
  frames: () => Frame[],
): Frame | undefined {
  let most = states.filter((state) => isRight(usualPart(state.usual), state)).length;
  let best: Frame | undefined;
  for (const frame of most < states.length ? frames() : []) {
    const reads = (state: State): boolean => isRight(frame(state.rest), state);
    const count = states.slice(0, 2).every(reads) ? states.filter(reads).length : 0;
    if (count > most) [most, best] = [count, frame];
    if (most === states.length) break;
  }
  return best;
}

function scoreFrame(states: readonly State[], listing: string, findsWords: boolean): Frame | undefined {
  if (states.every(({ usual, score }) => usual.score === score)) return undefined;
  const numbers = [...listing.matchAll(/\d+/g)]
    .slice(-MAX_NUMBERS)
    .flatMap(({ index, 0: digits }) => framesAroundNumber(listing, [index, index + digits.length]))
    .map((frame) => ({ frame, values: states.map(({ rest }) => numberIn(frame(rest))) }));
  const right = numbers.find(({ values }) => states.every(({ score }, at) => values[at] === score));
  if (right || states.some(({ usual }) => usual.score !== undefined)) return right?.frame;
  return numbers.find(({ values }) => mayBeScores(values, states, findsWords))?.frame;
}

/** For a game that scores wrongly: a number that is always shown, moves only with a word, and is no count of words. */
function mayBeScores(
  values: readonly (number | undefined)[],
  samples: readonly Sample[],
  findsWords: boolean,
): boolean {
  const byWords = new Map(samples.map(({ words }, at) => [words.length, values[at]]));
  if (!samples.every(({ words }, at) => values[at] !== undefined && values[at] === byWords.get(words.length)))
    return false;
  if (!findsWords && values.every((value) => value === 0)) return true;
  return new Set(values).size > 1 && [...byWords].some(([count, value]) => value !== count);
}

function numberIn(part: string): number | undefined {
  return part === '' ? undefined : Number(part);
}

/** Where the letters stand in a row, with anything but letters between them. */
function spansOf(letters: string, text: string): Span[] {
  const tiles = [...letters].map((letter) => (letter === 'Q' ? 'QU*' : letter));
  const pattern = new RegExp(`(?<!\\p{L})${tiles.join('\\P{L}{0,24}')}(?!\\p{L})`, 'giu');
  return [...text.matchAll(pattern)].slice(0, 2).map(({ index, 0: found }) => [index, index + found.length]);
}

/** What a new game shows in place of tiles, such as "nichts", is no selection. */
function withoutPlaceholder(frame: Frame, newGame: string): Frame {
  const placeholder = frame(newGame);
  return (rest) => {
    const part = frame(rest);
    return part === placeholder ? '' : part;
  };
}
