import { PASSED, skipped, wrong, type Outcome } from '../../judge/outcome';
import { definePlay, type Memo, type Play, type PlayContext } from '../../judge/play';
import { closed } from '../../support/schema';
import { judgeMoves } from './judge-moves';
import { DICTIONARY } from './requests';
import { scriptOf } from './script-input';
import { stage } from './staging';

const ONE_WORD = scriptOf({ words: ['plan'], moves: 's 0 0, s 0 1, s 0 2, s 0 3, t' });
const MAY_LIST_WORDS = /(\.(txt|csv|dat|dic|dict|lst|list|text)|(^|\/)[^./]+)$/i;
const MAX_PATHS = 60;
const OUTCOMES: Memo<Outcome> = new WeakMap();

/** Elsewhere the dictionary answers to any name. Here it is only where it would be in a real game. */
export const dictionaryPlay: Play = definePlay({
  input: closed({}),
  judge: (_, context) => judgeDictionaryFile(context),
});

export function judgeDictionaryFile(context: PlayContext): Promise<Outcome> {
  return context.remember(OUTCOMES, 'any seed', () => judge(context));
}

async function judge(context: PlayContext): Promise<Outcome> {
  const staging = await stage(ONE_WORD, context, false);
  const unjudged = skipped('This can be tested once the game finds words.');
  if (staging.kind !== 'staged') return unjudged;
  const play = (onlyAt?: string): Promise<Outcome> => judgeMoves(staging, ['good-word'], context, { onlyAt });

  const real = await play(DICTIONARY);
  if (real.kind === 'passed') return PASSED;
  if ((await play()).kind !== 'passed') return unjudged;
  const handedIn = new Set(context.handedIn.filter((file) => MAY_LIST_WORDS.test(file)).flatMap(pathsTo));
  for (const path of [...handedIn].slice(0, MAX_PATHS)) {
    if ((await play(path)).kind === 'passed') return PASSED;
  }
  const { observed = 'no word found', location } = real.kind === 'failed' ? real.evidence : {};
  const evidence = {
    steps: [`with ${DICTIONARY} in the working directory, and the files that you handed in`, 'new Game()'],
    expected: 'a game that finds its words',
    observed,
    ...(location && { location }),
  };
  return wrong(evidence, { symptoms: ['file-not-there'] });
}

/** The game may be started in any folder above the file, and a hand-in may have lost its folders. */
function pathsTo(file: string): string[] {
  const parts = file.split('/');
  return [...parts.map((_, at) => parts.slice(at).join('/')), `src/${parts.at(-1)}`];
}
