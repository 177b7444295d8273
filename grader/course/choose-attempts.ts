import type { Attention } from '../model/results';
import { daysLate, instantOf, type Terms } from '../scoring/policy';
import type { Download, StoredAttempt } from './record/downloads';
import type { Mark } from './record/marks';

export type PlacedAttempt = StoredAttempt & { download: number };

export type NumberedAttempt = PlacedAttempt & {
  position: { number: number; of: number };
  /** Why its time or its place in the order cannot be trusted. */
  doubts: Attention[];
};

/** One student's distinct attempts from all downloads, oldest first. */
export function attemptsInOrder(
  all: readonly PlacedAttempt[],
  downloads: readonly Pick<Download, 'source'>[],
  zone = 'utc',
): NumberedAttempt[] {
  const sourceOf = ({ download }: PlacedAttempt): string => downloads[download]?.source ?? '';
  const arrived = inOrderOfArrival(all, sourceOf);
  const isTimed = ({ submittedAt }: PlacedAttempt): boolean => submittedAt !== undefined;
  const instant = ({ submittedAt = '' }: PlacedAttempt): number => instantOf(submittedAt, zone);
  // Work that the LMS marks late came after work that it does not, whenever each was downloaded.
  const ordered = arrived.every(isTimed)
    ? arrived
    : arrived.toSorted((a, b) => Number(a.markedLate ?? false) - Number(b.markedLate ?? false));
  const timed = ordered.filter(isTimed).sort((a, b) => instant(a) - instant(b));
  const attempts = ordered.map((attempt) => (isTimed(attempt) ? (timed.shift() ?? attempt) : attempt));

  return attempts.map((attempt, index) => {
    const before = attempts[index - 1];
    const isGuess =
      before && sourceOf(before) !== sourceOf(attempt) && !(isTimed(before) && isTimed(attempt));
    const doubts = isGuess ? [replacing(before, attempt, sourceOf(before))] : [];
    return { ...attempt, position: { number: index + 1, of: attempts.length }, doubts };
  });
}

function replacing(before: PlacedAttempt, attempt: PlacedAttempt, source: string): Attention {
  // The source is stored as a path from the output folder, which is not where it was named from.
  const from = source.replace(/^(\.\.\/)+/, '');
  const what =
    attempt.markedLate && !before.markedLate
      ? `This late work replaces work from ${from} that was not marked late.`
      : `This replaces other work, from ${from}, and no time shows which is the later.`;
  return {
    kind: 'replaced',
    message: `${what} Confirm it, or name the attempt that counts.`,
    holdsUpload: false,
  };
}

function inOrderOfArrival(
  all: readonly PlacedAttempt[],
  sourceOf: (attempt: PlacedAttempt) => string,
): PlacedAttempt[] {
  const real = new Set(all.filter(({ rebuilt }) => !rebuilt).map(({ work }) => work));
  const latestIn = new Map<string, string>();
  let arrived: PlacedAttempt[] = [];
  for (const attempt of all.filter(({ rebuilt, work }) => !rebuilt || !real.has(work))) {
    const twin = arrived.find((each) => isSameHandIn(each, attempt));
    const previous = latestIn.get(sourceOf(attempt));
    latestIn.set(sourceOf(attempt), attempt.work);
    if (twin === undefined) {
      // Other files at the same time, in a later version of one download, are staff's correction of that attempt.
      const isCorrected = (each: PlacedAttempt): boolean =>
        each.submittedAt !== undefined &&
        each.submittedAt === attempt.submittedAt &&
        each.download < attempt.download &&
        sourceOf(each) === sourceOf(attempt);
      arrived = [...arrived.filter((each) => !isCorrected(each)), attempt];
      continue;
    }
    const merged = {
      ...attempt,
      download: twin.download,
      submittedAt: attempt.submittedAt ?? twin.submittedAt,
    };
    const wasPutBack = previous !== undefined && previous !== attempt.work;
    arrived = wasPutBack
      ? [...arrived.filter((each) => each !== twin), merged]
      : arrived.map((each) => (each === twin ? merged : each));
  }
  return arrived;
}

function isSameHandIn(a: PlacedAttempt, b: PlacedAttempt): boolean {
  if (a.work !== b.work) return false;
  if (a.submittedAt !== undefined && b.submittedAt !== undefined) return a.submittedAt === b.submittedAt;
  return (a.markedLate ?? false) === (b.markedLate ?? false);
}

/** A time from a table is that of the latest attempt, unless it was there before it, or the LMS contradicts it. */
export function withStaffTime(
  attempts: readonly NumberedAttempt[],
  mark: Mark | undefined,
  terms: Terms | undefined,
): NumberedAttempt[] {
  const latest = attempts.at(-1);
  if (latest === undefined || mark?.decision.action !== 'time') return [...attempts];
  const { submittedAt } = mark.decision;
  const earlier = attempts.slice(0, -1);
  const givenTo = (owner: NumberedAttempt | undefined): NumberedAttempt[] =>
    earlier.map((each) => (each === owner ? { ...each, submittedAt } : each));
  const givenFor = mark.work === latest.work ? undefined : earlier.findLast(({ work }) => work === mark.work);
  const hasOwnTime = latest.submittedAt !== undefined && latest.submittedAt !== submittedAt;
  if (givenFor && hasOwnTime) return [...givenTo(givenFor), latest];
  if (terms?.classDue === undefined) return [...earlier, { ...latest, submittedAt }];

  const doubted = (cause: string): Attention[] => [
    ...latest.doubts,
    {
      kind: 'no-time',
      message: `Its time, ${submittedAt}, ${cause}. Give this attempt's time with --times, or confirm it.`,
      holdsUpload: true,
    },
  ];
  if (latest.markedLate && instantOf(submittedAt, terms.zone) <= terms.classDue) {
    const onTime = earlier.findLast((each) => !each.markedLate && each.submittedAt === undefined);
    const doubts = hasOwnTime ? latest.doubts : doubted('is before the deadline, but the LMS marks it late');
    return [...givenTo(onTime), { ...latest, doubts }];
  }
  // Where the LMS says that this one is in time, or that only this one is late, the time can do no harm.
  const isInDoubt =
    givenFor && (latest.markedLate === undefined || (latest.markedLate && givenFor.markedLate));
  if (!isInDoubt) return [...earlier, { ...latest, submittedAt }];
  return [
    ...givenTo(givenFor),
    { ...latest, submittedAt, doubts: doubted('was given for an earlier attempt') },
  ];
}

/** The attempts that may count. Of several, the best does. */
export function chooseAttempts<T extends Pick<StoredAttempt, 'submittedAt' | 'markedLate'>>(
  attempts: readonly T[],
  terms: Terms | undefined,
): T[] {
  if (terms?.attempt === 'best') return [...attempts];
  if (terms?.attempt === 'first') return attempts.slice(0, 1);
  if (terms?.attempt !== 'latest-on-time') return attempts.slice(-1);

  const onTime = attempts.filter(({ submittedAt, markedLate }) =>
    submittedAt === undefined
      ? markedLate !== true
      : daysLate(instantOf(submittedAt, terms.zone), terms) === 0,
  );
  return (onTime.length > 0 ? onTime : attempts).slice(-1);
}
