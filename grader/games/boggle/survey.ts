import type { Memo, PlayContext } from '../../judge/play';
import { textOf } from '../../judge/values';
import type { Answer, Fault, Request } from '../../languages/protocol';
import type { Session } from '../../languages/runtime';
import { isQu, letterAt, lettersFrom, sameCell, SNAKE, type Letters } from './grid';
import { readPrintedBoard } from './printed-board';
import { askThenAdd, call, dictionaryFile, faultOf, newGame, PADDING, valueOf } from './requests';
import { lettersOfTiles } from './tiles';

/** What a throwaway game shows of its board. */
export interface Survey {
  seed: string;
  /** Why the game could not be made, or else shown. */
  fault: Fault | undefined;
  /** Its toString before any move. */
  text: string;
  printed: Letters | undefined;
  /** Read by selecting each tile in turn. */
  tiles: Letters | undefined;
  /** The better of the two readings, with every Q as Qu. */
  letters: Letters | undefined;
}

// A given square or one of its seven mirror images shows Qu on one board in twelve.
const MAX_ROLLS = 120;
const MAX_USELESS_ROLLS = 3;
const MAX_CRASHES = 40;
const SURVEYS: Memo<Survey> = new WeakMap();

const LIST = call('getSelectedTiles');
// Along the snake, even a game that forgets to clear its last tile accepts the next.
const TOUR: Request[] = SNAKE.flatMap((cell) => [
  ...askThenAdd(cell),
  LIST,
  call('clearSelected'),
  call('toString'),
]);

export function textIn(answer: Answer | undefined): string {
  return textOf(valueOf(answer) ?? null) ?? '';
}

/** Makes a game in an open session and reads its board both ways. */
export async function surveyIn(
  session: Session,
  context: PlayContext,
  given?: Letters,
): Promise<Omit<Survey, 'seed'>> {
  const [made, shown, ...toured] = await session.run([newGame(given), call('toString'), ...TOUR]);
  const results = toured.filter((_, index) => TOUR[index] === LIST).map(valueOf);
  const seen = (await lettersOfTiles(results, session, context.subject)).map((list) => list?.at(-1));
  const tiles =
    seen.includes(undefined) || new Set(seen).size === 1
      ? undefined
      : lettersFrom((cell) => seen[SNAKE.findIndex((each) => sameCell(each, cell))] ?? '');
  const text = textIn(shown);
  const printed = readPrintedBoard(text);
  const best = tiles ?? printed;
  const letters = best && lettersFrom((cell) => (isQu(letterAt(best, cell)) ? 'Qu' : letterAt(best, cell)));
  return { fault: faultOf(made) ?? (letters ? undefined : faultOf(shown)), text, printed, tiles, letters };
}

/** The game that is rolled first on a seed, or that is made from given letters. */
export function survey(context: PlayContext, roll: number, given?: Letters): Promise<Survey> {
  // The board is the student's own and gives nothing away, so all cases share these seeds and their surveys.
  const seed = `boggle-roll-${roll}`;
  return context.remember(SURVEYS, JSON.stringify([seed, given]), async () => {
    const session = await context.open({ seed, files: dictionaryFile(PADDING) });
    return { seed, ...(await surveyIn(session, context, given)) };
  });
}

export type Rolled = Survey & { letters: Letters };

/** Readable boards on one seed after another, until more seeds promise nothing new. */
export async function* rolledBoards(context: PlayContext): AsyncGenerator<Rolled> {
  const boards = new Set<string>();
  let useless = 0;
  for (let roll = 0; roll < MAX_ROLLS && useless < MAX_USELESS_ROLLS; roll++) {
    const found = await survey(context, roll);
    const { letters, fault } = found;
    if (letters && !boards.has(String(letters))) {
      boards.add(String(letters));
      yield { ...found, letters };
    } else if (fault?.verdict !== 'exception' || (roll >= MAX_CRASHES && boards.size === 0)) {
      // An exception may depend on the roll, so it is worth more tries than anything else.
      useless++;
    }
  }
}

export async function firstRolled(
  context: PlayContext,
  suits: (rolled: Rolled) => boolean = () => true,
): Promise<Rolled | undefined> {
  for await (const rolled of rolledBoards(context)) if (suits(rolled)) return rolled;
  return undefined;
}

export function firstRolledQu(context: PlayContext): Promise<Rolled | undefined> {
  return firstRolled(context, ({ letters }) => letters.flat().some(isQu));
}
