import fc from 'fast-check';
import { readDisplay } from '../../../grader/games/boggle/display';
import { bare, parseLetters, type Letters } from '../../../grader/games/boggle/grid';
import { learnLayout, readLaidOut } from '../../../grader/games/boggle/layout';
import { readPrintedBoard } from '../../../grader/games/boggle/printed-board';

const RUNS = { seed: 1, numRuns: 300 };
const SAMPLE = parseLetters('E E S T / Qu E T A / A I I E / D Y N T');

const tile = fc.constantFrom(...'ABCDEFGHIJKLMNOPRSTUVWXYZ', 'Qu');
const four = { minLength: 4, maxLength: 4 };
const board = fc.array(fc.array(tile, four), four);
const word = fc
  .array(tile, { minLength: 3, maxLength: 6 })
  .map((tiles) => `${tiles.join('').toUpperCase()}S`);

const BOARDS: ((letters: Letters) => string)[] = [
  (letters) => letters.map((row) => row.join(' ')).join('\n'),
  (letters) => letters.map((row) => row.join('')).join('\r\n'),
  (letters) => letters.flat().join(''),
  (letters) => letters.map((row) => row.join('\t').toLowerCase()).join('\n\n'),
  (letters) => letters.map((row) => `| ${row.join(' | ')} |`).join('\n+---+---+---+---+\n'),
  (letters) => `  0 1 2 3\n${letters.map((row, at) => `${at} ${row.join(' ')}`).join('\n')}`,
  (letters) => `Game Board:\n${letters.map((row, at) => `Row ${at}: [${row.join(', ')}]`).join('\n')}`,
  (letters) => `[${letters.map((row) => `[${row.join(', ')}]`).join(', ')}]`,
  (letters) => letters.map((row) => `\u001b[1m${row.join(' ')}\u001b[0m`).join('\n'),
];
const SELECTIONS: ((tiles: string[]) => string)[] = [
  (tiles) => `selected[${tiles.join(', ')}]`,
  (tiles) => `Selected Tiles: ${tiles.join(' ') || 'none'}`,
  (tiles) => `selectedTiles = [${tiles.join(',')}]`,
  (tiles) => `Currently selected:\n[${tiles.join(' , ')}]`,
  (tiles) => `Selection: ${tiles.map((each) => `[${each}]`).join('')}`,
  (tiles) => `Letters: ${tiles.join('-')}`,
];
const WORDS: ((words: string[]) => string)[] = [
  (words) => `words: [${words.join(', ')}]`,
  (words) => `Words found:\n${words.map((each) => `  ${each.toLowerCase()} (1 points)`).join('\n')}`,
  (words) => `WORDS ${words.join(' ')}`,
  (words) => `Word list: [${words.map((each) => `[${[...each].join(', ')}]`).join(', ')}]`,
];
const SCORES: ((score: number) => string)[] = [
  (score) => `score: ${score}`,
  (score) => `Points = ${score}`,
  (score) => `Your score is ${score}.`,
  (score) => `Total points: ${score}`,
  (score) => `SCORE\n${score}`,
];

const game = fc.record({
  letters: board,
  selection: fc.array(tile, { maxLength: 5 }),
  words: fc.array(word, { maxLength: 3 }),
  score: fc.nat(200),
  showBoard: fc.constantFrom(...BOARDS),
  showSelection: fc.constantFrom(...SELECTIONS),
  showWords: fc.constantFrom(...WORDS),
  showScore: fc.constantFrom(...SCORES),
  order: fc.shuffledSubarray([0, 1, 2, 3], four),
});

test('every part is read, in any layout and order', () => {
  fc.assert(
    fc.property(game, ({ letters, selection, words, score, order, ...show }) => {
      const parts = [
        show.showBoard(letters),
        show.showSelection(selection),
        show.showWords(words),
        show.showScore(score),
      ];
      const display = readDisplay(order.map((at) => parts[at]).join('\n'), letters);
      expect(display).toMatchObject({ showsBoard: true, selection: bare(selection.join('')), score });
      for (const each of words) expect(display.words).toContain(bare(each));
    }),
    RUNS,
  );
});

test('an unknown board is read from a new game', () => {
  fc.assert(
    fc.property(game, ({ letters, order, ...show }) => {
      const parts = [show.showBoard(letters), show.showSelection([]), show.showWords([]), show.showScore(0)];
      expect(readPrintedBoard(order.map((at) => parts[at]).join('\n'))).toEqual(letters);
    }),
    RUNS,
  );
});

test('a Q without its u stays a Q, even beside a U', () => {
  expect(readPrintedBoard('EEST\nQUTA\nAIIE\nDYNT')?.[1]).toEqual(['Q', 'U', 'T', 'A']);
});

test('a label of four letters is not taken for a row', () => {
  expect(readPrintedBoard('Current word: none\nE E S T\nQu E T A\nA I I E\nD Y N T')).toEqual(SAMPLE);
});

