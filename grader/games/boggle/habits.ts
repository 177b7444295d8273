import type { Memo, PlayContext } from '../../checks/play';
import { isLimit } from '../../model/verdict';
import type { Fault, Request } from '../../runtimes/protocol';
import { readDisplay } from './display';
import { requestFor } from './getters';
import { bare, parseLetters, sameLetters, spell, type Letters } from './grid';
import { askThenAdd, call, dictionaryFile, faultOf, GAME, newGame, PADDING, valueOf } from './requests';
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
  /** For a game whose toString leaves these out. */
  scoreGetter: Request | undefined;
  wordsGetter: Request | undefined;
}

/** No letter comes twice and none is Qu, so that neither can disturb a case about something else. */
export const PLAIN_BOARD: Letters = parseLetters('P L A N / O S T E / D R I M / C U G H');

// Against reading order, so that a list in the board's order is not mistaken for the selection.
const PATH = [2, 1, 0].map((column) => ({ row: 1, column }));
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
    const unread = { scoreGetter: undefined, wordsGetter: undefined };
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
  const display = readDisplay(text, known.letters);
  const [tiles] = await lettersOfTiles([valueOf(answers.at(-1))], session, subject);
  const spelt = bare(spell(known.letters, PATH));
  const printsSelection = display.selection === spelt;
  const game = subject.classOf('Game');
  const fault = faultOf(answers.at(-2));
  return {
    takesLetters,
    ...(fault && isLimit(fault.verdict) && { hang: fault }),
    listsSelection: tiles !== undefined && (bare(tiles.join('')) === spelt || !printsSelection),
    printsSelection,
    scoreGetter:
      display.score === undefined ? requestFor(GAME, game, /score|points/i, ['number', 'any']) : undefined,
    wordsGetter: /word/i.test(text) ? undefined : requestFor(GAME, game, /words|found|wordlist/i, ['list']),
  };
}
