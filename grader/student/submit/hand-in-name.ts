import type { Language } from '../../model/language';
import type { Manifest } from '../../assignment/schemas/manifest';

export const LAST_NAME = '{lastname}';

/** The name of what `submit` writes, which may hold LAST_NAME. */
export function handInPattern(manifest: Manifest, language: Language): string {
  return manifest.languages[language]?.handIn ?? `${manifest.id}.zip`;
}

/** Without a usable name, the placeholder is left as a word for the student to replace. */
export function handInName(pattern: string, lastName = ''): string {
  const safeName = lastName.normalize().replace(/[^\p{L}\p{M}\p{N}-]/gu, '');
  return pattern.replaceAll(LAST_NAME, safeName || 'lastname').replace(/[\\/]/g, '_');
}
