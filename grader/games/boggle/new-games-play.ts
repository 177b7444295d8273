import { faulted, PASSED, skipped, wrong, type Outcome } from '../../judge/outcome';
import { definePlay, type Play, type PlayContext } from '../../judge/play';
import { showValue } from '../../judge/values';
import { sameLetters, showLetters, type Letters } from './grid';
import { readLaidOut } from './layout';
import { call, faultOf, newGame } from './requests';
import { ScriptInput, scriptOf } from './script-input';
import { stageRolled, type Staging } from './staging';
import { showCalls } from './steps';
import { firstRolled, surveyIn, textIn } from './survey';
import { Table, type Turn } from './table';

const SHARED = { symptoms: ['shared-state'] };

/** After some moves in one game, a second game has a board of its own, starts afresh and leaves the first alone. */
export const newGamesPlay: Play = definePlay({
  input: ScriptInput,
  judge: async (input, context) => {
    const staging = await stageRolled(scriptOf(input), context, false);
    return staging.kind === 'staged' ? judgeSecondGame(staging, context) : staging;
  },
});

async function judgeSecondGame(staging: Staging, context: PlayContext): Promise<Outcome> {
  const { letters } = staging;
  const varies = await firstRolled(context, (rolled) => !sameLetters(rolled.letters, letters));
  if (varies === undefined) return sameBoard(letters, 'fixed-board');

  const table = await Table.open(staging, context);
  if (table.kind === 'failed') return table;
  const opening = table.latest.display;
  const turns: Turn[] = [];
  for await (const turn of table.turns(staging.moves)) turns.push(turn);
  const steps = [...showCalls(staging, turns, false), 'a second new Game()'];

  const [first, made, second, again] = await table.session.run([
    call('toString'),
    newGame(undefined, 'second'),
    call('toString', undefined, 'second'),
    call('toString'),
  ]);
  // A limit that the moves ran into, or a toString that throws, is another check's concern.
  if (faultOf(first) && faultOf(made))
    return skipped('The first game stopped before a second could be made.');
  const fault = faultOf(made);
  if (fault) return faulted(fault, { steps, expected: 'a second game' });

  const [before, after, fresh] = [first, again, second].map((answer) =>
    readLaidOut(textIn(answer), letters, staging.habits.layout),
  );
  if (before && after && (before.showsBoard !== after.showsBoard || before.selection !== after.selection)) {
    const expected = `the first game still to show ${showValue(textIn(first))}`;
    return wrong({ steps, expected, observed: showValue(textIn(again)) }, SHARED);
  }
  const keeps = (part: 'selection' | 'score'): boolean =>
    before?.[part] !== opening[part] && fresh?.[part] === before?.[part];
  const found = turns.at(-1)?.after.found ?? [];
  if (keeps('selection') || keeps('score') || found.some((word) => fresh?.words.includes(word))) {
    const expected = 'the second game to start with no selection, words or score';
    return wrong({ steps, expected, observed: showValue(textIn(second)) }, SHARED);
  }
  // Two honest rolls are alike about once in a million million times, even with the dice always in one order.
  const third = (await surveyIn(table.session, context)).letters;
  return third && sameLetters(third, letters) ? sameBoard(letters, 'shared-state') : PASSED;
}

function sameBoard(letters: Letters, symptom: string): Outcome {
  const evidence = {
    steps: ['new Game()', 'new Game() again'],
    expected: 'two different boards',
    observed: `${showLetters(letters)} both times`,
    picture: { kind: 'board' as const, letters, path: [] },
  };
  return wrong(evidence, { symptoms: [symptom] });
}
