import type { PlayContext } from '../../judge/play';
import type { Session } from '../../languages/runtime';
import { deriveSeed } from '../../support/random';
import type { Roller } from './dice-test';
import type { Letters } from './grid';
import { readPrintedBoard } from './printed-board';
import { call, dictionaryFile, newGame, PADDING } from './requests';
import { surveyIn, textIn, type Rolled } from './survey';

// Starting a program afresh costs far more than making one more game in it.
const MAX_FRESH_STARTS = 200;
const MAX_FAILED_STARTS = 3;

/**
 * Rolls many games in one run of the program. Where games of one run crash or repeat a board, which another
 * check charges for, each further board comes from a fresh start.
 */
export function rollerFor(sample: Rolled, context: PlayContext): Roller {
  const trustsText =
    sample.printed !== undefined && (sample.tiles === undefined || sameSet(sample.printed, sample.tiles));
  let starts = 0;
  let shared: Session | 'unreliable' | undefined;

  const open = (): Promise<Session> =>
    context.open({ seed: deriveSeed(context.seed, 'dice', starts++), files: dictionaryFile(PADDING) });

  const rollIn = async (session: Session, count: number): Promise<string[]> => {
    const boards: (Letters | undefined)[] = [];
    if (trustsText) {
      const answers = await session.run(
        Array.from({ length: count }, () => [newGame(), call('toString')]).flat(),
      );
      // After a constructor that threw, the name may still stand for the game before.
      for (let at = 0; at < answers.length; at += 2) {
        if (answers[at]?.kind === 'value') boards.push(readPrintedBoard(textIn(answers[at + 1])));
      }
    } else {
      while (boards.length < count) boards.push((await surveyIn(session, context)).letters);
    }
    return boards.flatMap((letters) => (letters ? [facesOf(letters)] : []));
  };

  return async (count) => {
    if (shared !== 'unreliable') {
      shared ??= await open();
      const boards = await rollIn(shared, count);
      if (new Set(boards).size === count) return boards;
      shared = 'unreliable';
    }
    const boards = new Set<string>();
    for (
      let failures = 0;
      boards.size < count && starts <= MAX_FRESH_STARTS && failures < MAX_FAILED_STARTS;
    ) {
      const [board] = await rollIn(await open(), 1);
      failures = board === undefined || boards.has(board) ? failures + 1 : 0;
      if (board !== undefined) boards.add(board);
    }
    return [...boards];
  };
}

function facesOf(letters: Letters): string {
  return letters.flatMap((row) => row.map((letter) => letter.charAt(0))).join('');
}

function sameSet(a: Letters, b: Letters): boolean {
  return [...facesOf(a)].sort().join('') === [...facesOf(b)].sort().join('');
}
