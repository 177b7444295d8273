import fc from 'fast-check';
import { readDisplay } from '../../grader/games/boggle/display';
import { bare, parseLetters, type Letters } from '../../grader/games/boggle/grid';
import { readPrintedBoard } from '../../grader/games/boggle/printed-board';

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
