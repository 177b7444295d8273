import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// A folder of grader/ imports only from folders listed before it.
const LAYERS = [
  'support',
  'model',
  'scoring',
  'assignment',
  'languages',
  'intake',
  'author',
  'judge',
  'publish',
  'similarity',
  'workers',
  'verify',
  'course',
  'student',
  'marking',
  'assignment/create',
  'exports',
  'cli',
];
// The authors' API is a selection of the judge's own parts, and the judge lends it to their plays.
// An assignment's cases speak of a language's types.
const MAY_ALSO_IMPORT = { author: ['judge'], assignment: ['languages'] };
const PLAYS = '{fixtures,examples}/*/plays/**/*.ts';

function importRule(layer, index) {
  const later = LAYERS.slice(index + 1).filter((each) => !MAY_ALSO_IMPORT[layer]?.includes(each));
  const patterns = [
    {
      regex: '^(\\.\\./)+(fixtures|examples|reference|student-template)/',
      message: 'The engine reads assignments, and never imports one.',
    },
    ...later.map((each) => ({
      regex: `^(\\.\\./)+${each}/`,
      message: `${layer}/ may not import a later layer.`,
    })),
  ];
  if (layer !== 'languages') {
    patterns.push({ regex: 'languages/(typescript|java)/|^typescript$', message: 'Ask languageOf(id).' });
  }
  return { files: [`grader/${layer}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** Refuses the words in any text or name in the code. */
function naming(words, message) {
  return ['Literal[value=WORDS]', 'TemplateElement[value.raw=WORDS]', 'Identifier[name=WORDS]'].map(
    (selector) => ({
      selector: selector.replace('WORDS', words),
      message,
    }),
  );
}
const NO_ASSIGNMENT = naming('/boggle|twenty-?four|xMouse|displayHit/i', 'The engine knows no assignment.');
NO_ASSIGNMENT.push({ selector: "Literal[value='memory']", message: 'The engine knows no assignment.' });
const NO_LANGUAGE = naming('/^(java|typescript)$/i', "Only a language's own folder names it.");
// Help texts give examples, the demo grades the shipped assignments, format 1 named both, and a package is called typescript.
const MAY_NAME_ANY = ['grader/cli/**', 'grader/assignment/migrations.ts', 'grader/support/bundle.ts'];

export default tseslint.config(
  { ignores: ['dist', 'sample-output', 'coverage'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['reports/**/*.js', '**/*.browser.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['grader/**/*.ts', PLAYS],
    ignores: ['**/*.test.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.json', 'fixtures/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['{grader,fixtures,reference,student-template,examples}/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['{grader,tests}/**/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  // A starter's empty methods have parameters that the student has yet to use.
  {
    files: ['**/student-template/**/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
  },
  ...LAYERS.map(importRule),
  // The list of languages, and the jest bridge, which is an entry as a command is.
  {
    files: ['grader/model/language.ts', 'grader/languages/typescript/jest/**'],
    rules: { 'no-restricted-imports': 'off' },
  },
  {
    files: ['grader/**/*.ts'],
    ignores: MAY_NAME_ANY,
    rules: { 'no-restricted-syntax': ['error', ...NO_ASSIGNMENT, ...NO_LANGUAGE] },
  },
  {
    files: ['grader/languages/{typescript,java}/**/*.ts', 'grader/model/language.ts'],
    rules: { 'no-restricted-syntax': ['error', ...NO_ASSIGNMENT] },
  },
  {
    files: [PLAYS],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!fairmark/author$|\\.|node:)|/(grader|dist|fixtures|reference)/',
              message: 'A play imports only fairmark/author and its own files.',
            },
          ],
        },
      ],
    },
  },
);
