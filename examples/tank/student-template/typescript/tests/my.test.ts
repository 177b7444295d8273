import { expect, test } from '@jest/globals';
import { Tank } from '../src/Tank';

test('a new tank is empty', () => {
  expect(new Tank(5).level()).toBe(0);
});
