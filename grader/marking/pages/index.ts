import { actsOf, describeAct, lastActOf, studentsIn, timeOf } from '../acts';
import type { Desk } from '../desk';
import { listNamed, markerOf, queueOf } from '../lists';
import { linkTo, shownResult, type Query } from '../names';
import { isOpen, pairsOf } from '../pairs';
import { tableModel } from '../../publish/html/class-page';
import { pairModel, pairsModel, versionsModel } from './comparing';
import { finishModel, markersModel } from './progress';
import { queueModel } from './queue';
import { groupModel, groupsModel, rubricModel } from './rubric';
import { studentModel } from './student';

const MAX_ACTS = 300;

/** The model of each template in reports/marking. */
export const PAGES: Record<string, (desk: Desk, query: Query) => object> = {
  queue: queueModel,
  student: studentModel,
  versions: versionsModel,
  students: studentsModel,
  groups: groupsModel,
  group: groupModel,
  rubric: rubricModel,
  pairs: pairsModel,
  pair: pairModel,
  markers: markersModel,
  history: historyModel,
  finish: finishModel,
};

/** What every page has around it. */
export function frameModel(desk: Desk, name: string, { list = 'all' }: Query): object {
  // A student's page belongs to the tab whose list it is in.
  const page = name === 'student' ? list : name;
  const { students, course, marker, hidesNames, moment } = desk;
  const { has } = listNamed(desk, 'mine');
  const tabs = [
    {
      label: 'Queue',
      link: './',
      pages: ['queue', 'held', 'listed', 'missing'],
      count: students.filter((each) => queueOf(each) === 'held').length,
      noun: 'held',
    },
    {
      label: 'Mark',
      link: 'next?list=mine&way=unmarked',
      pages: ['mine'],
      count: students.filter((each) => has(each) && !markerOf(each)).length,
      noun: 'left',
    },
    { label: 'Groups', link: 'groups', pages: ['groups', 'group'] },
    {
      label: 'Similar',
      link: 'pairs',
      pages: ['pairs', 'pair'],
      count: pairsOf(desk).filter(isOpen).length,
      noun: 'open',
    },
    ...['Students', 'Rubric', 'Markers', 'History', 'Finish'].map((label) => ({
      label,
      link: label.toLowerCase(),
      pages: [label.toLowerCase()],
    })),
  ];
  const last = lastActOf(desk);
  return {
    run: course.run,
    desk: { marker, hidesNames, moment },
    tabs: tabs.map((tab) => ({ ...tab, isCurrent: tab.pages.some((each) => each === page) })),
    lastAct: last && { id: last.id, description: describeAct(desk, last) },
  };
}

function studentsModel(desk: Desk): object {
  const shown = new Map(desk.students.map((student) => [shownResult(desk, student), student]));
  const table = tableModel(
    [...shown.keys()],
    (result) => {
      const student = shown.get(result) ?? desk.student(result.id);
      return {
        link: linkTo(desk, student).link,
        studentLink: `report?id=${student.handle}`,
        marker: markerOf(student),
      };
    },
    desk.course.zone,
  );
  return { title: 'Students', ...table };
}

function historyModel(desk: Desk): object {
  const all = actsOf(desk);
  const acts = all.slice(0, MAX_ACTS).map((act) => {
    const { lead } = act;
    const student = studentsIn(act).length === 1 ? desk.find(lead.student) : undefined;
    return {
      ...act,
      by: lead.by,
      time: timeOf(lead),
      isRow: lead.row !== undefined,
      link: student && linkTo(desk, student).link,
      description: describeAct(desk, act),
    };
  });
  return { title: 'History', acts, unshown: all.length - acts.length };
}
