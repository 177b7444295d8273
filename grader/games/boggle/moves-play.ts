import { Type } from '@sinclair/typebox';
import { definePlay, type Play } from '../../judge/play';
import { closed, oneOf } from '../../support/schema';
import { ASPECTS } from './difference';
import { generateGame, STYLES } from './generate';
import { judgeMoves } from './judge-moves';
import { PADDING } from './requests';
import { SCRIPT, scriptOf } from './script-input';
import { shorterGames } from './shrink';
import { stage, stageRolled } from './staging';
import { firstRolledQu } from './survey';

const Judges = Type.Array(oneOf(ASPECTS), {
  minItems: 1,
  description: 'The behaviours that can fail the case.',
});

const Input = closed({
  ...SCRIPT,
  judges: Judges,
  dictionary: Type.Optional(
    oneOf(
      ['unpadded', 'capitals'],
      'Only the words given, so that they are the first and last lines; or in capitals.',
    ),
  ),
});

/** Moves made by calling Game, and judged by the rule model. */
export const movesPlay: Play = definePlay({
  input: Input,
  judge: async (input, context) => {
    // Given letters hold a proper Qu, which would hide that the game's own dice never show one.
    const rollsBareQ =
      input.judges.includes('qu') && (await firstRolledQu(context))?.tiles?.flat().includes('Q') === true;
    const staging = await (rollsBareQ ? stageRolled : stage)(scriptOf(input), context, true);
    if (staging.kind !== 'staged') return staging;
    const { words } = staging;
    const lines = {
      unpadded: words,
      capitals: [...PADDING, ...words].map((word) => word.toUpperCase()),
      // Elsewhere a word may be spelt with Q for Qu.
      usual: input.judges.includes('qu') ? [...PADDING, ...words] : undefined,
    }[input.dictionary ?? 'usual'];
    // Elsewhere toString may stand in for getSelectedTiles, which is what is tested here.
    const reading = input.judges.includes('selecting') && { listsSelection: true, printsSelection: false };
    return judgeMoves({ ...staging, habits: { ...staging.habits, ...reading } }, input.judges, context, {
      lines,
    });
  },
  generator: {
    options: closed({ style: oneOf(STYLES), judges: Judges }),
    generate: ({ style, judges }, count, random) =>
      Array.from({ length: count }, () => ({ ...generateGame(style, random), judges })),
  },
  shrink: (input) => shorterGames(input).map((game) => ({ ...input, ...game })),
  key: ({ board = '', moves }) => `${board}: ${moves}`,
});
