import { CONCERN_TITLES } from '../../publish/attention';
import { shortened } from '../../support/safe-text';
import { groupBy } from '../../support/group-by';
import type { Desk } from '../desk';
import { blocksUpload, queuedConcerns, queueOf } from '../lists';
import { linkTo, maskOf } from '../names';
import { isOpen, pairsOf } from '../pairs';
import { pairRow } from './comparing';

const LONGEST_OPEN_LIST = 20;
const UNCONFIRMABLE = ['grader-error', 'needs-review', 'missing', 'disagreement'];

export function queueModel(desk: Desk): object {
  const queues = groupBy(desk.students, queueOf);
  const section = (list: 'held' | 'listed' | 'missing'): object => {
    const students = queues.get(list) ?? [];
    const rows = students.flatMap((student) =>
      queuedConcerns(student)
        .filter((concern) => list !== 'held' || blocksUpload(concern))
        .map(({ kind, message }) => ({
          kind,
          ...linkTo(desk, student, list),
          on: `${student.handle}:${student.version}`,
          score: student.final.score?.toString(),
          message: shortened(maskOf(desk, student)(message), 400),
        })),
    );
    const byKind = groupBy(rows, ({ kind }): string => kind);
    const kinds = Object.entries(CONCERN_TITLES).flatMap(([kind, title]) => {
      const own = byKind.get(kind);
      if (own === undefined) return [];
      const [isConfirmable, isMissing] = [!UNCONFIRMABLE.includes(kind), kind === 'missing'];
      return {
        kind,
        title,
        list,
        rows: own,
        isConfirmable,
        isMissing,
        hasTicks: isConfirmable || isMissing,
        open: own.length <= LONGEST_OPEN_LIST,
      };
    });
    return { list, count: students.length, kinds };
  };
  const pairs = pairsOf(desk).filter(isOpen);
  return {
    title: 'Queue',
    warnings: desk.course.warnings,
    held: section('held'),
    listed: section('listed'),
    missing: section('missing'),
    pairs: pairs.slice(0, LONGEST_OPEN_LIST).map((pair) => pairRow(desk, pair)),
    pairCount: pairs.length,
  };
}
