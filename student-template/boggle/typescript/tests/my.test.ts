// Your own tests. Copy this one and change it; `npm test` runs every file in this folder.
import { expect, test } from '@jest/globals';
import { Game } from '../src/Game';

test('my game remembers a selected tile', () => {
  const game = new Game();
  game.addToSelected(0, 0);
  expect(game.getSelectedTiles()).toHaveLength(1);
});
