import { itemsGiven } from '../../course/hand-marking';
import { roundPoints, sumPoints } from '../../model/points';
import { CONCERN_TITLES, concernsOf } from '../../publish/attention';
import { readableTime, signed } from '../../publish/wording';
import { groupBy } from '../../support/group-by';
import type { Desk, Student } from '../desk';
import { blocksUpload, isMarkable, isSameMarker, markerOf, sharesOf } from '../lists';
import { linkTo } from '../names';
import { isOpen, pairsOf } from '../pairs';
import { sectionsOf } from '../share';

function meanOf(numbers: readonly number[]): number | undefined {
  return numbers.length === 0 ? undefined : roundPoints(sumPoints(numbers) / numbers.length);
}

export function markersModel(desk: Desk): object {
  const { scheme } = desk.course;
  const markable = desk.students.filter((each) => isMarkable(desk, each));
  const shares = sharesOf(desk);
  const [given, marked] = [
    groupBy(markable, ({ id }) => shares.get(id)?.toLowerCase()),
    groupBy(markable, (each) => markerOf(each)?.toLowerCase()),
  ];
  const everybody = [desk.marker, ...markable.flatMap((each) => markerOf(each) ?? []), ...shares.values()];
  const names = new Map(everybody.map((name) => [name.toLowerCase(), name]));
  const markers = [...names].map(([key, name]) => {
    const [share, own] = [given.get(key) ?? [], marked.get(key) ?? []];
    const itemPoints = ({ marks }: Student): number =>
      sumPoints(itemsGiven(marks, scheme).map(({ points }) => points));
    const byHand = meanOf(own.map(itemPoints));
    return {
      name,
      isYou: isSameMarker(name, desk.marker),
      share: share.length,
      done: share.filter(markerOf).length,
      marked: own.length,
      mean: meanOf(own.flatMap(({ final }) => final.score ?? []))?.toString(),
      byHand: byHand === undefined ? undefined : signed(byHand),
    };
  });
  return {
    title: 'Markers',
    markers,
    names: markers.map(({ name }) => name).join(', '),
    total: markable.length,
    done: markable.filter(markerOf).length,
    isSplit: scheme.split !== undefined,
    unshared: scheme.split && given.get(undefined)?.length,
    sections: sectionsOf(desk).map(([name, students]) => ({
      name,
      count: students.length,
      marker: shares.get(students[0]?.id),
    })),
    outFolder: desk.course.outFolder,
  };
}

export function finishModel(desk: Desk): object {
  const { students, written, course } = desk;
  const stateOf = ({ final }: Student): string => {
    if (final.excused) return 'ready';
    if (concernsOf(final).some(blocksUpload)) return 'held';
    return final.status === 'missing' ? 'missing' : 'ready';
  };
  const states = groupBy(students, stateOf);
  const reasons = (states.get('held') ?? []).flatMap((student) =>
    [
      ...new Set(
        concernsOf(student.final)
          .filter(blocksUpload)
          .map(({ kind }) => kind),
      ),
    ].map((kind) => ({ kind, student })),
  );
  const markable = students.filter((each) => isMarkable(desk, each));
  const unmarked = markable.filter((each) => stateOf(each) === 'ready' && !markerOf(each));
  return {
    title: 'Finish',
    total: students.length,
    ready: states.get('ready')?.length ?? 0,
    heldCount: states.get('held')?.length ?? 0,
    missing: states.get('missing')?.length ?? 0,
    held: [...groupBy(reasons, ({ kind }) => kind)].map(([kind, own]) => ({
      title: CONCERN_TITLES[kind],
      students: own.map(({ student }) => linkTo(desk, student, kind === 'manual' ? 'all' : 'held')),
    })),
    unmarked: markable.some(markerOf) && unmarked.length,
    openPairs: pairsOf(desk).filter(isOpen).length,
    outFolder: course.outFolder,
    written: written && {
      ...written,
      at: readableTime(written.at),
      isOutdated: written.marks !== course.history.length,
    },
  };
}
