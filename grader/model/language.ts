// The registry. A language is a folder of languages/ with a definition.ts, and one entry here.
import { java } from '../languages/java/definition';
import type { LanguageDefinition } from '../languages/language';
import { typescript } from '../languages/typescript/definition';

/** By id, which is the name of its folders and its key in assignment.json. */
const DEFINITIONS = { typescript, java };

export type Language = keyof typeof DEFINITIONS;

export const LANGUAGES: readonly Language[] = Object.keys(DEFINITIONS).filter(
  (id): id is Language => id in DEFINITIONS,
);

export const DEFAULT_LANGUAGE: Language = 'typescript';

export function languageOf(id: Language): LanguageDefinition {
  return DEFINITIONS[id];
}
