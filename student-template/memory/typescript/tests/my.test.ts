// Your own tests. Copy this one and change it; `npm test` runs every file in this folder.
import { expect, test } from '@jest/globals';
import { Memory } from '../src/Memory';

test('my board has sixteen cells', () => {
  const game = new Memory();
  game.init();
  expect(game.board.flat()).toHaveLength(16);
});
