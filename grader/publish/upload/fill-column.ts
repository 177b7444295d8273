import type { Roster } from '../../intake/roster';
import { idsIn } from '../../intake/tables/parse-roster';
import { cellOf, cleanCells, type SheetRow } from '../../intake/tables/sheet';
import { roundPoints } from '../../model/points';
import { groupBy } from '../../support/group-by';
import { counted } from '../../support/words';
import type { FoundColumn } from './grade-column';
import { about, released, type Grades, type Released, type UploadAdvice } from './release';

/** The first id of a student's row in the gradebook. */
export type RowFinder = (member: Released['member']) => string | undefined;

export interface FilledColumn extends UploadAdvice {
  column: FoundColumn;
  /** By id rather than by line, so that a row listed twice does not undo itself. Undefined if none can be written. */
  cells?: Map<string, string>;
}

const SAKAI_WITHOUT_POINTS = /letter|pass|check|ungraded|no.grade/i;
const BLACKBOARD_WITHOUT_POINTS = /\d (Percentage|Letter|Complete\/Incomplete)\]/;
const NO = /^(no|nein|non|nee|não|nej|nie)$/i;
const OVER_THE_MAXIMUM: Partial<Record<Roster['system'], string>> = {
  moodle: 'Moodle skips such grades, so they were written as the maximum. Add the rest in its gradebook.',
  brightspace: 'Brightspace caps such grades unless the grade item has "Can Exceed" set.',
  sakai: 'Sakai may ask you to confirm them.',
};

/** What goes into one assignment's column, scaled to the points that the column is worth. */
export function fillColumn(
  roster: Roster,
  column: FoundColumn,
  grades: Grades,
  rowOf: RowFinder,
): FilledColumn {
  const { sheet, system, layout } = roster;
  const { index, heading } = column;
  const rows = new Map(sheet.rows.map((row) => [idsIn(row, layout)[0], row]));
  rows.delete(undefined);
  const rowFor = ({ member }: { member: Released['member'] }): SheetRow | undefined =>
    rows.get(rowOf(member));
  // Moodle's "Grade can be changed" follows the grade and its maximum, in any language.
  const isLocked = (row: SheetRow | undefined): boolean =>
    system === 'moodle' && row !== undefined && NO.test(cellOf(row, index + 2));

  const all = released(grades);
  const aboutLocked = about(
    all.filter((each) => isLocked(rowFor(each))),
    (ids) =>
      `Moodle takes no grade for ${ids}: it is locked or overridden in the gradebook. Lift that, and download the worksheet again.`,
  );
  const refusal = whyNotPoints(roster, column);
  if (refusal !== undefined) {
    const left = about(all, (ids) => ` Left out: ${ids}.`).join('');
    return {
      column,
      instructions: [],
      warnings: [`${sheet.file} was not filled in: ${refusal}${left}`, ...aboutLocked],
    };
  }

  const { maxScore } = grades.results;
  // A column worth nothing is for extra credit, and takes points as they are.
  const maximum = column.maximum || maxScore;
  const scaled = (score: number): number =>
    maxScore > 0 ? roundPoints((score * maximum) / maxScore) : score;
  const decimalMark = decimalMarkOf(roster);
  const written = ({ grade }: Released): string | undefined => {
    if (grade === 'excused') return system === 'canvas' ? 'EX' : undefined;
    const points = system === 'moodle' ? Math.min(scaled(grade), maximum) : scaled(grade);
    return String(points).replace('.', decimalMark);
  };

  // A group may have one row, which is filled only when it is right for every member.
  const sizes = groupBy(grades.members, rowOf);
  const placed = all.filter((each) => rowFor(each) !== undefined && !isLocked(rowFor(each)));
  const cells = new Map<string, string>();
  const split: Released[] = [];
  for (const [id = '', sharers] of groupBy(placed, ({ member }) => rowOf(member))) {
    const [value, ...others] = new Set(sharers.map(written));
    if (others.length > 0 || sharers.length !== sizes.get(id)?.length) split.push(...sharers);
    else if (value !== undefined) cells.set(id, value);
  }

  const replaced = [...cells].filter(([id, after]) => {
    const before = cellOf(rows.get(id) ?? sheet.header, index);
    return isGrade(before) && !isSameGrade(before, after);
  });
  const warnings = [
    ...(replaced.length > 0
      ? [`The upload changes ${counted(replaced.length, 'grade')} already in "${heading}".`]
      : []),
    ...aboutLocked,
    ...about(
      all.filter((each) => each.grade !== 'excused' && rowFor(each) === undefined && !each.member.anonymous),
      (ids) => `${sheet.file} has no row for ${ids}, so those grades are not in the upload.`,
    ),
    ...about(split, (ids) => `Their group has one row but not one grade, so enter these by hand: ${ids}.`),
    ...about(
      placed.filter(({ grade }) => grade !== 'excused' && scaled(grade) > maximum),
      (ids) =>
        `Over the maximum of ${maximum}: ${ids}. ${OVER_THE_MAXIMUM[system] ?? 'They were written in full.'}`,
    ),
    ...about(
      all.filter((each) => written(each) === undefined),
      (ids) => `Excuse these by hand, as an upload cannot: ${ids}.`,
    ),
  ];
  const scaling = `Scores are scaled from ${maxScore} to ${maximum} points, which is what "${heading}" is worth.`;
  return { column, cells, warnings, instructions: maximum === maxScore ? [] : [scaling] };
}

function whyNotPoints(
  { system, sheet }: Roster,
  { heading, index, maximum }: FoundColumn,
): string | undefined {
  if (Number.isNaN(maximum)) return `the points that "${heading}" is worth cannot be read. Export it again.`;
  if (system === 'sakai' && SAKAI_WITHOUT_POINTS.test(cleanCells(sheet.preamble.at(-1))[1] ?? '')) {
    return 'the assignment is not graded in points. Set its grade scale to Points, and download it again.';
  }
  if (system === 'blackboard' && BLACKBOARD_WITHOUT_POINTS.test(heading)) {
    return `"${heading}" does not show points. Set its primary display to Score, and download it again.`;
  }
  // In place of the maximum, Moodle then lists the scale's steps, one on each line.
  if (system === 'moodle' && sheet.rows.some((row) => cellOf(row, index + 1).includes('\n'))) {
    return 'the assignment is graded on a scale, for which Moodle skips numbers. Set its grade type to Point, and download the worksheet again.';
  }
  return undefined;
}

/** "Needs Grading", "In Progress", "N/A" and "-" stand where there is no grade yet. */
function isGrade(cell: string): boolean {
  return /^(-?\d|[A-F][+-]?$|EX$)/i.test(cell);
}

function isSameGrade(a: string, b: string): boolean {
  return a === b || Number(a.replace(',', '.')) === Number(b.replace(',', '.'));
}

/** As the gradebook writes its own numbers. A Sakai server separates by semicolons where its mark is a comma. */
function decimalMarkOf({ sheet, system }: Roster): string {
  const cells = sheet.rows.flatMap(cleanCells);
  const count = (pattern: RegExp): number => cells.filter((cell) => pattern.test(cell)).length;
  const lead = count(/^\d+,\d\d?$/) - count(/^\d+\.\d\d?$/);
  return lead > 0 || (lead === 0 && system === 'sakai' && sheet.format.separator === ';') ? ',' : '.';
}
