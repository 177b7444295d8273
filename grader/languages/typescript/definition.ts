import type { LanguageDefinition } from '../language';
import { braceTokeniser } from '../tokenise';
import { typeScriptLayout } from './layout';
import { notation } from './notation';

export const typescript: LanguageDefinition = {
  name: 'TypeScript',
  extension: '.ts',
  tooling: /\.(test|spec|config)\.ts$/i,
  compiled: /\.js$/i,
  layout: typeScriptLayout,
  notation,
  tokenise: braceTokeniser({
    fixed: 'constructor function let of in typeof undefined number string Array Map Set Number Error console',
    noise: 'export readonly override',
    synonyms: { const: 'let', '===': '==', '!==': '!=' },
    hasRegexLiterals: true,
  }),

  runtime: async () => (await import('./index.js')).createTypeScriptRuntime(),
  warmUp: async () => (await import('./index.js')).warmUp(),
  mutants: async (files) => (await import('./mutants.js')).mutantsOf(files),
  tests: async () => (await import('./tests/index.js')).jestFramework,
  testFiles: {
    named: /\.(test|spec)\.[cm]?[jt]s$|(^|\/)__tests__\/.*\.[jt]s$/i,
    written: /^import\b.*['"]@jest\/globals['"]|^(describe|test|it)(\.\w+)*\(/m,
    code: /\.[cm]?[jt]s$/i,
    example: 'tests/my.test.ts',
  },
  authoring: async () => ({ ...(await import('./starter.js')), ...(await import('./test-parts.js')) }),

  repository: {
    packages: ['@jest/globals', '@types/node', 'jest', 'ts-jest', 'typescript'],
    testScript: 'jest',
    sampleTest: 'tests/my.test.ts',
  },
  play: async (...given) => (await import('./play/program.js')).playProgram(...given),
  serve: async (...given) => (await import('./play/site.js')).serveGame(...given),
};
