// Lists the tests on the code that they were written for, and names what cannot be run.
import ts from 'typescript';
import type { Problem } from '../../../model/results';
import { locate } from '../../../model/source';
import type { Fault } from '../../protocol';
import type { ListedTest } from '../../tests';
import { locationOf, nodesAround, specifiersIn, walk } from '../compiler/syntax';
import type { Collected } from '../guest/libraries/jest/index';
import { isRelative } from '../resolve-import';
import type { CompiledProgram } from '../sandbox/load-program';
import { studentPlaces } from '../sandbox/source-lines';
import { dottedName } from './rewrite';
import { resolveTestImport, type TestFile, type TestSet } from './test-files';
import type { TestMachine } from './test-machine';

export interface FoundTest extends ListedTest {
  home: TestFile;
  /** What the guest knows it by. */
  key: string;
}

export interface Listing {
  tests: FoundTest[];
  problems: Problem[];
  /** What kept tests from being declared. */
  fault?: Fault;
}

interface Lack {
  node: ts.Node;
  problem: Problem;
}

const MAX_NAME = 1000;

/** A file's tests, less those that need what is lacking. */
export async function listFile(
  file: TestFile,
  set: TestSet,
  program: CompiledProgram,
  machine: TestMachine,
): Promise<Listing> {
  const needed = withHelpers(file, set, program);
  const broken = needed.flatMap((each) =>
    'code' in each.output ? missingPackages(each, set, program) : [each.output],
  );
  if (broken.length > 0) return { tests: [], problems: broken };

  const collection = await machine.collect(file, undefined, program.limits);
  const problemOf = ({ verdict, message, location }: Fault): Problem => ({
    kind: verdict === 'unsupported' ? 'unsupported' : 'compile',
    message: `Loading ${file.source.origin} gave ${message}`,
    location: location ?? locate(file.source, 1),
  });
  if (collection.kind === 'halted')
    return { tests: [], problems: [problemOf(collection.fault)], fault: collection.fault };

  const { collected, held } = collection;
  // A fault that kept no test from being declared shows when the tests are run.
  const faults = collected.faults.flatMap(([, fault]) => held.faults[fault] ?? []);
  const lacks = needed.flatMap((each) => lacksIn(each, collected, set));
  const calls = new Map(collected.tests.map(({ key }) => [key, callOf(key, needed)]));
  const holds = (key: string, { node }: Lack): boolean =>
    ts.findAncestor(node, (each) => each === calls.get(key)) !== undefined;
  // One outside every test, as in a hook or a helper, may be needed by any of them.
  const isGeneral = (lack: Lack): boolean => !collected.tests.some(({ key }) => holds(key, lack));
  const general = lacks.some(isGeneral);
  const isSound = (key: string): boolean =>
    !general &&
    !lacks.some((lack) => holds(key, lack)) &&
    !collected.faults.some(([group, , whole]) => whole && key.startsWith(`${group}/`));

  const taken = new Set<string>();
  const tests = collected.tests
    .filter(({ key }) => isSound(key))
    .map(({ key, names: whole, skipped }) => {
      const names = whole.map((name) => name.slice(0, MAX_NAME));
      const title = [file.source.origin, ...names].join(' > ');
      let id = title;
      for (let count = 2; taken.has(id); count++) id = `${title} (${count})`;
      taken.add(id);
      return { id, names, file: file.source.origin, skipped: skipped === true, home: file, key };
    });
  const problems =
    lacks.length > 0 ? lacks.map(({ problem }) => problem) : [...new Set(faults)].map(problemOf);
  return { tests, problems, fault: faults[0] };
}

function withHelpers(file: TestFile, set: TestSet, program: CompiledProgram): TestFile[] {
  const needed = new Set([file]);
  for (const each of needed) {
    for (const { text } of specifiersIn(each.unit.tree)) {
      const found = resolveTestImport(text, each, set, program);
      const helper = set.files.find(({ name }) => found.kind === 'test' && name === found.name);
      if (helper) needed.add(helper);
    }
  }
  return [...needed];
}

function missingPackages(file: TestFile, set: TestSet, program: CompiledProgram): Problem[] {
  // An import of types alone is gone from the code.
  const code = 'code' in file.output ? file.output.code.replaceAll("'", '"') : '';
  const isLoaded = (name: string): boolean =>
    code.includes(`require("${name}")`) && !code.includes(`.mock("${name}",`);
  return specifiersIn(file.unit.tree)
    .filter(
      ({ text }) =>
        !isRelative(text) && isLoaded(text) && resolveTestImport(text, file, set, program).kind === 'missing',
    )
    .map((specifier) => ({
      kind: 'unsupported',
      message: `The package ${specifier.text} is not supplied, so the tests that import it are left out. Use jest's own expect, or node:assert.`,
      location: locationOf(file.unit, specifier),
    }));
}

function lacksIn({ unit }: TestFile, { matchers, members }: Collected, set: TestSet): Lack[] {
  // A matcher may be added in a hook, which has not run yet.
  const extending = set.files.filter(({ source }) => /\bexpect\.extend\b/.test(source.text));
  const isMatcher = (name: string): boolean =>
    matchers.includes(name) || (!/Snapshot$/.test(name) && extending.length > 0);
  const hasManualMocks = set.files.some(({ source }) => source.path.includes('__mocks__/'));
  const lacks: Lack[] = [];
  walk(unit.tree, (node) => {
    if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return;
    const { name, expression: owner } = node.expression;
    let subject = owner;
    while (ts.isPropertyAccessExpression(subject) && /^(not|resolves|rejects)$/.test(subject.name.text))
      subject = subject.expression;
    const isAssertion =
      ts.isCallExpression(subject) &&
      ts.isIdentifier(subject.expression) &&
      subject.expression.text === 'expect';
    const isJests = ts.isIdentifier(owner) && owner.text === 'jest';
    const what =
      isAssertion && !isMatcher(name.text)
        ? `The matcher ${name.text}`
        : isJests && !members.includes(name.text)
          ? `jest.${name.text}`
          : hasManualMocks && dottedName(node.expression) === 'jest.mock' && node.arguments.length === 1
            ? 'A mock in __mocks__'
            : undefined;
    if (what === undefined) return;
    const advice = /Snapshot$/.test(name.text) ? ' Write the expected value in toEqual instead.' : '';
    const message = `${what} is not supported, so the tests that need it are left out.${advice}`;
    lacks.push({ node, problem: { kind: 'unsupported', message, location: locationOf(unit, name) } });
  });
  return lacks;
}

/** The statement that declared a test. Its key ends with that place and a count. */
function callOf(key: string, files: TestFile[]): ts.Node | undefined {
  const [place] = studentPlaces(`at ${key.slice(key.lastIndexOf('/'), key.lastIndexOf(':'))}`, files);
  return place && nodesAround(place.unit.tree, place.position).findLast(ts.isStatement);
}
