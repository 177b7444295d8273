import fs from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { gradeClass, type GradeOptions, type Surroundings } from '../../../grader/course/grade-class';
import { performTask } from '../../../grader/course/tasks';
import { ungraded } from '../../../grader/judge/ungraded';
import type { Work } from '../../../grader/judge/work';
import { totalled } from '../../../grader/scoring/totals';
import { check, graded } from '../publish/sample-results';
import { tempFolder, writeTree, type Tree } from '../folders';
import { COUNTER } from '../grading';

// Jest cannot load the real one, an ES module. Here no code has a fingerprint.
jest.mock('../../../grader/similarity/dolos', () => ({
  loadDolos: async () => ({
    WinnowFilter: class {
      fingerprints = () => [];
    },
  }),
}));

// The stand-in grader needs no JDK, so none is looked for.
jest.mock('../../../grader/languages/runtimes', () => ({
  ...jest.requireActual('../../../grader/languages/runtimes'),
  identifyToolchains: async () => ({}),
}));

/** A source file that says what the stand-in grader will give it, out of 10. */
export const earning = (points: number, remark = '') =>
  `export class Counter {} // earns ${points} ${remark}\n`;
export const ZERO_RULE = 'breaks the rule';

export const folders = (works: Record<string, string>): Tree =>
  Object.fromEntries(Object.entries(works).map(([id, text]) => [`${id}/Counter.ts`, text]));

export const POLICY = { timezone: 'UTC', due: '2026-04-15 23:59', late: { percentPerDay: 10 } };
export const policy = (more = {}) => ({ 'policy.json': JSON.stringify({ ...POLICY, ...more }) });
export const overrides = (...rows: string[]) => `student,action,target,value,reason\n${rows.join('\n')}\n`;

const readScore = async ({ arranged, hash }: Work, maxScore: number) => {
  if (arranged.kind !== 'ready') return ungraded('', 'needs-review', arranged.reason, maxScore);
  const text = arranged.sources.map((source) => source.text).join();
  const score = Number(/earns (\d+)/.exec(text)![1]);
  const location = { file: 'Counter.ts', line: 1, source: '' };
  const violations = text.includes(ZERO_RULE)
    ? [{ rule: 'silent', message: 'No.', location, waived: false }]
    : [];
  return totalled(
    graded([check('adding', [], { score: Math.min(score, maxScore), maxScore })], {
      maxScore,
      hash,
      violations,
      diagnoses: [{ id: 'sample', message: 'A sample.', checks: ['adding'] }],
    }),
  );
};

/** A course's folder, graded on this thread by a grader that runs no code. Paths are from that folder. */
export class SampleCourse {
  /** How many pieces of work the grader was given. */
  runs = 0;
  readonly out: string;
  readonly surroundings: Surroundings = {
    progress: (_total, action) => action(() => undefined),
    onWait: () => undefined,
    startWorkers: (setup) => ({
      perform: async (tasks) => {
        for (const task of tasks)
          await performTask(task, setup, (work) => (this.runs++, readScore(work, setup.assignment.maxScore)));
        return [];
      },
      close: async () => undefined,
    }),
  };

  constructor(
    tree: Tree = {},
    readonly folder = tempFolder(),
  ) {
    this.out = this.at('marks');
    this.write(tree);
  }

  at(name: string) {
    return path.join(this.folder, name);
  }

  write(tree: Tree) {
    writeTree(this.folder, tree);
  }

  /** Saves a download, in place of any by that name. */
  save(name: string, tree: Tree) {
    fs.rmSync(this.at(name), { recursive: true, force: true });
    writeTree(this.at(name), tree);
    return name;
  }

  async grade(submissions: string | undefined, given: Partial<GradeOptions> = {}) {
    const options: GradeOptions = {
      assignment: COUNTER,
      out: 'marks',
      jobs: 1,
      reveal: false,
      unconfined: false,
      submissions,
      ...given,
    };
    for (const name of ['submissions', 'out', 'roster', 'policy', 'times', 'overrides'] as const) {
      const value = options[name];
      if (typeof value === 'string') options[name] = this.at(value);
    }
    const done = await gradeClass(options, this.surroundings);
    const { submissions: all } = done.results;
    return {
      ...done,
      scores: Object.fromEntries(all.map(({ id, score }) => [id, score])),
      /** Each student's holds, for those who have any. */
      holds: Object.fromEntries(
        all
          .map(
            ({ id, attention }) =>
              [id, attention.filter((each) => each.holdsUpload).map(({ kind }) => kind)] as const,
          )
          .filter(([, kinds]) => kinds.length > 0),
      ),
      of: (id: string) => all.find((each) => each.id === id)!,
    };
  }

  /** The last column of the Canvas upload, by Canvas id. */
  uploaded() {
    const text = fs.readFileSync(path.join(this.out, 'upload', 'canvas-grades.csv'), 'utf8');
    const rows = Papa.parse<string[]>(text.trim()).data.slice(2);
    return Object.fromEntries(rows.map((row) => [row[1], row.at(-1)]));
  }
}

/** Canvas's gradebook. The students' ids count from 101. */
export function canvasRoster(logins: string[], columns = ['Counter (7)']): string {
  const rows = logins.map(
    (login, at) => `"Sample, ${login}",${101 + at},,${login},A${','.repeat(columns.length)}`,
  );
  return [
    `Student,ID,SIS User ID,SIS Login ID,Section,${columns}`,
    `    Points Possible,,,,${',10'.repeat(columns.length)}`,
    ...rows,
    '',
  ].join('\n');
}

/** One attempt in Blackboard's download, on a day of April. */
export function blackboard(login: string, day: number, text: string): Tree {
  const stem = `Counter_${login}_attempt_2026-04-${day}-12-00-00`;
  return { [`${stem}.txt`]: `Name: Sample ${login} (${login})\n`, [`${stem}_Counter.ts`]: text };
}
