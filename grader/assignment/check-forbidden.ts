import { LANGUAGES } from '../model/language';
import { messageOf } from '../support/errors';
import type { References } from './references';
import { RELATIONS, type NamedInRule } from './schemas/forbidden';

/** Refuses what the schema lets through, and would forbid nothing or stop the grading. */
export function checkForbidden(references: References, at: string, forbidden: string | NamedInRule): void {
  if (typeof forbidden === 'string') return;
  const keys = Object.keys(forbidden);
  if (keys.length === 0) references.refuse(at, 'is empty', 'List the names for at least one language.');
  const relation = RELATIONS.find((each) => keys.includes(each));
  if (relation !== undefined && keys.length > 1)
    references.refuse(at, `has more than "${relation}"`, 'Give each use an object of its own.');
  for (const language of LANGUAGES) {
    forbidden[language]?.forEach((pattern, index) => {
      if (typeof pattern === 'string') return;
      const place = `${at}/${language}/${index}`;
      if ((pattern.name === undefined) === (pattern.matches === undefined)) {
        references.refuse(place, 'needs either "name" or "matches"', 'Give exactly one of them.');
      }
      try {
        new RegExp(pattern.matches ?? '');
      } catch (error) {
        references.refuse(
          `${place}/matches`,
          `is no regular expression (${messageOf(error)})`,
          'Correct it.',
        );
      }
    });
  }
}
