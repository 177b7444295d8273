import path from 'node:path';
import { discoverClass, type ClassEntry, type ClassListing } from '../intake/discover';
import { matchRoster, readRoster, type Roster } from '../intake/roster';
import { idKey } from '../intake/unique-ids';
import type { Attention, SubmissionResult } from '../model/results';
import { InputError } from '../support/input-error';
import { counted } from '../support/words';
import { chooseAttempts } from './choose-attempts';
import { readClassRulings } from './class-rulings';
import type { Course } from './open-course';
import { readRecord } from './records';
import { StudentFinder } from './student-finder';
import type { Handed, StudentJob } from './student-job';

export interface PlanOptions {
  submissions: string;
  keepHigher: boolean;
  /** Students whose held grades staff confirm; an empty list means all. */
  confirm?: string[];
  compare?: string[];
}

export interface ClassPlan {
  jobs: StudentJob[];
  listing: ClassListing;
  roster: Roster | undefined;
  warnings: string[];
}

/** Reads every input and decides what to do for each student, so that bad input stops the run before it starts. */
export async function planClass(course: Course, options: PlanOptions): Promise<ClassPlan> {
  const { assignment, outFolder, state } = course;
  const ignore = [outFolder, ...Object.values(state.remembered), ...(options.compare ?? [])];
  const listing = await discoverClass(options.submissions, assignment, { ignore });
  const roster = state.remembered.roster === undefined ? undefined : readRoster(state.remembered.roster);
  const match = roster && matchRoster(listing, roster);
  const listed = match ? [...match.entries, ...match.missing] : listing.entries;
  const carried = carriedOver(course, listed, options);
  const entries = [...listed.filter(({ id }) => !carried.has(idKey(id))), ...carried.values()];

  const aliases = [...(match?.students ?? [])].map(([id, student]) => ({ id, alias: student.id }));
  const finder = new StudentFinder([...entries, ...aliases]);
  const rulings = readClassRulings(state.remembered, assignment, finder);
  const earlier = new Map(course.earlier?.submissions.map((each) => [each.id, each]));
  const confirmationOf = confirmations(course, options.confirm, finder);
  const unmatched = new Set(match?.unmatched.map(({ id }) => id));

  const jobs = entries.map(({ id, name, email, attempts }): StudentJob => {
    const terms = rulings.termsOf(id);
    const last = earlier.get(id);
    const chosen = chooseAttempts(attempts, terms, rulings.times.get(id));
    const absent: Handed = { kind: carried.has(idKey(id)) ? 'recorded' : 'nothing' };
    return {
      student: { id, name, email },
      handed: chosen.length > 0 ? { kind: 'attempts', attempts: chosen } : absent,
      rulings: {
        overrides: rulings.overrides.get(id) ?? [],
        terms,
        floor: (options.keepHigher ? last?.score : null) ?? undefined,
      },
      attention: unmatched.has(id) ? [NO_STUDENT] : [],
      confirmed: confirmationOf(id, last),
      earlierHash: last?.hash,
    };
  });
  const warnings = [
    ...listing.warnings,
    ...(match?.warnings ?? []),
    ...rulings.warnings,
    ...aboutClocks(jobs),
  ];
  if (carried.size > 0) {
    warnings.push(
      `Kept from earlier runs, as ${options.submissions} does not hold them: ${counted(carried.size, 'submission')}.`,
    );
  }
  return { jobs, listing, roster, warnings };
}

const NO_STUDENT: Attention = {
  kind: 'no-student',
  message: 'No student on the roster matches it.',
  holdsUpload: false,
};

/** Late work often comes in a download of its own, and must not push the rest of the class out. */
function carriedOver(
  { earlier, outFolder }: Course,
  listed: readonly ClassEntry[],
  options: PlanOptions,
): Map<string, ClassEntry> {
  const present = new Set(listed.filter(({ attempts }) => attempts.length > 0).map(({ id }) => idKey(id)));
  const carried = (earlier?.submissions ?? []).filter(({ id, status }) => {
    if (present.has(idKey(id)) || status === 'missing') return false;
    const from = readRecord(outFolder, id)?.from;
    return from !== undefined && (options.keepHigher || from !== path.resolve(options.submissions));
  });
  return new Map(carried.map(({ id, name, email }) => [idKey(id), { id, name, email, attempts: [] }]));
}

function confirmations(
  { state, earlier }: Course,
  typed: string[] | undefined,
  finder: StudentFinder,
): (id: string, last: SubmissionResult | undefined) => StudentJob['confirmed'] {
  const named = (typed ?? []).map((each) => {
    const found = finder.find(each);
    if (found.kind === 'unknown') throw new InputError('--confirm', `${found.cause}.`, found.fix);
    return found.id;
  });
  const stored = new Map(Object.entries(state.confirmed));
  return (id, last) => {
    if (named.includes(id)) return true;
    // In bulk, staff confirm what they were shown, not work that has come in since.
    const wasShown = last?.attention.some(({ kind, holdsUpload }) => holdsUpload && kind !== 'manual');
    if (typed?.length === 0 && (earlier === undefined || wasShown)) return last?.hash ?? true;
    return stored.get(id) ?? false;
  };
}

function aboutClocks(jobs: readonly StudentJob[]): string[] {
  const local = jobs.find(
    ({ handed, rulings }) =>
      rulings.terms !== undefined &&
      handed.kind === 'attempts' &&
      handed.attempts.some(
        ({ submittedAt }) => submittedAt !== undefined && !/(Z|[+-]\d\d:?\d\d)$/.test(submittedAt),
      ),
  );
  return local ? [`Times that name no zone were read in the policy's, ${local.rulings.terms?.zone}.`] : [];
}
