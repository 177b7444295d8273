import fs from 'node:fs';
import path from 'node:path';
import { readOverrides } from '../../../grader/course/read-overrides';
import { StudentFinder } from '../../../grader/course/student-finder';
import { loadAssignment } from '../../../grader/assignment/load';
import { readTree, tempFolder, under } from '../../support/folders';
import { counter, COUNTER, grade, type Graded } from '../../support/grading';

/** The Counter with a manual line worth 5 and a zero rule. */
function strictAssignment(): string {
  const files = readTree(COUNTER);
  const manifest = JSON.parse(files['assignment.json']);
  manifest.points = 15;
  manifest.rubric.push({
    id: 'style',
    title: 'It reads well',
    points: 5,
    requirement: 'interface',
    scoring: 'manual',
  });
  manifest.rules = [
    { id: 'silent', forbids: 'console-output', message: 'Do not print.', requirement: 'interface' },
  ];
  return tempFolder({ ...files, 'assignment.json': JSON.stringify(manifest) });
}

const PRINTS: [string, string] = ['+= amount;', '+= amount; console.log(amount);'];
const BROKEN = counter(['+= amount;', '+= ;']);
const CLASS = {
  ...under('check', counter(['+=', '='])),
  ...under('manual', counter()),
  ...under('waived', counter(PRINTS)),
  ...under('zero', counter(PRINTS)),
  ...under('confirmed', counter(PRINTS)),
  ...under('repaired', BROKEN),
  ...under('broken', BROKEN),
  'two/old/Counter.ts': counter(['+=', '='])['src/Counter.ts'],
  'two/new/Counter.ts': counter()['src/Counter.ts'],
  'paper/answers.pdf': '%PDF',
};
const OVERRIDES = `Decisions for week 3

Student;Action;Target;Value;Reason
CHECK;Check;adding;6,5;Close enough
manual;manual;style;4;Clear names
manual;comment;;<b>Well done</b>;Praise
waived;waive;silent;;Debug output only
confirmed;confirm;;;Seen
repaired;repair;fixes\\Counter.ts;2;One missing word
two;choose;new/Counter.ts;;Asked the student
paper;total;;12;Marked on paper
`;

describe('a class with overrides', () => {
  let run: Graded;
  let args: string[];
  const submissions = tempFolder(CLASS);
  const holds = (graded: Graded, id: string) =>
    graded
      .of(id)
      .attention.filter((each) => each.holdsUpload)
      .map(({ kind }) => kind);

  beforeAll(async () => {
    const staff = tempFolder({ 'overrides.csv': OVERRIDES, 'fixes/Counter.ts': counter()['src/Counter.ts'] });
    args = ['-a', strictAssignment(), '-j', '1'];
    run = await grade(submissions, [...args, '--overrides', path.join(staff, 'overrides.csv')]);
  });

  test('each decision gives its score', () => {
    expect(run.scores).toEqual({
      check: 8.5,
      manual: 14,
      waived: 10,
      zero: 0,
      confirmed: 0,
      repaired: 8,
      broken: 0,
      two: 10,
      paper: 12,
    });
  });

  test('a zero, a blocking compile error and an unscored line are held until staff decide', () => {
    expect(holds(run, 'zero')).toEqual(['zero-rule', 'manual']);
    expect(holds(run, 'broken')).toEqual(['compile-error', 'manual']);
    expect(holds(run, 'confirmed')).toEqual(['manual']);
    expect(holds(run, 'manual')).toEqual([]);
    expect(run.graded('zero').earned).toBe(10);
  });

  test('a repair leaves the original, and shows the difference', () => {
    expect(readTree(path.join(submissions, 'repaired'))).toEqual(BROKEN);
    expect(run.graded('repaired').repairs?.[0].diff).toContain('+    this.total += amount;');
    expect(run.of('repaired').hash).toBe(run.of('broken').hash);
  });

  test('a comment and a reason reach the student as text', () => {
    const page = fs.readFileSync(path.join(run.out, 'students', 'manual.html'), 'utf8');
    expect(page).toContain('&lt;b&gt;Well done');
    expect(page).toContain('Clear names');
  });

  test('overrides and a bulk confirmation survive regrading, until they are dropped', async () => {
    const confirmed = await grade(submissions, [...args, '--confirm'], { out: run.out });
    expect(confirmed.scores).toEqual(run.scores);
    expect(holds(confirmed, 'zero')).toEqual(['manual']);

    const dropped = await grade(submissions, [...args, '--no-overrides'], { out: run.out });
    expect(dropped.scores).toMatchObject({ check: 4, manual: 10, two: null, paper: null, repaired: 0 });
    expect(holds(dropped, 'broken')).toEqual(['manual']);
    expect(holds(dropped, 'waived')).toEqual(['zero-rule', 'manual']);
  });
});

test.each([
  ['anne,total,,5,Why', 'Did you mean "ann"'],
  ['Sam Sample,total,,5,Why', 'could be s1 or s2'],
  ['ann,totl,,5,Why', 'Did you mean "total"'],
  ['ann,check,ading,5,Why', 'Did you mean "adding"'],
  ['ann,check,adding,9,Why', 'from 0 to 8'],
  ['ann,total,,1.000,Why', 'is not a number of points'],
  ['ann,total,,5,', 'the reason is empty'],
  ['ann,repair,absent.ts,1,Why', 'there is nothing at'],
  ['ann,total,,5,Why\nANN,total,,6,Why', 'line 3: line 2 has already decided'],
])('the row %j is refused', async (row, message) => {
  const file = path.join(tempFolder({ 'o.csv': `student,action,target,value,reason\n${row}\n` }), 'o.csv');
  const students = new StudentFinder([
    { id: 'ann' },
    { id: 's1', name: 'Sam Sample' },
    { id: 's2', name: 'Sam Sample' },
  ]);
  await expect(readOverrides(file, loadAssignment(COUNTER), students)).rejects.toThrow(message);
});
