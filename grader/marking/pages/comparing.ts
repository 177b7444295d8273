import type { ListedFile } from '../../publish/html/code-listing';
import { readableTime } from '../../publish/wording';
import { timeOf } from '../acts';
import { handedIn, shownCode, sourcesAmong } from '../code';
import { comparison, counterpartOf, folded, sideBySide } from '../compare';
import type { Desk, Student } from '../desk';
import { labelOf, linkTo, type Query } from '../names';
import { hasPairList, isOpen, pairOf, pairsOf, type Pair, type Party } from '../pairs';

const MAX_FILES = 60;
const MAX_LISTED = 500;

/** Pairs of files in one hand-in that are versions of each other, by their places among its files. */
export function rivalFiles({ course }: Desk, student: Student): [number, number][] {
  const files = handedIn(course, student.subject).slice(0, MAX_FILES);
  const graded = new Set(course.runs.sourcesOf(student.subject?.key).map(({ origin }) => origin));
  return files.flatMap((file, at): [number, number][] => {
    if (graded.has(file.origin)) return [];
    const others = graded.size > 0 ? files.filter(({ origin }) => graded.has(origin)) : files.slice(0, at);
    const rival = counterpartOf(file, others);
    return rival && rival.text !== file.text ? [[files.indexOf(rival), at]] : [];
  });
}

export function versionsModel(desk: Desk, { id = '', list = 'all' }: Query): object {
  const { course } = desk;
  const student = desk.byHandle(id);
  const files = shownCode(desk, student, handedIn(course, student.subject));
  const hasChoice = course.runs.sourcesOf(student.subject?.key).length > 0;
  const rivals = rivalFiles(desk, student);
  const attempts = course.attemptsOf(student.id);
  const counting = attempts.findLast(
    ({ position, work }) => work === student.work && position.number === (student.final.attempt?.number ?? 1),
  );
  const filesOf = (attempt: typeof counting): ListedFile[] =>
    attempt ? shownCode(desk, student, sourcesAmong(course.filesOf(attempt))) : [];
  const about = (attempt: typeof counting): object => ({
    number: attempt?.position.number,
    time: attempt?.submittedAt && readableTime(attempt.submittedAt),
    isLate: attempt?.markedLate,
  });
  return {
    title: `Versions of ${labelOf(desk, student)}`,
    back: linkTo(desk, student, encodeURIComponent(list)),
    on: `${student.handle}:${student.version}`,
    rivals: rivals.map(([a, b]) => ({
      a,
      b,
      hasChoice,
      left: files[a]?.origin,
      right: files[b]?.origin,
      rows: folded(sideBySide(files[a]?.text, files[b]?.text)),
    })),
    candidates: !hasChoice && rivals.length === 0 && files,
    counting: about(counting),
    attempts: attempts
      .filter((attempt) => attempt !== counting)
      .map((attempt) => ({
        ...about(attempt),
        files: comparison(filesOf(counting), filesOf(attempt), folded),
      })),
  };
}

function partyModel(desk: Desk, party: Party): { label: string; link?: string; handle: string } {
  if ('final' in party) return { ...linkTo(desk, party), handle: party.handle };
  const isNamed = desk.hidesNames && !party.id.startsWith('the reference');
  return { label: isNamed ? 'Somebody from an earlier term' : party.id, handle: party.handle };
}

export function pairRow(desk: Desk, { parties, overlap, verdicts }: Pair): object {
  const [left, right] = [partyModel(desk, parties[0]), partyModel(desk, parties[1])];
  return {
    left,
    right,
    link: `pair?left=${left.handle}&right=${right.handle}`,
    percent: overlap && Math.round(100 * overlap),
    verdicts: verdicts.map((mark) => ({ ...mark.decision, id: mark.id, by: mark.by, time: timeOf(mark) })),
  };
}

export function pairsModel(desk: Desk): object {
  const pairs = pairsOf(desk);
  const open = pairs.filter(isOpen);
  const rows = (some: Pair[]): object[] => some.map((pair) => pairRow(desk, pair));
  return {
    title: 'Similar code',
    isListed: hasPairList(desk),
    open: rows(open.slice(0, MAX_LISTED)),
    unshown: Math.max(0, open.length - MAX_LISTED),
    judged: rows(pairs.filter((pair) => !isOpen(pair))),
    students: desk.students.filter(({ work }) => work !== '').map((each) => partyModel(desk, each)),
  };
}

export function pairModel(desk: Desk, { left = '', right = '' }: Query): object {
  const pair = pairOf(desk, left, right);
  const filesOf = (party: Party): ListedFile[] => ('final' in party ? shownCode(desk, party) : party.files);
  const all = pairsOf(desk);
  const at = all.findIndex(({ parties }) =>
    parties.every(({ handle }) => handle === left || handle === right),
  );
  const [a, b] = all.slice(at + 1).find(isOpen)?.parties ?? [];
  return {
    title: 'Two submissions',
    pair: pairRow(desk, pair),
    next: a && b ? `pair?left=${a.handle}&right=${b.handle}` : 'pairs',
    files: comparison(filesOf(pair.parties[0]), filesOf(pair.parties[1])),
  };
}
