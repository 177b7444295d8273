import { PASSED, wrong } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { counted, listed } from '../../../support/words';
import { BOARD, readField } from '../board/fields';
import { SIDE } from '../cells';
import { NEW_GAME } from '../failure';

/** Fails a `board` with spare rows or columns. Such a game can play perfectly, so only reading the field shows it. */
export const boardSize = definePlay({
  input: closed({}),
  judge: async (_, context) => {
    const answer = (await readField(context, context.seed, { name: BOARD, afterClick: true })).at(-1);
    const rows = answer?.kind === 'value' && Array.isArray(answer.value) ? answer.value : [];
    const lengths = rows.flatMap((row) => (Array.isArray(row) ? row.length : []));
    if (lengths.length <= SIDE && lengths.every((length) => length <= SIDE)) return PASSED;
    return wrong({
      steps: [NEW_GAME, `Look at ${BOARD}`],
      expected: 'four rows of four values',
      observed: `${counted(lengths.length, 'row')}, of ${listed([...new Set(lengths)].map(String), 'or')} values`,
    });
  },
});
