import { isConfirmable } from '../../course/decisions';
import { annotationsIn, itemsGiven } from '../../course/hand-marking';
import { marksOfKind, type Mark } from '../../course/record/marks';
import { languageOf } from '../../model/language';
import type { SubmissionResult } from '../../model/results';
import type { Location } from '../../model/source';
import { CONCERN_TITLES } from '../../publish/attention';
import { STUDENT_COMMANDS } from '../../publish/commands';
import { CodeListing } from '../../publish/html/code-listing';
import { feedbackModel } from '../../publish/html/feedback-model';
import { highlight } from '../../publish/html/highlight';
import { who } from '../../publish/wording';
import { onCourseClock } from '../../scoring/policy';
import { lineScore } from '../../scoring/rubric-items';
import { describeMark, timeOf } from '../acts';
import { codeOf, shownCode } from '../code';
import { disputesIn, freeRows } from '../decide';
import type { Desk, Student } from '../desk';
import { blocksUpload, listNamed, markerOf, queuedConcerns, queueOf } from '../lists';
import { labelOf, masked, maskOf, shownResult, type Query } from '../names';
import { pairsOf } from '../pairs';
import { pairRow, rivalFiles } from './comparing';
import { itemModels, linesModel } from './rubric';

export function studentModel(desk: Desk, { id = '', list = 'all' }: Query): object {
  const student = desk.byHandle(id);
  const { course } = desk;
  const result = shownResult(desk, student);
  const annotations = [...annotationsIn(student.marks, course.scheme)].map(
    ([{ id, by, decision }, annotation]) => ({
      ...masked(annotation, maskOf(desk, student)),
      mark: id,
      by,
      isItem: decision.action === 'item',
    }),
  );
  const listing = new CodeListing(shownCode(desk, student), annotations, highlight);
  const anchorOf = (location: Location): string | undefined => listing.anchorOf(location);
  const fault = faultOf(result);
  const partners = course.finder
    .groupOf(student.id)
    .flatMap((each) => (each === student.id ? [] : (desk.find(each) ?? [])));
  return {
    title: labelOf(desk, student),
    ...feedbackModel(course.run, result, { commands: STUDENT_COMMANDS, anchorOf }),
    language: result.language && languageOf(result.language).name,
    handle: student.handle,
    on: `${student.handle}:${student.version}`,
    place: placeModel(desk, student, list),
    partners: partners.map((each) => labelOf(desk, each)).join(', '),
    ...decisionsModel(desk, student, result),
    fault: fault && { line: fault.line, anchor: anchorOf(fault) },
    pairs: pairsOf(desk)
      .filter(({ parties }) =>
        parties.some((party) => party === student || partners.some((each) => each === party)),
      )
      .map((pair) => pairRow(desk, pair)),
    ...markingModel(desk, student),
    marks: student.marks
      .filter(
        ({ decision: { action }, row }) => action !== 'note' && (action !== 'time' || row === undefined),
      )
      .map((mark) => markModel(desk, student, mark)),
    code: listing.model(),
  };
}

function placeModel(desk: Desk, student: Student, name: string): object {
  const { title, home, has } = listNamed(desk, name);
  const members = desk.students.filter(has);
  const step = `next?list=${encodeURIComponent(name)}&from=${student.handle}`;
  const isQueue = home === './';
  return {
    title,
    home,
    isQueue,
    name,
    number: members.indexOf(student) + 1,
    of: members.length,
    back: `${step}&way=back`,
    next: step,
    unmarked: isQueue ? step : `${step}&way=unmarked`,
  };
}

/** The line that most likely stops the code from running. */
function faultOf(result: SubmissionResult): Location | undefined {
  if (result.status !== 'graded') return undefined;
  const faults = result.checks
    .flatMap(({ failures }) => failures)
    .filter(({ verdict }) => verdict !== 'wrong-answer');
  return (
    result.problems.find(({ kind }) => kind !== 'type')?.location ??
    faults.find(({ evidence }) => evidence?.location)?.evidence?.location
  );
}

