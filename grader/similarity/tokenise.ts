import type { Member } from '../languages/tokenise';
import { languageOf, type Language } from '../model/language';

export type { Member };

export function tokenise(source: string, language: Language): Member[] {
  return languageOf(language).tokenise(source);
}
