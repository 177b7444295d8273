import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { referenceFiles, writeFiles } from '../classes.mjs';
import { CORES, run } from '../measure.mjs';
import { recordCases, requireAnswered } from './record.mjs';

const require = createRequire(import.meta.url);
export const JEST = require.resolve('jest/bin/jest');
const TEST_FILE = 'replay.test.js';
const COMPILER_OPTIONS = {
  target: 'ES2022',
  lib: ['ES2023', 'DOM'],
  module: 'commonjs',
  moduleResolution: 'bundler',
  types: ['node'],
  strict: true,
  skipLibCheck: true,
};

/** The assignment's cases as a plain jest suite, whose expected answers are the reference's. */
export class JestSuite {
  static async create(assignment, { scope, seed, recast = (cases) => cases }, folder) {
    const files = referenceFiles(assignment, 'typescript');
    const suite = new JestSuite(folder, Object.keys(files));
    const cases = recast(await recordCases(assignment, 'typescript', scope, seed));
    const reference = path.join(folder, 'reference');
    writeFiles(folder, { 'cases.json': JSON.stringify(cases) });
    writeFiles(reference, files);
    suite.addTo(reference, { learn: true });
    await suite.run(reference, [reference], { checksTypes: false });
    const answers = JSON.parse(fs.readFileSync(suite.casesFile, 'utf8')).flatMap(({ expected }) => expected);
    requireAnswered(answers.filter((answer) => answer !== 'threw').length, answers.length);
    suite.caseCount = cases.length;
    return suite;
  }

  constructor(folder, sourceNames) {
    this.casesFile = path.join(folder, 'cases.json');
    this.cacheFolder = path.join(folder, 'jest-cache');
    this.modules = Object.fromEntries(sourceNames.map((name) => [path.parse(name).name, `./${name}`]));
  }

  addTo(submission, { learn = false } = {}) {
    const [replay, cases] = [require.resolve('./replay.cjs'), this.casesFile].map((each) =>
      JSON.stringify(each),
    );
    const lines = [
      `const cases = require(${cases});`,
      `const modules = ${JSON.stringify(this.modules)};`,
      `require(${replay}).defineTests({ jest, test, expect }, (name) => require(modules[name]), cases, ${learn});`,
      learn ? `afterAll(() => require('node:fs').writeFileSync(${cases}, JSON.stringify(cases)));` : '',
    ];
    const tsconfig = JSON.stringify({ compilerOptions: COMPILER_OPTIONS, include: ['src'] });
    writeFiles(submission, { [TEST_FILE]: lines.join('\n'), 'tsconfig.json': tsconfig });
  }

  /** One run of jest. It is refused unless every case ran on every submission. */
  async run(rootDir, submissions, { checksTypes }) {
    const tsconfig = checksTypes
      ? path.join(rootDir, 'tsconfig.json')
      : { ...COMPILER_OPTIONS, isolatedModules: true };
    const config = {
      rootDir,
      roots: submissions,
      cacheDirectory: this.cacheFolder,
      testMatch: [`**/${TEST_FILE}`],
      transform: { '\\.ts$': [require.resolve('ts-jest'), { tsconfig }] },
      reporters: ['summary'],
    };
    const outputFile = path.join(rootDir, 'jest-results.json');
    const workers = submissions.length > 1 ? `--maxWorkers=${CORES}` : '--runInBand';
    const flags = [
      workers,
      '--silent',
      '--noStackTrace',
      '--no-watchman',
      '--json',
      `--outputFile=${outputFile}`,
    ];
    await run(process.execPath, [JEST, '--config', JSON.stringify(config), ...flags], { allowed: [0, 1] });

    const { numTotalTests, testResults } = JSON.parse(fs.readFileSync(outputFile, 'utf8'));
    const notRun = testResults.find(({ assertionResults }) =>
      assertionResults.every(({ failureMessages }) => failureMessages.some((text) => !text.includes('toBe'))),
    );
    if (notRun || numTotalTests < submissions.length * (this.caseCount ?? 1))
      throw new Error(`jest did not run the cases in ${rootDir}.\n${notRun?.message.slice(0, 2000)}`);
  }
}
