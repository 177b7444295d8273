import type { Roster } from '../../intake/roster';
import { takesGrades, writeGradebook, writeSakai, type Save } from '../../publish/upload';
import { findGradeColumns } from '../../publish/upload/grade-column';
import { joined, type Grades, type UploadAdvice } from '../../publish/upload/release';
import type { GradedAssignment, TermRow } from './term';

/** One file with every assignment's column. Moodle and Sakai take grades only one assignment at a time. */
export function writeTermUpload(
  assignments: readonly GradedAssignment[],
  rows: readonly TermRow[],
  roster: Roster | undefined,
  save: Save,
): UploadAdvice {
  const all = assignments.map((assignment, index) => ({
    assignment,
    grades: gradesOf(assignment, index, rows),
  }));
  if (roster !== undefined && takesGrades(roster) && roster.system !== 'moodle') {
    const placed = all.map(({ assignment, grades }) => ({
      assignment,
      grades: inRowsOf(grades, assignment, rows),
    }));
    return joined([writeGradebook(withColumns(placed, roster), roster, save)]);
  }
  const advice = joined(
    all.flatMap(({ assignment: { run, roster: own }, grades }) => {
      const saveApart: Save = (name, bytes) => save(`${run.assignment}-${name}`, bytes);
      return own?.system === 'moodle' && takesGrades(own)
        ? writeGradebook([grades], own, saveApart)
        : writeSakai(grades, own, [], saveApart);
    }),
  );
  if (advice.instructions.length + advice.warnings.length > 0) return advice;
  const systems = [roster, ...assignments.flatMap(({ downloads }) => downloads)].map((each) => each?.system);
  const source = systems.includes('moodle')
    ? 'grade each assignment with its own grading worksheet'
    : "pass your LMS's gradebook";
  return { ...advice, instructions: [`For a file of grades to upload, ${source} as --roster.`] };
}

function gradesOf(assignment: GradedAssignment, index: number, rows: readonly TermRow[]): Grades {
  const { run, members, downloads, column } = assignment;
  const adjusted = new Map(
    rows.flatMap(({ cells }) => cells[index]?.result ?? []).map((each) => [each.id, each]),
  );
  const submissions = members.map(({ id }) => adjusted.get(id) ?? assignment.resultOf(id));
  return { results: { ...run, submissions }, members, downloads, column };
}

/** The term's gradebook may be a later export than the assignment's own. */
function inRowsOf(grades: Grades, assignment: GradedAssignment, rows: readonly TermRow[]): Grades {
  const rowOf = new Map(rows.map(({ student }) => [student.parts.get(assignment)?.id, student.row]));
  return { ...grades, members: grades.members.map((member) => ({ ...member, row: rowOf.get(member.id) })) };
}

/** Where no heading names an assignment, its column is the one that `grade` filled, unless another has that. */
function withColumns(all: { assignment: GradedAssignment; grades: Grades }[], roster: Roster): Grades[] {
  const found = findGradeColumns(
    roster,
    all.map(({ grades }) => grades),
  );
  const taken = found.flatMap(([, column]) => (column.kind === 'found' ? [column.heading] : []));
  return found.map(([grades, column], index) => {
    const own = all[index]?.assignment.roster;
    if (column.kind === 'found' || own?.system !== roster.system) return grades;
    const earlier = findGradeColumns(own, [grades])[0]?.[1];
    return earlier?.kind === 'found' && !taken.includes(earlier.heading)
      ? { ...grades, column: earlier.heading }
      : grades;
  });
}
