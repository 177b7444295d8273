import type { Assignment } from '../assignment/assignment';
import { readSolutions } from '../assignment/solutions';
import { isLockedPage } from '../assignment/source-folder';
import { LANGUAGES, type Language } from '../model/language';
import { everyHash, fingerprint, unpacked } from './fingerprint';
import { intersection, rankPairs } from './rank-pairs';
import type { Work } from './work';

export interface Match {
  student: Work;
  other: Work;
  /** From 0 to 1. */
  overlap: number;
  /** The shared hashes that counted. */
  evidence: () => Set<number>;
}

/** Each list has the most alike first. */
export interface Matches {
  /** With a classmate or with work from an earlier term. */
  pairs: Match[];
  withReference: Match[];
}

const MIN_REFERENCE_OVERLAP = 0.5;
// A ring of n students has n² pairs. A few for each member show the ring and leave room for everyone else.
const PAIRS_FOR_EACH = 2;

export async function findMatches(
  students: readonly Work[],
  earlier: readonly Work[],
  assignment: Assignment,
): Promise<Matches> {
  const found: Matches[] = [];
  for (const language of LANGUAGES) {
    const written = ({ fingerprint }: Work): boolean => fingerprint.language === language;
    const own = students.filter(written);
    if (own.length > 0) found.push(await matchesIn(language, own, earlier.filter(written), assignment));
  }
  const ranked = (list: keyof Matches): Match[] =>
    found.flatMap((matches) => matches[list]).sort((a, b) => b.overlap - a.overlap);
  return { pairs: thinned(ranked('pairs')), withReference: ranked('withReference') };
}

async function matchesIn(
  language: Language,
  students: readonly Work[],
  earlier: readonly Work[],
  assignment: Assignment,
): Promise<Matches> {
  const template = (assignment.templates[language] ?? []).flatMap(({ path, text }) =>
    isLockedPage(path) ? [] : [text],
  );
  const given = await everyHash(template, language);
  const hashesOf = ({ fingerprint }: Work): Uint32Array =>
    unpacked(fingerprint).filter((hash) => !given.has(hash));
  const works = [...students, ...earlier];
  const documents = works.map(hashesOf);

  const ranking = rankPairs(documents, students.length);
  const pairs = ranking.pairs.flatMap((pair) => {
    const [student, other] = [works[pair.left], works[pair.right]];
    return student && other
      ? [{ student, other, overlap: pair.overlap, evidence: () => ranking.evidenceOf(pair) }]
      : [];
  });
  // What most of the class shares does count here, or a solution that had leaked to everyone would go unseen.
  const withReference = (await referenceWorks(assignment, language)).flatMap((other) => {
    const solution = hashesOf(other);
    return students.flatMap((student, at) => {
      const own = documents[at] ?? [];
      const overlap = (2 * intersection(own, solution).length) / Math.max(1, own.length + solution.length);
      const evidence = (): Set<number> => new Set(intersection(own, solution));
      return overlap >= MIN_REFERENCE_OVERLAP ? [{ student, other, overlap, evidence }] : [];
    });
  });
  return { pairs, withReference };
}

function thinned(pairs: readonly Match[]): Match[] {
  const listed = new Map<Work, number>();
  return pairs.filter(({ student, other }) => {
    if ([student, other].every((work) => (listed.get(work) ?? 0) >= PAIRS_FOR_EACH)) return false;
    for (const work of [student, other]) listed.set(work, (listed.get(work) ?? 0) + 1);
    return true;
  });
}

/** The assignment's own solutions in one language. */
function referenceWorks(assignment: Assignment, language: Language): Promise<Work[]> {
  const solutions = readSolutions(assignment).filter((each) => each.language === language);
  const works = solutions.map(async ({ name, files }): Promise<Work> => {
    const sources = Object.entries(files).map(([path, text]) => ({
      path,
      origin: path,
      text,
      provided: false,
    }));
    return {
      id: `the reference (${name})`,
      fingerprint: await fingerprint(sources, language),
      loadSources: () => Promise.resolve(sources),
    };
  });
  return Promise.all(works);
}
