// Your own tests. Copy this one and change it; `npm test` runs every file in this folder.
import { expect, test } from '@jest/globals';
import { GenericStack } from '../src/GenericStack';

test('my stack gives back the last thing pushed', () => {
  const stack = new GenericStack<string>();
  stack.push('first');
  stack.push('last');
  expect(stack.pop()).toBe('last');
});
