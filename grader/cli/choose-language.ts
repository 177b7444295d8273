import { LANGUAGES, type Language } from '../model/language';
import type { Assignment } from '../assignment/assignment';
import { InputError } from '../support/input-error';
import { listed } from '../support/words';

/** The language that --language names, or else the first that the assignment is set in. */
export function chooseLanguage({ manifest }: Assignment, wanted: Language | undefined): Language {
  const offered = LANGUAGES.filter((language) => manifest.languages[language] !== undefined);
  const language = offered.find((each) => wanted === undefined || each === wanted);
  if (language !== undefined) return language;
  throw new InputError(
    '--language',
    `${manifest.id} is not set in ${wanted}.`,
    `Use ${listed(offered, 'or')}, and give the option once.`,
  );
}
