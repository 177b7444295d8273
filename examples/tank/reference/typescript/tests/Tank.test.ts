import { expect, test } from '@jest/globals';
import { Tank } from '../src/Tank';

test('pouring adds up', () => {
  const tank = new Tank(5);
  tank.pour(1);
  tank.pour(2);
  expect(tank.level()).toBe(3);
});

test('the rest spills', () => {
  const tank = new Tank(5);
  tank.pour(6);
  expect(tank.level()).toBe(5);
});

test('it can be emptied', () => {
  const tank = new Tank(5);
  tank.pour(4);
  tank.draw(4);
  expect(tank.level()).toBe(0);
});

test('an empty tank gives nothing', () => {
  expect(() => new Tank(5).draw(1)).toThrow();
});
