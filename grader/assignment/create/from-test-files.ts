import { posix } from 'node:path';
import { groupBy } from '../../support/group-by';
import { loadUnlisted } from '../load';
import type { Manifest } from '../schemas/manifest';
import type { CaseOf } from '../schemas/suite';
import type { Listing } from '../schemas/tests';
import { slugOf } from './new-assignment';
import { describeListing, type Prover } from './prover';
import { projectsAround, type Code } from './read-project';
import { SUITE, unique, type Found, type LayOut, type Line, type Sources } from './draft';

/** For a solution that runs out of the usual memory. */
const ROOMY = { memoryMegabytes: 512 };

const EVERY_TEST: CaseOf<'tests'> = {
  id: 'tests',
  kind: 'tests',
  description: 'A hidden test',
  visibility: 'public',
};

export async function fromTestFiles(
  draft: string,
  { language }: Code,
  sources: Sources,
  prover: Prover,
  layOut: LayOut,
): Promise<Found> {
  const projects = [sources.tests, sources.solution].flatMap(projectsAround);
  const listWithin = (limits?: Manifest['limits']): Promise<Listing> => {
    layOut([{ id: 'tests', title: 'The tests pass', count: 1, cases: [EVERY_TEST] }], limits);
    return prover.listTests(loadUnlisted(draft), language, projects);
  };
  const first = await listWithin();
  const listing = first.tests.some(({ verdict }) => verdict === 'memory-limit')
    ? await listWithin(ROOMY)
    : first;
  const files = [
    ...groupBy(
      listing.tests.filter(({ onReference }) => onReference === 'passes'),
      ({ file }) => file,
    ),
  ];
  const taken = new Set(['output']);
  const lines = files.map(([file, { length }]): Line => {
    if (files.length === 1)
      return { id: 'tests', title: 'The tests pass', count: length, cases: [EVERY_TEST] };
    const id = unique(
      slugOf(posix.parse(file).name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, '-')) ?? 'tests',
      taken,
    );
    return {
      id,
      title: `The tests of ${posix.basename(file)} pass`,
      count: length,
      cases: [{ ...EVERY_TEST, match: file }],
    };
  });
  const exposure = `Students will get every test. To hide some, or to set their points, add a "set" in ${SUITE}: see docs/tests.md.`;
  return { lines, report: [...describeListing(listing), exposure] };
}
