import { messageOf } from '../support/errors';
import type { References } from './references';
import type { ForbiddenLibrary } from './schemas/forbidden';

/** Refuses what the schema lets through, and would forbid nothing or stop the grading. */
export function checkForbidden(
  references: References,
  at: string,
  forbidden: string | ForbiddenLibrary,
): void {
  if (typeof forbidden === 'string') return;
  const lists = Object.entries(forbidden);
  if (lists.length === 0) references.refuse(at, 'is empty', 'List the names for at least one language.');
  for (const [language, patterns] of lists) {
    patterns.forEach((pattern, index) => {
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
