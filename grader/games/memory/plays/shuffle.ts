import { PASSED, wrong, type Failed } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { listed } from '../../../support/words';
import { onDeal } from '../board/deal';
import { recurrences, type Pattern, type Recurrence } from '../board/patterns';
import { boardPicture } from '../board/picture';
import { sampleBoards } from '../board/sample';
import { countDifferent, SAMPLE_SIZES, testShuffle, TOO_FEW_BOARDS } from '../board/shuffle-test';
import { at, nameOf } from '../cells';
import type { Layout } from '../layout';

interface Flaw {
  observed: string;
  symptoms: string[];
}

/** Fails when a player could learn where cards will be. Each case of it adds to the risk of a wrong failure. */
export const shuffle = definePlay({
  input: closed({}),
  judge: (_, context) =>
    onDeal(context, async (deal) => {
      for (const size of SAMPLE_SIZES) {
        const boards = await sampleBoards(context, deal, size);
        if (!Array.isArray(boards)) return boards;
        const verdict = testShuffle(boards);
        if (verdict === 'predictable') return predictable(boards);
        if (verdict === 'random') break;
      }
      return PASSED;
    }),
});

function predictable(boards: readonly Layout[]): Failed {
  const { observed, symptoms } = flawOf(boards);
  return wrong(
    {
      steps: [`Start ${boards.length} new games, and compare their boards`],
      expected: 'cards in different places from game to game',
      observed,
      ...boardPicture(at(boards, 0)),
    },
    { symptoms },
  );
}

function flawOf(boards: readonly Layout[]): Flaw {
  const different = countDifferent(boards);
  if (different === 1) {
    const isDealt = new Set(boards[0]).size > 1;
    return { observed: 'the same board every time', symptoms: isDealt ? ['fixed-board'] : [] };
  }
  const all = recurrences(boards);
  const always = (...kinds: Pattern['kind'][]): Recurrence[] =>
    all.filter(({ pattern, count }) => count === boards.length && kinds.includes(pattern.kind));
  const flaw = ({ pattern, count }: Recurrence, ...symptoms: string[]): Flaw => ({
    observed: `${describe(pattern)} in ${count} of ${boards.length} games`,
    symptoms,
  });

  const [cell, line, pair] = [always('cell')[0], always('row', 'column')[0], always('pair')[0]];
  if (line !== undefined && cell === undefined) return flaw(line, 'lines-stay-together');
  if (different <= TOO_FEW_BOARDS) {
    return { observed: `only ${different} different boards`, symptoms: ['few-boards'] };
  }
  if (pair !== undefined && cell === undefined) return flaw(pair, 'pairs-keep-places');
  const commonest = cell ?? at(all, 0);
  return commonest.pattern.kind === 'cell' ? flaw(commonest, 'cards-keep-places') : flaw(commonest);
}

function describe(pattern: Pattern): string {
  switch (pattern.kind) {
    case 'cell':
      return `the value ${pattern.value} in ${nameOf(pattern.cell)}`;
    case 'pair':
      return `a pair in ${nameOf(pattern.cells[0])} and ${nameOf(pattern.cells[1])}`;
    default:
      return `the values ${listed(pattern.values)} together in one ${pattern.kind}`;
  }
}
