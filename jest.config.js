/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/tests'],
  testMatch: ['**/*.test.ts'],
  transform: {
    '\\.ts$': ['ts-jest', { tsconfig: { isolatedModules: true, esModuleInterop: true, target: 'ES2022' } }],
  },
  // Jest would leave a core free, but a test mostly waits for the command that it started.
  maxWorkers: '100%',
  // Tests start real processes, so the limit only has to catch a hang.
  testTimeout: 600_000,
};
