import { marksOfKind, standing, WHOLE_CLASS } from '../course/record/marks';
import { cellOf } from '../intake/tables/sheet';
import { groupBy } from '../support/group-by';
import { InputError } from '../support/input-error';
import { compareText } from '../support/words';
import { withdrawing } from './acts';
import type { Action } from './decide';
import type { Desk, Entry, Student } from './desk';
import { isMarkable, markerOf } from './lists';

const SECTION_HEADING = /section|tutorial|recitation|stream|cohort|^(lab|class)(\s+(group|name))?$/i;

/** The students with work in each section, if the roster has a column of them. */
export function sectionsOf(desk: Desk): [name: string, students: Student[]][] {
  const { course } = desk;
  const { header, rows = [] } = course.roster?.sheet ?? {};
  const column = header?.cells.findIndex((heading) => SECTION_HEADING.test(heading.trim())) ?? -1;
  if (column < 0) return [];
  const cells = new Map(rows.map((row) => [row.line, cellOf(row, column)]));
  const markable = desk.students.filter((each) => isMarkable(desk, each));
  const sections = groupBy(markable, ({ id }) => cells.get(course.member(id).row?.line ?? 0) || 'No section');
  return [...sections].sort(([a], [b]) => compareText(a, b));
}

function splitting(given: readonly (readonly [marker: string, students: Student[]])[]): Entry[] {
  const shares = [...groupBy(given, ([marker]) => marker.toLowerCase()).values()].map((own) => ({
    marker: own[0]?.[0] ?? '',
    students: own.flatMap(([, students]) => students.map(({ id }) => id)),
  }));
  if (shares.length === 0) throw new InputError('The markers', 'none is named.', 'Name at least one.');
  return [{ student: WHOLE_CLASS, decision: { action: 'split', shares, reason: '' } }];
}

export const SHARING: Record<string, Action> = {
  /** What is marked already stays with whoever marked it. */
  'split-evenly': (form, desk) => {
    const markers = [...new Set(form.filled('markers').split(/\s*[,;\n]\s*/))].filter(Boolean);
    const byMarker = groupBy(
      desk.students.filter((each) => isMarkable(desk, each)),
      markerOf,
    );
    const left = byMarker.get(undefined) ?? [];
    const edge = (at: number): number => Math.ceil((at * left.length) / markers.length);
    return splitting([
      ...markers.map((marker, at) => [marker, left.slice(edge(at), edge(at + 1))] as const),
      ...[...byMarker].flatMap(([marker, students]) =>
        marker === undefined ? [] : [[marker, students] as const],
      ),
    ]);
  },

  'split-by-section': (form, desk) => {
    const markers = new Map(form.all('section').map((name, at) => [name, form.all('marker')[at]?.trim()]));
    return splitting(
      sectionsOf(desk).flatMap(([name, students]) => {
        const marker = markers.get(name);
        return marker ? [[marker, students] as const] : [];
      }),
    );
  },

  unsplit: (_, { course }) => withdrawing(marksOfKind(standing(course.history), 'split')),
};
