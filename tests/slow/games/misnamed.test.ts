import fs from 'node:fs';
import path from 'node:path';
import { reference, under } from '../../support/folders';
import { grade, type Graded } from '../../support/grading';
import { describeWithJdk } from '../../support/tools';

type Files = Record<string, string>;
type Change = [find: string | RegExp, replace: string];

function changed(files: Files, ...changes: Change[]): Files {
  const edit = (text: string) => changes.reduce((all, [find, to]) => all.replaceAll(find, to), text);
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [edit(name), edit(text)]));
}

/** Each submission must lose points on the listed checks and on no other. */
function losesOnly(assignment: string, samples: Record<string, [lost: string[], files: Files]>): void {
  let run: Graded;
  beforeAll(async () => {
    const trees = Object.entries(samples).map(([id, [, files]]) => under(id, files));
    run = await grade(Object.assign({}, ...trees), ['-a', assignment, '-j', '1', '--unconfined']);
  });
  test.each(Object.entries(samples))('%s', (id, [lost]) => {
    const { checks } = run.graded(id);
    expect(checks.filter(({ score, maxScore }) => score < maxScore).map(({ id }) => id)).toEqual(lost);
  });
}

describe('twenty-four', () => {
  const solution = reference('twenty-four');
  const besideEvaluate = (members: string): Change => ['evaluate(): number {', members];
  losesOnly('twenty-four', {
    'interface-has-an-alias': [
      ['names'],
      changed(solution, ['GenericStackInterface', 'StackADT'], ['GenericStack', 'Pile']),
    ],
    'interface-has-the-name': [
      ['names'],
      changed(solution, [/GenericStack\b/g, 'ListStack'], ['GenericStackInterface', 'GenericStack']),
    ],
    'class-and-method-misnamed': [
      ['names'],
      changed(solution, ['Expression', 'Calculator'], ['infixToPostfix', 'convert']),
    ],
    'private-helper-has-an-alias': [
      ['names'],
      changed(
        solution,
        besideEvaluate(
          'result(): number { try { return this.solve(); } catch { return 0; } } private solve(): number { return evaluatePostfix(this.infixToPostfix()); } private unused(): number {',
        ),
      ),
    ],
    'one-word-in-common': [
      ['names'],
      changed(
        solution,
        ['infixToPostfix', 'makePostfixList'],
        besideEvaluate('tokens(): string[] { return tokenize(this.infix); } evaluate(): number {'),
      ),
    ],
    getters: [
      ['names'],
      changed(
        solution,
        ['getSize(): number;', 'readonly size: number;'],
        ['getSize(): number {', 'get size(): number {'],
        ['.getSize()', '.size'],
      ),
    ],
    'stack-is-given-its-list': [
      ['names'],
      changed(
        solution,
        ['private readonly items: E[] = [];', 'constructor(private readonly items: E[]) {}'],
        [/(new GenericStack<\w+>)\(\)/g, '$1([])'],
      ),
    ],
    'setter-for-constructor': [
      ['names'],
      changed(solution, ['readonly infix: string;', "infix = '';"], ['constructor(infix', 'setInfix(infix']),
    ],
    'both-take-the-infix': [
      ['tokens', 'names'],
      changed(
        solution,
        ['infixToPostfix(): string[]', 'infixToPostfix(infix: string): string'],
        ['tokenize(this.infix)', 'tokenize(infix)'],
        ['return postfix;', "return postfix.join(' ');"],
        besideEvaluate('evaluate(infix: string): number {'),
        ['this.infixToPostfix()', "this.infixToPostfix(infix).split(' ')"],
      ),
    ],
  });

  test("no report shows the source of the stack that stood in for the student's", async () => {
    const prints = changed(
      solution,
      ['this.items.push(item)', 'this.items.unshift(item)'],
      ['left - right', 'right - left'],
      ['this.infix = infix;', 'this.infix = infix; console.log(`Using ${GenericStack.prototype.push}`);'],
    );
    const run = await grade(under('prints', prints), ['-a', 'twenty-four']);
    const page = fs.readFileSync(path.join(run.out, 'students', 'prints.html'), 'utf8');
    expect(page).toContain('Graded with a working GenericStack');
    expect(page).toContain('Using ');
    expect(page).not.toContain('items.push');
  });

  test('a member that was not found, and blocks most points, holds the grade', async () => {
    const unclear = changed(solution, besideEvaluate('go(): number { return 0; } run(): number {'));
    const run = await grade(under('unclear', unclear), ['-a', 'twenty-four']);
    expect(run.graded('unclear').attention).toMatchObject([
      { message: expect.stringMatching(/evaluate/), holdsUpload: true },
    ]);
  });
});

describe('boggle', () => {
  const solution = reference('boggle');
  losesOnly('boggle', {
    'other-verbs': [
      ['names'],
      changed(solution, ['clearSelected', 'resetSelected'], ['testSelected', 'submitSelected']),
    ],
    'launcher-has-an-alias': [
      ['names'],
      {
        ...changed(solution, [/\bGame\b/g, 'Model']),
        'src/Boggle.ts': "import { Model } from './Model';\nexport class Boggle { start() { new Model(); } }",
      },
    ],
  });
});

describeWithJdk()('in Java', () => {
  describe('boggle', () => {
    losesOnly('boggle', {
      'no-public-class': [[], changed(reference('boggle', 'java'), [/public (final )?class/g, 'class'])],
    });
  });

  describe('twenty-four', () => {
    const stack = `public class GenericStack<E> extends java.util.ArrayList<E> implements GenericStackInterface<E> {
      public int getSize() { return size(); }
      public boolean isFull() { return false; }
      public void push(E item) { add(item); }
      public E pop() { return remove(size() - 1); }
      public E peek() { return get(size() - 1); }
    }`;
    test("a stand-in that does not compile with the student's code hides none of its failures", async () => {
      const catchesChecked = changed(
        reference('twenty-four', 'java'),
        ['int getSize()', 'int getSize() throws java.io.IOException'],
        ['return items.size();', 'return 1;'],
        ['if (operands.getSize() != 1)', 'try { operands.getSize(); } catch (java.io.IOException e)'],
        ['return NO_VALUE;', 'throw malformed;'],
      );
      const run = await grade(under('checked', catchesChecked), ['-a', 'twenty-four', '--unconfined']);
      const exceptions = run.graded('checked').checks.find(({ id }) => id === 'exceptions');
      expect(exceptions).toMatchObject({ verdict: 'exception' });
    });

    losesOnly('twenty-four', {
      'inherits-is-empty': [
        ['stack-design'],
        { ...reference('twenty-four', 'java'), 'src/GenericStack.java': stack },
      ],
    });
  });

  describe('memory', () => {
    losesOnly('memory', {
      'named-for-the-homework': [
        ['interface'],
        changed(
          reference('memory', 'java'),
          [/\bMemory\b/g, 'Hw4'],
          ['displayCircle', 'circle'],
          [/\bboard\b/g, 'dealt'],
        ),
      ],
    });
  });
});
