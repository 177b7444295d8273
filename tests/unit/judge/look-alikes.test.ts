import { showValue } from '../../../grader/judge/values';

test('a no-break space is told from the usual one in a value', () => {
  expect(showValue(['4\u00a0°C', '4 °C'])).toBe('["4\\u00a0°C", "4 °C"]');
});
