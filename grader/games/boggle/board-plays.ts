import { Type } from '@sinclair/typebox';
import { faulted, PASSED, skipped, wrong, type Outcome } from '../../judge/outcome';
import { definePlay, type Play, type PlayContext } from '../../judge/play';
import { showCall } from '../../judge/values';
import { closed } from '../../support/schema';
import { parseLetters, sameLetters, showLetters, type Letters } from './grid';
import { BoardText } from './moves';
import { unreadable } from './staging';
import { firstRolled, firstRolledQu, survey } from './survey';

/** new Game() has sixteen letters, on each of several seeds. */
export const rolledBoardPlay: Play = definePlay({
  input: closed({ games: Type.Integer({ minimum: 1, maximum: 100 }) }),
  judge: async ({ games }, context) => {
    for (let roll = 0; roll < games; roll++) {
      const found = await survey(context, roll);
      if (found.letters === undefined) return unreadable(found);
    }
    return PASSED;
  },
});

/** A constructor that offers to take letters lays them out. */
export const givenLettersPlay: Play = definePlay({
  input: closed({ board: BoardText }),
  judge: ({ board }, context) => judgeGivenLetters(parseLetters(board), context),
});

async function judgeGivenLetters(letters: Letters, context: PlayContext): Promise<Outcome> {
  // A second constructor is the student's own affair: the original interface has none.
  if (context.subject.memberOf('Game', 'constructor')?.requiredParameters !== 0) {
    return skipped('Game has no constructor whose letters are optional.');
  }
  const { fault, printed, tiles } = await survey(context, 0, letters);
  const shown = { steps: [showCall('new Game', [letters])], expected: `the board ${showLetters(letters)}` };
  if (fault) return faulted(fault, shown);
  if ([printed, tiles].some((read) => read && sameLetters(read, letters))) return PASSED;
  const read = tiles ?? printed;
  const picture = read && { picture: { kind: 'board' as const, letters: read, path: [] } };
  return wrong({ ...shown, observed: read ? showLetters(read) : 'no board that could be read', ...picture });
}

/** The die with a Q shows it as Qu. */
export const quFacePlay: Play = definePlay({
  input: closed({}),
  judge: async (_, context) => {
    const rolled = await firstRolledQu(context);
    // A Q that is never rolled is never shown wrongly, and costs its points in the check of the dice.
    if (rolled === undefined)
      return (await firstRolled(context)) ? PASSED : skipped('No board could be rolled.');
    // What the player sees decides, since a tile may keep one character and leave the u to the board.
    const shown = rolled.printed ?? rolled.tiles ?? [];
    if (!shown.flat().includes('Q')) return PASSED;
    const picture = { kind: 'board' as const, letters: shown, path: [] };
    const steps = [`new Game(), which rolled ${showLetters(shown)}`];
    return wrong({ steps, expected: 'the tile Qu', observed: 'Q', picture }, { symptoms: ['bare-q'] });
  },
});
