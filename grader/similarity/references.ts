import type { Language } from '../model/language';
import type { Assignment } from '../assignment/assignment';
import { readSolutions } from '../assignment/solutions';
import { fingerprint } from './fingerprint';
import type { Work } from './work';

/** The assignment's own solutions in one language. */
export function referenceWorks(assignment: Assignment, language: Language): Promise<Work[]> {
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
