import fc from 'fast-check';
import { sideBySide } from '../../../grader/marking/compare';
import type { Desk } from '../../../grader/marking/desk';
import { clustersAt } from '../../../grader/marking/lists';
import { check, failure, graded } from '../../support/publish/sample-results';

test('two texts side by side lose no line, and differ only where they do', () => {
  const lines = fc.array(fc.constantFrom('a = 1;', '  a = 1;', 'b = a + 2;', '}'), { minLength: 1 });
  const property = fc.property(lines, lines, (left, right) => {
    const rows = sideBySide(left.join('\n'), right.join('\n'));
    const textOf = (side: (typeof rows)[0]['left']) => side?.pieces.map(({ text }) => text).join('');
    expect(rows.flatMap((row) => textOf(row.left) ?? [])).toEqual(left);
    expect(rows.flatMap((row) => textOf(row.right) ?? [])).toEqual(right);
    for (const row of rows) expect(row.differs).toBe(textOf(row.left)?.trim() !== textOf(row.right)?.trim());
  });
  fc.assert(property, { seed: 1 });
});

test('students with the same wrong answers are one group, however many checks show it', () => {
  const students = Object.entries({ ann: '7', bob: '9', cat: '7' }).map(([handle, observed]) => ({
    handle,
    final: graded(['chains', 'tokens'].map((id) => check(id, [failure({ observed })]))),
  }));
  const clusters = clustersAt({ students } as unknown as Desk);
  expect(clusters.map((each) => each.students.map(({ handle }) => handle))).toEqual([['ann', 'cat']]);
});