/** Each form is shown once: beside the cause if it fits that, and otherwise among the other decisions. */
function decisionsModel(desk: Desk, student: Student, result: SubmissionResult): object {
  const { course } = desk;
  const concerns = queuedConcerns({ ...student, final: result });
  const has = (...kinds: string[]): boolean => concerns.some(({ kind }) => kinds.includes(kind));
  const isHeld = queueOf(student) === 'held';
  const { terms, row } = course.member(student.id);
  const graded = result.status === 'graded' ? result : undefined;
  const isLate = graded?.adjustments.some(({ kind }) => kind === 'late') ?? false;
  const rows = row === undefined && student.work !== '' ? freeRows(desk) : [];
  const forms = {
    match: { isPossible: rows.length > 0, fits: has('no-student') },
    time: { isPossible: terms?.due !== undefined && student.work !== '', fits: has('no-time') },
    extend: {
      isPossible: terms?.due !== undefined,
      fits: has('no-time', 'missing') || (isLate && concerns.length > 0),
    },
    check: {
      isPossible: result.checks.length > 0,
      fits: has('unsupported', 'time-limit', 'unexplained', 'hard-coded'),
    },
    total: {
      isPossible: true,
      fits: !graded || has('compile-error', 'one-cause', 'zero-rule', 'unsupported'),
    },
    excuse: { isPossible: !result.excused, fits: has('missing') },
  };
  const formsThat = (fit: boolean): object =>
    Object.fromEntries(
      Object.entries(forms).map(([name, { isPossible, fits }]) => [name, isPossible && fits === fit]),
    );
  return {
    // The score's own partial says why work has none.
    concerns: concerns
      .filter(({ kind }) => kind !== result.status)
      .toSorted((a, b) => Number(blocksUpload(b)) - Number(blocksUpload(a)))
      .map((each) => ({
        ...each,
        title: CONCERN_TITLES[each.kind],
        isBeside: isHeld && !blocksUpload(each),
      })),
    needsDecision: concerns.length > 0,
    isHeld,
    isConfirmable: graded !== undefined && result.attention.some(isConfirmable),
    isStranger: has('no-student'),
    isGraderError: result.status === 'grader-error',
    rules: [...new Set(graded?.violations.filter(({ waived }) => !waived).map(({ rule }) => rule))],
    disputes: disputesIn(student.marks, student.work).map((sides) => ({
      sides: sides.map((mark) => markModel(desk, student, mark)),
      isOfItems: sides[0]?.decision.action === 'marked',
    })),
    hasDisputedItem: itemsGiven(student.marks, course.scheme).some(({ isDisputed }) => isDisputed),
    hasVersions: course.attemptsOf(student.id).length > 1 || rivalFiles(desk, student).length > 0,
    isUnrun: result.status === 'needs-review' && codeOf(course, student).length > 1,
    fitting: formsThat(true),
    other: formsThat(false),
    checks: result.checks.filter(({ advisory }) => !advisory),
    rosterRows: rows.map((each) => ({ line: each.line, label: who(each) })),
    due: terms?.due && onCourseClock(terms.due, course.zone),
    zone: course.zone,
  };
}

function markingModel(desk: Desk, student: Student): object {
  const given = itemsGiven(student.marks, desk.course.scheme);
  const setOutright = marksOfKind(student.marks, 'check').map(({ decision }) => decision.check);
  const lines = student.final.checks.filter(({ manual }) => manual);
  return {
    hasWork: student.work !== '',
    markedBy: markerOf(student),
    hasTotal: marksOfKind(student.marks, 'total').length > 0,
    items: itemModels(desk).map((item) => ({ ...item, isGiven: given.some(({ id }) => id === item.id) })),
    lines: linesModel(desk),
    lineScores: lines.map((line) => {
      const isSet = setOutright.includes(line.id);
      return { ...line, isSet, score: isSet ? line.score : lineScore(line, given) };
    }),
  };
}

function markModel(desk: Desk, { work }: Student, mark: Mark): object {
  const { id, by, row } = mark;
  return {
    id,
    by,
    time: timeOf(mark),
    description: describeMark(desk, mark),
    isRow: row !== undefined,
    isOld: mark.work !== work,
  };
}
