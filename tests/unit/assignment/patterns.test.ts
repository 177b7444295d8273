import { nearestName } from '../../../grader/assignment/tests/patterns';

const tests = [
  ['Timer', 'Comparing two separate timers, whatever their zones', 'same minute'],
  ['Timer', 'subtracts past midnight'],
].map((names) => ({ id: names.join(' > '), names, file: 'timer.test.ts' }));

test.each([
  ['substracts past midnight', 'subtracts past midnight'],
  ['Comparing two seperate*', 'Comparing two separate timers, whatever their zones'],
  ['*there zones', 'Comparing two separate timers, whatever their zones'],
  ['timer.tests.ts', 'timer.test.ts'],
])('the name nearest to %p is %p', (pattern, name) => {
  expect(nearestName(pattern, tests)).toBe(name);
});
