import { shortage } from './dice';
import { LetterTally } from './letter-tally';

export const MIN_BOARDS = 200;
export const MAX_BOARDS = 2000;
const MORE_BOARDS = 100;

/** Gives up to `count` more boards of sixteen capitals. Fewer means that there are no more. */
export type Roller = (count: number) => Promise<string[]>;

export interface DiceFindings {
  tally: LetterTally;
  /** Boards that the dice cannot show. */
  impossible: string[];
  fair: boolean;
}

/** Rolls until the boards convict the dice, or look ordinary, or run out. */
export async function testDice(roll: Roller): Promise<DiceFindings> {
  const tally = new LetterTally();
  const impossible: string[] = [];
  for (let wanted = MIN_BOARDS; ; wanted = MORE_BOARDS) {
    const boards = await roll(wanted);
    for (const board of boards) {
      tally.add(board);
      if (shortage(board)) impossible.push(board);
    }
    const verdict = impossible.length > 0 ? 'unfair' : tally.verdict();
    if (verdict !== 'suspicious' || boards.length < wanted || tally.boards >= MAX_BOARDS) {
      return { tally, impossible, fair: verdict !== 'unfair' };
    }
  }
}
