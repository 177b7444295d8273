export const LANGUAGES = ['typescript', 'java'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_FACTS: Record<Language, { name: string; extension: string }> = {
  typescript: { name: 'TypeScript', extension: '.ts' },
  java: { name: 'Java', extension: '.java' },
};
