import path from 'node:path';
import type { Run } from '../model/results';
import { renderPage } from '../publish/html/render';
import { pageLink } from '../publish/page-name';
import { shortened } from '../support/safe-text';
import { who } from '../publish/wording';
import type { Assignment } from '../assignment/assignment';
import { writeWhole } from '../support/files';
import { closePairs, type ClosePairs } from './close-pairs';
import { findMatches, type Match } from './find-matches';
import { matchingPassages, type Stretch } from './passages';
import type { Work } from './work';

export interface SimilarityReport {
  outFolder: string;
  run: Run;
  assignment: Assignment;
  students: readonly Work[];
  earlier: readonly Work[];
}

const MAX_LISTED = 500;
const PAIRS_WITH_PASSAGES = 25;
const REFERENCE_MATCHES_WITH_PASSAGES = 5;
const MAX_PASSAGES = 10;
const MAX_PASSAGE_LINES = 60;

/** Writes similarity.html, and gives the close pairs. Nothing in it reaches a score or a student. */
export async function writeSimilarity({
  outFolder,
  run,
  assignment,
  students,
  earlier,
}: SimilarityReport): Promise<ClosePairs> {
  const { pairs, withReference } = await findMatches(students, earlier, assignment);
  const inClass = new Set(students);
  const author = (work: Work): object => ({
    label: who(work),
    link: inClass.has(work) && pageLink('staff', work.id),
  });

  const listModel = async (name: string, matches: Match[], withPassages: number): Promise<object> => {
    const shown: object[] = [];
    for (const [at, match] of matches.slice(0, MAX_LISTED).entries()) {
      shown.push({
        id: `${name}-${at + 1}`,
        rank: at + 1,
        open: at === 0,
        percent: Math.round(100 * match.overlap),
        student: author(match.student),
        other: author(match.other),
        ...(at < withPassages && (await passagesModel(match))),
      });
    }
    return { name, shown, unlisted: matches.length - shown.length };
  };
  const page = renderPage('similarity', {
    run,
    compared: students.length,
    earlier: earlier.length,
    pairs: await listModel('pair', pairs, PAIRS_WITH_PASSAGES),
    withReference: await listModel('reference', withReference, REFERENCE_MATCHES_WITH_PASSAGES),
  });
  writeWhole(path.join(outFolder, 'similarity.html'), page);
  return closePairs([...pairs, ...withReference], inClass);
}

async function passagesModel({ student, other, evidence }: Match): Promise<object> {
  const sources = [await student.loadSources(), await other.loadSources()] as const;
  const passages = await matchingPassages([...sources], student.fingerprint.language, evidence());
  return {
    passages: passages
      .slice(0, MAX_PASSAGES)
      .map(({ left, right }) => [stretchModel(student, left), stretchModel(other, right)]),
    morePassages: Math.max(0, passages.length - MAX_PASSAGES),
  };
}

function stretchModel(work: Work, { source, firstLine, lastLine }: Stretch): object {
  const lines = source.text
    .split('\n', Math.min(lastLine, firstLine + MAX_PASSAGE_LINES - 1))
    .slice(firstLine - 1);
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((column) => column >= 0));
  return {
    author: who(work),
    file: source.origin,
    firstLine,
    lastLine,
    lines: lines.map((line) => shortened(line.slice(indent), 300)),
  };
}
