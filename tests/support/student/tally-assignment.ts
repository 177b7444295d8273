import { tempFolder } from '../folders';

export const HIDDEN_AMOUNT = 987123;

const TALLY_STARTER = 'export class Tally {\n  add(amount: number): number {\n    return 0;\n  }\n}\n';
export const TALLY_SOLUTION =
  'export class Tally {\n  private runningTotal = 0;\n  add(amount: number): number {\n    return (this.runningTotal += amount);\n  }\n}\n';
export const TALLY_MAIN = "import { Tally } from '../Tally';\nconsole.log(new Tally().add(2));\n";

function adding(id: string, visibility: string, amount: number, extras = {}) {
  const steps = [
    { do: 'new', class: 'Tally' },
    { do: 'call', method: 'add', args: [amount], expect: { equals: amount } },
  ];
  return { id, description: 'Adding gives the total', visibility, kind: 'calls', steps, ...extras };
}

const manifest = {
  formatVersion: 1,
  id: 'tally',
  title: 'A "tally" & more',
  points: 12,
  languages: {
    typescript: { files: ['src/Tally.ts'], play: { kind: 'console', entry: 'src/provided/main.ts' } },
  },
  interface: [{ name: 'Tally', members: [{ name: 'add', kind: 'method', parameters: 1 }] }],
  requirements: [
    { id: 'adds', text: 'It adds.' },
    { id: 'subtracts', text: 'It subtracts.', enabled: false },
  ],
  rubric: [
    { id: 'adding', title: 'It adds', points: 10, requirement: 'adds', scoring: 'proportional' },
    { id: 'subtracting', title: 'It subtracts', points: 2, requirement: 'adds', requires: ['adding'] },
  ],
  suites: ['cases.json'],
};

const suite = {
  formatVersion: 1,
  checks: [
    {
      id: 'adding',
      cases: [
        adding('small', 'public', 2, { group: 'small' }),
        adding('also-small', 'hidden', 3, { group: 'small' }),
        adding(`adds-${HIDDEN_AMOUNT}`, 'hidden', HIDDEN_AMOUNT, {
          group: `over-${HIDDEN_AMOUNT}`,
          weight: 3,
        }),
      ],
    },
    { id: 'subtracting', cases: [adding('negative', 'hidden', -1, { requirement: 'subtracts' })] },
  ],
};

/** An instructor's own assignment, with a switched-off rule, and secrets in its comments and leftovers. */
export function tallyAssignment(): string {
  return tempFolder({
    'assignment.json': JSON.stringify(manifest),
    'cases.json': `// ${HIDDEN_AMOUNT} catches overflow.\n${JSON.stringify(suite)}`,
    'notes.txt': `${HIDDEN_AMOUNT}`,
    'student-template/HANDOUT.md': '# Tally\n',
    'student-template/typescript/src/Tally.ts': TALLY_STARTER,
    'student-template/typescript/src/Tally.ts.bak': TALLY_SOLUTION,
    'student-template/typescript/src/provided/main.ts': TALLY_MAIN,
    'reference/typescript/src/Tally.ts': TALLY_SOLUTION,
  });
}
