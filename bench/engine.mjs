// What the benchmark uses of the build, whose modules name their exports in a way that `import` cannot see.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

export const { readVariants } = require('../dist/assignment/variants.js');
export const { referenceOf } = require('../dist/judge/answers/reference.js');
export const { CaseRunner } = require('../dist/judge/case-runner.js');
export const { playsOf } = require('../dist/judge/load-plays.js');
export const { openAssignment } = require('../dist/judge/open-assignment.js');
export const { PUBLIC_SEED, Planner } = require('../dist/judge/planner.js');
export const { compileRequest } = require('../dist/judge/program-builder.js');
export const { runCase } = require('../dist/judge/run-case.js');
export const { casesInScope } = require('../dist/judge/run-check.js');
export const { rawFiles, workOf } = require('../dist/judge/work.js');
export const { findJdk } = require('../dist/languages/java/jdk.js');
export const { Runtimes } = require('../dist/languages/runtimes.js');
export const { PACKAGE_ROOT } = require('../dist/support/package-root.js');
export const { planSelfTests } = require('../dist/verify/self-tests.js');
