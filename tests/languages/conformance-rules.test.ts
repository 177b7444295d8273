import type { RuleUse } from '../../grader/assignment/schemas/forbidden';
import { Binding } from '../../grader/judge/binding/binding';
import { judgeForbidden, judgeRequired } from '../../grader/judge/cases/rule';
import { Code } from '../../grader/judge/rules/code';
import { findViolations } from '../../grader/judge/rules/places';
import type { Outline } from '../../grader/languages/outline';
import { inEveryLanguage } from './conformance';

const METHODS =
  'direct mutual helped overloaded namesake dead grid chooses guards hides area peeks measures'.split(' ');
const COMMON = { id: 'rule', description: 'A rule', visibility: 'public' as const, classes: ['Ruled'] };
const SORT = { java: ['Arrays.sort'], typescript: ['Array.prototype.sort'] };

function codeOf(outline: Outline, methods: string[], { mains = [], steps = [] } = {}): Code {
  const specs = [
    { name: 'Ruled', members: methods.map((name) => ({ name, kind: 'static' as const, parameters: 1 })) },
    ...['Disc', 'Lookalike'].map((name) => ({ name, members: [] })),
  ].filter(({ name }) => outline.classes.some((each) => each.name === name));
  const assignment = { checks: [{ cases: [{ kind: 'calls', steps }] }], tests: {} };
  return new Code(new Binding(specs, outline, outline.language), assignment as never, () => mains);
}

inEveryLanguage('Ruled', ({ language, run, recompile, text, file }) => {
  let outline: Outline;
  beforeAll(async () => ({ outline } = await run()));
  const forbid = (use: RuleUse, scope: object, code = codeOf(outline, METHODS)) =>
    judgeForbidden({ ...COMMON, kind: 'forbid', uses: [use], ...scope }, code);
  const demand = (use: RuleUse, scope: object) =>
    judgeRequired({ ...COMMON, kind: 'require', uses: [use], ...scope }, codeOf(outline, METHODS), []);
  const lineOf = (part: string) => text.split('\n').findIndex((line) => line.includes(part)) + 1;

  test.each<[RuleUse, string[]]>([
    ['recursion', ['direct', 'mutual', 'helped']],
    ['loop', ['grid', 'chooses', 'measures']],
    ['while', ['measures']],
    ['do-while', []],
    ['for-each', ['grid']],
    ['nested-loop', ['grid']],
    ['break', ['grid']],
    ['switch', ['chooses']],
    ['ternary', ['direct']],
    ['try', ['guards']],
    ['throw', ['guards']],
    ['lambda', ['hides']],
    [SORT, ['hides']],
    [{ calls: 'radius' }, ['area']],
    [{ calls: 'Shape.radius' }, ['area']],
    [{ calls: 'Other.*' }, ['namesake']],
  ])('%j is used by %j, whether it is required or forbidden', (use, users) => {
    expect(METHODS.filter((name) => demand(use, { methods: [name] }).kind === 'passed')).toEqual(users);
    expect(METHODS.filter((name) => forbid(use, { methods: [name] }).kind === 'failed')).toEqual(users);
  });

  test('a breach in a helper is shown at its line, unless the helper is excepted', () => {
    expect(forbid(SORT, { methods: ['hides'] })).toMatchObject({
      evidence: {
        observed: expect.stringMatching(/sort, in tidy, which Ruled.hides relies on$/),
        location: { file, line: lineOf('.sort(') },
      },
    });
    expect(forbid(SORT, { methods: ['hides'], except: ['tidy'] }).kind).toBe('passed');
  });

  test("code that never runs breaks a class's rule, and does not meet one", () => {
    expect(forbid('do-while', {}).kind).toBe('failed');
    expect(demand('do-while', {})).toMatchObject({
      evidence: { expected: 'a do-while loop in Ruled', observed: expect.stringContaining('is not called') },
    });
    expect(demand('switch', {}).kind).toBe('passed');
  });

  test('a class extends what is above it at any distance, and not what it only looks like', () => {
    const verdicts = (use: RuleUse) =>
      ['Disc', 'Lookalike'].map((name) => demand(use, { classes: [name] }).kind);
    expect(verdicts({ extends: 'Shape' })).toEqual(['passed', 'failed']);
    expect(verdicts({ implements: 'Sized' })).toEqual(['passed', 'passed']);
    expect(forbid({ extends: 'Shape' }, { classes: ['Disc'] }).kind).toBe('failed');
  });

  test('main is exempt only where the assignment never runs it', () => {
    const forbids = { java: ['Arrays.fill'], typescript: ['Array.prototype.fill'] };
    const lines = (mains: string[]) =>
      findViolations(
        [{ id: 'r', forbids, message: 'No.', requirement: 'r' }],
        codeOf(outline, METHODS, { mains }),
      ).map(({ location }) => location.line);
    expect(lines([])).toEqual([]);
    expect(lines(['Ruled'])).toEqual([lineOf('.fill(')]);
    expect(lines(['Misnamed'])).toEqual([lineOf('.fill(')]);
  });

  if (language !== 'typescript') return;
  test('a call on an `any` counts where it can only be the forbidden one', async () => {
    const bodies = {
      cast: '(list as any).sort()',
      onlyArrays: 'given.slice().sort()',
      assigned: 'const held: any = list; held.indexOf(1)',
      givenList: 'given.indexOf(1)',
      givenText: 'given.indexOf(1)',
      undecided: 'given.indexOf(1)',
      text: 'const held: any = "a"; held.indexOf("a")',
      own: 'given.reverse()',
      foreign: 'tools.sort(list)',
    };
    const methods = Object.keys(bodies);
    const source = `import tools from 'tools'; const list = [1]; class Chain { reverse() {} }
      export class Ruled { ${Object.entries(bodies)
        .map(([name, body]) => `static ${name}(given: any) { ${body}; }`)
        .join('\n')} }`;
    const steps = [
      { do: 'static', method: 'givenList', args: [[1]] },
      { do: 'static', method: 'givenText', args: ['a'] },
    ];
    const code = codeOf((await recompile(source)).outline, methods, { steps });
    const users = (...typescript: string[]) =>
      methods.filter((name) => forbid({ typescript }, { methods: [name] }, code).kind === 'failed');
    expect(users('Array.sort', 'Array.indexOf', 'Array.reverse')).toEqual([
      'cast',
      'onlyArrays',
      'assigned',
      'givenList',
    ]);
    expect(users('indexOf')).toEqual(['assigned', 'givenList', 'givenText', 'undecided', 'text']);
  });
});
