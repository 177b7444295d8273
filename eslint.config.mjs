import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// A folder of grader/ imports only from folders listed before it.
const LAYERS = [
  'support',
  'model',
  'scoring',
  'assignment',
  'intake',
  'languages',
  'judge',
  'author',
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
const LANGUAGE_BLIND = ['judge', 'author', 'scoring'];

function importRule(layer, index) {
  const later = LAYERS.slice(index + 1);
  const patterns = [
    {
      regex: '^(\\.\\./)+(reference|student-template)/',
      message: 'Read solutions as submissions; never import them.',
    },
  ];
  if (later.length > 0) {
    patterns.push({
      regex: `^(\\.\\./)+(${later.join('|')})/`,
      message: `${layer}/ may not import a later layer.`,
    });
  }
  if (LANGUAGE_BLIND.includes(layer)) {
    patterns.push({
      regex: 'languages/(typescript|java)/|^typescript$',
      message: `${layer}/ knows no language.`,
    });
  }
  return { files: [`grader/${layer}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default tseslint.config(
  { ignores: ['dist', 'sample-output', 'coverage'] },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['reports/**/*.js', '**/*.browser.js'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['grader/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: import.meta.dirname } },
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
    files: ['{grader,reference,student-template,examples}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // A starter's empty methods have parameters that the student has yet to use.
  {
    files: ['**/student-template/**/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { args: 'none' }] },
  },
  ...LAYERS.map(importRule),
);
