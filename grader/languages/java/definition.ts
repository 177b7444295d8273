import type { LanguageDefinition } from '../language';
import { braceTokeniser } from '../tokenise';
import { javaLayout } from './layout';
import { notation } from './notation';

export const JAVA_LEVEL = 21;

export const java: LanguageDefinition = {
  name: 'Java',
  extension: '.java',
  compiled: /\.(class|jar\/)$/i,
  layout: javaLayout,
  notation,
  tokenise: braceTokeniser({
    fixed:
      'throws int long double float char Integer Character StringBuilder List Map Set Collections Arrays System',
    noise: 'final',
    synonyms: { ArrayList: 'List', LinkedList: 'List', HashMap: 'Map', HashSet: 'Set' },
    hasRegexLiterals: false,
  }),

  runtime: async (options) => (await import('./index.js')).createJavaRuntime(options),
  tests: async () => (await import('./junit/index.js')).junit,
  testFiles: {
    written: /^\s*(import\s+(static\s+)?|@)(org\.junit|junit\.framework)\./m,
    code: /\.java$/i,
    example: 'tests/MyTest.java',
  },
  authoring: async () => ({ ...(await import('./starter.js')), ...(await import('./test-parts.js')) }),
  mutants: async (files) => (await import('./mutants.js')).mutantsOf(files),
  toolchain: {
    name: 'a JDK',
    version: String(JAVA_LEVEL),
    status: async () => (await import('./index.js')).javaSupport(),
    identity: async () => (await import('./jdk.js')).jdkIdentity(),
  },

  repository: { packages: [] },
  play: async (...given) => (await import('./play/program.js')).playProgram(...given),
  archive: {
    extension: '.jar',
    contents: async (...given) => (await import('./jar.js')).jarFiles(...given),
  },
};
