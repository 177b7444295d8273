import { createRequire } from 'node:module';
import type { HLJSApi, LanguageFn } from 'highlight.js';
import { languageOf, LANGUAGES } from '../../model/language';
import type { Highlight } from './code-listing';

// Its grammars are regular expressions, which an odd and long file could keep busy.
const MAX_CHARACTERS = 60_000;

const load: {
  (name: 'highlight.js/lib/core'): HLJSApi;
  (name: string): LanguageFn;
} = createRequire(__filename);

export const highlight: Highlight = (origin, text) => {
  const language = LANGUAGES.find((each) => origin.toLowerCase().includes(languageOf(each).extension));
  if (language === undefined || text.length > MAX_CHARACTERS) return undefined;
  const library = load('highlight.js/lib/core');
  if (!library.getLanguage(language))
    library.registerLanguage(language, load(`highlight.js/lib/languages/${language}`));

  // A comment or a string may span lines, so each line closes what is open and the next opens it again.
  const open: string[] = [];
  return library
    .highlight(text, { language })
    .value.split('\n')
    .map((line) => {
      const reopened = open.join('');
      for (const [tag] of line.matchAll(/<[^>]+>/g)) {
        if (tag === '</span>') open.pop();
        else open.push(tag);
      }
      return reopened + line + '</span>'.repeat(open.length);
    });
};
