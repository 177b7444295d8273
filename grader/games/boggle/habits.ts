import type { Memo, PlayContext } from '../../judge/play';
import { isLimit } from '../../model/verdict';
import type { Fault, Request } from '../../languages/protocol';
import { requestFor } from './getters';
import { bare, parseLetters, sameLetters, SNAKE, spell, type Letters } from './grid';
import { learnLayout, readLaidOut, type Layout, type Sample } from './layout';
import { askThenAdd, call, dictionaryFile, faultOf, GAME, newGame, PADDING, valueOf } from './requests';
import { pointsFor } from './rules';
import { firstRolled, survey, textIn } from './survey';
import { lettersOfTiles } from './tiles';

/** How this student's Game can be set up and read. */
export interface Habits {
  takesLetters: boolean;
  /** A limit that merely selecting tiles runs into. Every case would, so none needs to wait for it again. */
  hang?: Fault;
  /** Whether getSelectedTiles gives the selection. */
  listsSelection: boolean;
  /** Whether toString does. */
  printsSelection: boolean;
  /** False only if it leaves out words that the game has scored. */
  printsWords: boolean;
  layout: Layout;
  /** For a game whose toString leaves these out. */
  scoreGetter: Request | undefined;
  wordsGetter: Request | undefined;
}

/** No letter comes twice and none is Qu, so that neither can disturb a case about something else. */
export const PLAIN_BOARD: Letters = parseLetters('P L A N / O S T E / D R I M / C U G H');

// Against reading order, so that a list in the board's order is not mistaken for the selection.
const PATH = [2, 1, 0].map((column) => ({ row: 1, column }));
// Their points, 2 and 3, add up to no count of words or letters.
const SAMPLE_WORDS = [SNAKE.slice(0, 5), SNAKE.slice(9, 15)];
const HABITS: Memo<Habits> = new WeakMap();

export function habitsOf(context: PlayContext): Promise<Habits> {
  return context.remember(HABITS, 'any seed', () => learn(context));
}

async function learn(context: PlayContext): Promise<Habits> {
  const { subject } = context;
  const given = subject.memberOf('Game', 'constructor') && (await survey(context, 0, PLAIN_BOARD));
  const takesLetters = given?.letters !== undefined && sameLetters(given.letters, PLAIN_BOARD);
  const known = takesLetters ? given : await firstRolled(context);
  if (!known?.letters) {
    const unread = { printsWords: true, layout: {}, scoreGetter: undefined, wordsGetter: undefined };
    return { takesLetters, listsSelection: false, printsSelection: false, ...unread };
  }

  const session = await context.open({ seed: known.seed, files: dictionaryFile(PADDING) });
  const answers = await session.run([
    newGame(takesLetters ? PLAIN_BOARD : undefined),
    ...PATH.flatMap((cell) => [call('toString'), ...askThenAdd(cell)]),
    call('toString'),
    call('getSelectedTiles'),
  ]);
  const text = textIn(answers.at(-2));
  const [tiles] = await lettersOfTiles([valueOf(answers.at(-1))], session, subject);
  const fault = faultOf(answers.at(-2));
  const samples = fault ? [] : await sampleStates(context, known.seed, known.letters, takesLetters);
  const layout = learnLayout(samples, known.letters);
  const display = readLaidOut(text, known.letters, layout);
  const spelt = bare(spell(known.letters, PATH));
  const printsSelection = display.selection === spelt;
  const game = subject.classOf('Game');
  return {
    takesLetters,
    ...(fault && isLimit(fault.verdict) && { hang: fault }),
    listsSelection: tiles !== undefined && (bare(tiles.join('')) === spelt || !printsSelection),
    printsSelection,
    printsWords: !hidesWords(samples, known.letters, layout),
    layout,
    scoreGetter:
      display.score === undefined ? requestFor(GAME, game, /score|points/i, ['number', 'any']) : undefined,
    wordsGetter: /word/i.test(text) ? undefined : requestFor(GAME, game, /words|found|wordlist/i, ['list']),
  };
}

/** The game's text when it is new, before and after each of two words, and with tiles selected again. */
async function sampleStates(
  context: PlayContext,
  seed: string,
  letters: Letters,
  takesLetters: boolean,
): Promise<Sample[]> {
  const spelt = SAMPLE_WORDS.map((path) => spell(letters, path));
  const lines = spelt.flatMap((word) => [word, bare(word)]).map((word) => word.toLowerCase());
  const session = await context.open({ seed, files: dictionaryFile([...PADDING, ...lines]) });
  const samples: Sample[] = [];
  const sample = async (requests: Request[], selection: string, found: string[]): Promise<void> => {
    const shown = (await session.run([...requests, call('toString')])).at(-1);
    const score = found.reduce((sum, word) => sum + pointsFor(word), 0);
    if (faultOf(shown)) return;
    samples.push({ text: textIn(shown), selection: bare(selection), words: found.map(bare), score });
  };

  await sample([newGame(takesLetters ? letters : undefined)], '', []);
  for (const [index, path] of SAMPLE_WORDS.entries()) {
    await sample(path.flatMap(askThenAdd), spell(letters, path), spelt.slice(0, index));
    await sample([call('testSelected'), call('clearSelected')], '', spelt.slice(0, index + 1));
  }
  for (const [index, cell] of PATH.slice(0, 2).entries()) {
    await sample(askThenAdd(cell), spell(letters, PATH.slice(0, index + 1)), spelt);
  }
  return samples;
}

/** With a score that stays 0 the game may simply find no words, which is another check's concern. */
function hidesWords(samples: readonly Sample[], letters: Letters, layout: Layout): boolean {
  const last = samples.at(-1);
  if (last === undefined || last.words.length === 0) return false;
  const { words, score } = readLaidOut(last.text, letters, layout);
  return score !== 0 && !last.words.some((word) => words.includes(word));
}