test('parts that are missing are not made up', () => {
  const text = '  0 1 2 3\n0 E E S T\n1 Qu E T A\n2 A I I E\n3 D Y N T\nwords: [Word@1b6d3586]';
  expect(readDisplay(text, SAMPLE)).toEqual({
    showsBoard: true,
    selection: undefined,
    words: '',
    score: undefined,
  });
  expect(readDisplay('E Qu A D\nE E I Y\nS T I N\nT A E T', SAMPLE).showsBoard).toBe(false);
});

test('the selection is not taken for a word', () => {
  expect(readDisplay('words: []\nCurrent word: QUAD\nscore: 0', SAMPLE)).toMatchObject({
    selection: 'QAD',
    words: '',
  });
});

test('any text at all can be read without an error', () => {
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom('selected', 'words', 'score', '[', ']', '\n', ':', '7'),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(readDisplay(pieces.join(' '), SAMPLE).words).toMatch(/^[A-Z]*$/);
    }),
    RUNS,
  );
});

describe('labels of any kind', () => {
  type Show = (tiles: string[], words: string[], score: number) => string;
  const ROWS = SAMPLE.map((row) => row.join(' ')).join('\n');
  const LESSON: [string, string[], number][] = [
    ['', [], 0],
    ['PLANE', [], 0],
    ['', ['PLANE'], 2],
    ['RIMHGU', ['PLANE'], 2],
    ['', ['PLANE', 'RIMHGU'], 5],
    ['T', ['PLANE', 'RIMHGU'], 5],
    ['TS', ['PLANE', 'RIMHGU'], 5],
  ];
  const layoutOf = (show: Show) =>
    learnLayout(
      LESSON.map(([selection, words, score]) => ({
        text: show([...selection], words, score),
        selection,
        words,
        score,
      })),
      SAMPLE,
    );

  const STYLES: Record<string, Show> = {
    french: (t, w, s) =>
      `${ROWS}\nChoix : ${t.join(' ') || 'rien'}\nMots trouvés : ${w.join(', ')}\nRésultat : ${s}`,
    japanese: (t, w, s) => `${ROWS}\n選択中：${t.join('')}\n単語：${w.join('、')}\n${s}点`,
    initials: (t, w, s) => `${ROWS}\nS=${t.join('')} W=${w.join(',')} P=${s}`,
    pictures: (t, w, s) => `⭐ ${s}\n${ROWS}\n👉 ${t.join('→')}\n${w.map((each) => `✅ ${each}`).join('\n')}`,
    sentences: (t, w, s) =>
      `${ROWS}\nYou are spelling "${t.join('')}" right now. You got ${w.join(' and ') || 'zilch'}, worth ${s} in all.`,
    'only when there is something': (t, w, s) =>
      `${ROWS}${t.length ? `\nHand: ${t.join(' ')}` : ''}${w.length ? `\nBag: ${w.join(' ')}` : ''}\nTally: ${s}`,
    'misleading labels': (t, w, s) =>
      `${ROWS}\nWord: ${t.join('')}\nMade: ${w.join(' ')}\nTotal: ${w.length}\nEarned: ${s}`,
    'points beside each word': (t, w, s) =>
      `Stand ${s}\n${w.map((each, at) => `${at + 1}. ${each.toLowerCase()} (+${each.length - 3})\n`).join('')}${ROWS}\n> ${t.join(' ')}`,
    'positions beside each tile': (t, w, s) =>
      `${ROWS}\nRuta: ${t.map((each, at) => `(${at},1) ${each}`).join(' ')} | Palabras: ${w.join(' ')} | Puntos: ${s}`,
    'no labels or brackets': (t, w, s) => `${ROWS}\n${t.join(' ')}\n${w.join(' ')}\n${s}`,
    'labelled rows': (t, w, s) =>
      `${SAMPLE.map((row, at) => `Zeile ${at}: ${row.join(' ')}`).join('\n')}\nWahl ${t}\nFunde ${w}\nPunkte ${s}`,
  };

  test.each(Object.entries(STYLES))('are learnt from one game and read in others: %s', (_, show) => {
    const layout = layoutOf(show);
    fc.assert(
      fc.property(game, ({ selection, words, score }) => {
        const display = readLaidOut(show(selection, words, score), SAMPLE, layout);
        expect(display).toMatchObject({ showsBoard: true, score });
        expect(display.selection ?? '').toBe(bare(selection.join('')));
        for (const each of words) expect(display.words).toContain(bare(each));
      }),
      { ...RUNS, numRuns: 60 },
    );
  });

  test('a count of the words is no score, and a count of the tiles no selection', () => {
    const show: Show = (t, w) => `${ROWS}\nGewählt: ${t.length}\nFunde (${w.length}): ${w}`;
    const display = readLaidOut(show(['E', 'A'], ['TEN'], 1), SAMPLE, layoutOf(show));
    expect(display).toMatchObject({ selection: undefined, score: undefined });
  });
});
