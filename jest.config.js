// As CommonJS, since jest cannot follow a real import().
const tsconfig = {
  isolatedModules: true,
  esModuleInterop: true,
  target: 'ES2022',
  module: 'commonjs',
  moduleResolution: 'bundler',
};

const tier = (displayName, ...folders) => ({
  displayName,
  roots: [...new Set(folders.map((folder) => `<rootDir>/${folder.split('/*')[0]}`))],
  testMatch: folders.map((folder) => `<rootDir>/${folder}/**/*.test.ts`),
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig }],
  },
  moduleNameMapper: {
    '^fairmark/author$': '<rootDir>/grader/author',
    // A dynamic import names the built file.
    '^(\\.\\.?/.*)\\.js$': ['$1.js', '$1'],
  },
});

/** @type {import('jest').Config} */
module.exports = {
  projects: [
    tier('unit', 'tests/unit', 'fixtures/*/plays'),
    tier('languages', 'tests/languages'),
    tier('commands', 'tests/commands'),
    tier('slow', 'tests/slow'),
  ],
  // Jest would leave a core free, but a test mostly waits for the command that it started.
  maxWorkers: '100%',
  // Tests start real processes, so the limit only has to catch a hang.
  testTimeout: 600_000,
};
