import { attemptsInOrder } from '../../../grader/course/choose-attempts';

const DOWNLOADS = [{ source: '../first.zip' }, { source: '../second.zip' }];
const doubtsOf = (...late: boolean[]) =>
  attemptsInOrder(
    late.map((markedLate, download) => ({ download, markedLate, work: `work-${download}` })),
    DOWNLOADS,
  ).flatMap(({ doubts }) => doubts.map(({ message }) => message));

test('staff are told which download was replaced, and whether the order is a guess', () => {
  expect(doubtsOf(false, false)).toEqual([expect.stringContaining('from first.zip, and no time shows')]);
  expect(doubtsOf(true, false)).toEqual([expect.stringContaining('late work replaces work from second.zip')]);
});
