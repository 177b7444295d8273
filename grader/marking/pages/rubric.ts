import { itemsGiven } from '../../course/hand-marking';
import type { Cluster } from '../../publish/clusters';
import { signed } from '../../publish/wording';
import { groupBy } from '../../support/group-by';
import { InputError } from '../../support/input-error';
import type { Desk, Student } from '../desk';
import { clustersAt } from '../lists';
import { manualLines } from '../mark-by-hand';
import { linkTo, maskOf, type Query } from '../names';

const KEYS = '1234567890';

/** Where an item's points can count, other than in the total. The first is the default. */
export function linesModel(desk: Desk, chosen: string | undefined = manualLines(desk)[0]?.id): object[] {
  return manualLines(desk).map(({ id, title }) => ({ id, title, isChosen: id === chosen }));
}

export function itemModels(desk: Desk): { id: string }[] {
  const lines = manualLines(desk);
  return [...desk.course.scheme.items.values()].map(({ id, text, points, check, isDisputed }, at) => ({
    id,
    text,
    isDisputed,
    points: signed(points),
    key: KEYS[at],
    line: lines.find((line) => line.id === check)?.title,
    lines: linesModel(desk, check ?? ''),
  }));
}

function holdersOf({ course }: Desk, students: readonly Student[]): Map<string, { student: Student }[]> {
  const given = students.flatMap((student) =>
    itemsGiven(student.marks, course.scheme).map(({ id }) => ({ id, student })),
  );
  return groupBy(given, ({ id }) => id);
}

export function rubricModel(desk: Desk): object {
  const holders = holdersOf(desk, desk.students);
  const items = itemModels(desk).map((item) => ({
    ...item,
    students: (holders.get(item.id) ?? []).map(({ student }) => linkTo(desk, student)),
    versions: desk.course.scheme.items
      .get(item.id)
      ?.versions.map(({ by, decision }) => ({ ...decision, by, points: signed(decision.points) })),
  }));
  return { title: 'Rubric items', items, lines: linesModel(desk) };
}

function clusterModel(desk: Desk, { key, title, detail, students }: Cluster<Student>): object {
  const holders = holdersOf(desk, students);
  return {
    key,
    title,
    detail: students[0] ? maskOf(desk, students[0])(detail) : detail,
    count: students.length,
    shared: itemModels(desk).filter(({ id }) => holders.get(id)?.length === students.length),
  };
}

export function groupsModel(desk: Desk): object {
  const clusters = groupBy(clustersAt(desk), ({ kind }) => kind !== 'answers');
  const models = (isNamed: boolean): object[] =>
    (clusters.get(isNamed) ?? []).map((each) => clusterModel(desk, each));
  return {
    title: 'Groups',
    sections: [
      { title: 'The same diagnosis or slip', groups: models(true), none: 'No mistake was diagnosed.' },
      {
        title: 'The same wrong answers',
        groups: models(false),
        none: 'No other students fail a check in the very same way.',
      },
    ],
  };
}

export function groupModel(desk: Desk, { key }: Query): object {
  const cluster = clustersAt(desk).find((each) => each.key === key);
  if (cluster === undefined)
    throw new InputError('This group', 'nobody is in it now.', 'Go back to the groups.');
  return {
    title: cluster.title,
    group: clusterModel(desk, cluster),
    students: cluster.students.map((student) => ({
      ...linkTo(desk, student, cluster.key),
      on: `${student.handle}:${student.version}`,
      score: student.final.score,
      items: itemsGiven(student.marks, desk.course.scheme),
    })),
    items: itemModels(desk),
    lines: linesModel(desk, ''),
  };
}
