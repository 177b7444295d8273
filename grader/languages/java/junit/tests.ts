import type { Limits } from '../../../assignment/schemas/manifest';
import { hashOf } from '../../../support/hash';
import type { Program } from '../../runtime';
import type { ListedTest, TestRun, Tests, TestsRequest, TestVerdict } from '../../tests';
import { withoutPackages } from '../build';
import { JavaProgram } from '../program';
import type { Linked, Linker } from './linker';
import type { Fatal, TestJvm } from './test-jvm';
import { Verdicts, withoutAddresses } from './verdicts';
import type { Result } from './wire';

/** The reference's own needs are not known yet when it is listed. */
const LISTING_STEPS = 200_000_000;

const DECLARES_ORDER = /@(\w+\.)*(TestMethodOrder|FixMethodOrder|TestClassOrder)\b|\bPER_CLASS\b/;
const ACTS_FOR_A_CLASS =
  /@(\w+\.)*((Before|After)(All|Class)|ClassRule|ExtendWith|RegisterExtension|RunWith|TempDir)\b/;

interface Planned {
  id: string;
  /** The binary name of its outermost class. */
  className: string;
  /** The key of the method that it comes from. */
  method: string;
  /** Tests of one session share their classes, files and clock: those of a method, or of a whole class. */
  session: string;
}

/** JUnit's tests, built once. Each method runs with fresh classes, unless its class's tests build on one another. */
export class JUnitTests implements Tests {
  listed: ListedTest[] = [];
  private planned: Planned[] = [];
  private sharedFiles: string[] = [];

  constructor(
    private readonly request: TestsRequest,
    private readonly linker: Linker,
    private readonly jvm: TestJvm,
  ) {}

  /** Only running a class tells how many tests its parameters and factories make. */
  async list(reference: Linked): Promise<void> {
    const { limits } = this.request.against;
    const steps = this.request.author === 'student' ? limits.steps : Math.max(limits.steps, LISTING_STEPS);
    const common = { ...this.messageFor(reference, { ...limits, steps }, ''), isListing: true };
    const together = new Map<string, Result>();
    // JUnit finds an inner class through its outer one, and passes over a class that holds no tests.
    for (const { name, file } of reference.testClasses.filter((each) => !/\$\d/.test(each.name))) {
      const source = this.request.sources[file];
      const fatal: Fatal = {};
      for (let known = -1; source && known < Object.keys(fatal).length;) {
        known = Object.keys(fatal).length;
        const message = { ...common, launches: [{ classes: [name] }] };
        const { results, sharedFiles } = await this.jvm.ask(message, fatal);
        this.sharedFiles = [...new Set([...this.sharedFiles, ...sharedFiles])];
        for (const result of results.filter(({ key }) => !together.has(key))) {
          const { key, method = key, verdict } = result;
          together.set(key, result);
          this.listed.push({
            id: key,
            names: this.namesOf(result),
            file: source.origin,
            skipped: verdict.kind === 'skipped',
          });
          this.planned.push({
            id: key,
            className: name,
            method,
            session: this.request.author === 'student' || DECLARES_ORDER.test(source.text) ? name : method,
          });
        }
      }
    }
    if (this.request.author === 'student') return;
    this.listed = asWritten(this.listed, this.request.sources);
    if (this.canShareLaunch(reference)) return;

    const passed = this.planned.filter(({ id }) => together.get(id)?.verdict.kind === 'passed');
    const apart = await this.results(reference, limits, {
      seed: '',
      tests: passed.map(({ id }) => ({ id, limits: { steps } })),
    });
    const dependent = passed
      .filter(({ id }) => apart.get(id)?.verdict.kind !== 'passed')
      .map(({ className }) => className);
    for (const test of this.planned) if (dependent.includes(test.className)) test.session = test.className;
  }

  async run(program: Program, run: TestRun): Promise<TestVerdict[]> {
    if (!(program instanceof JavaProgram)) throw new Error('JUnit tests run on Java programs only.');
    const aliases = run.aliases ?? [];
    this.planUnlisted(run.tests.map(({ id }) => id));
    const linked = await this.linker.link(program, aliases);
    if (linked.kind === 'refused') {
      const message = `no answer. ${linked.reason}`;
      const tests = run.untilFailure ? run.tests.slice(0, 1) : run.tests;
      return tests.map(() => ({ kind: 'fault', verdict: 'unsupported', message, output: '' }));
    }
    // A student's tests meet only the course's own programs.
    await this.jvm.admit(this.request.author === 'student' ? this : program);
    const results = await this.results(linked, program.request.limits, run);
    const verdicts = new Verdicts(linked, this.linker.suite, this.request.sources, aliases);
    return due(run, results).map(({ id }) => verdicts.of(results.get(id) ?? absent(id)));
  }

  close(): Promise<void> {
    return this.jvm.close();
  }

  /** Tests that were listed on a starter lack those that only working code makes, or that did not compile there. */
  private planUnlisted(ids: string[]): void {
    const known = new Set(this.planned.map(({ id }) => id));
    for (const id of ids.filter((each) => !known.has(each))) {
      const [simpleName = ''] = id.split('/');
      const className = `submission.${simpleName}`;
      const method = id.replace(/(\/#\d+)+$/, '');
      const declares = new RegExp(`\\bclass\\s+${simpleName.replace(/\W.*/, '')}\\b`);
      const isOrdered =
        this.planned.some(({ session }) => session === className) ||
        this.request.sources.some(({ text }) => declares.test(text) && DECLARES_ORDER.test(text));
      this.planned = this.planned.filter((test) => test.id !== method);
      this.planned.push({ id, className, method, session: isOrdered ? className : method });
    }
  }

  /** Asks again for what is left when a test has ended the JVM. */
  private async results(linked: Linked, limits: Limits, run: TestRun): Promise<Map<string, Result>> {
    const results = new Map<string, Result>();
    const fatal: Fatal = {};
    const common = { ...this.messageFor(linked, limits, run.seed), files: run.files };
    for (;;) {
      const wanted = due(run, results).filter(({ id }) => !results.has(id));
      if (wanted.length === 0) return results;
      const before = results.size + Object.keys(fatal).length;
      const message = { ...common, launches: this.launches(linked, limits, { ...run, tests: wanted }) };
      for (const result of (await this.jvm.ask(message, fatal)).results) {
        if (!results.has(result.key)) results.set(result.key, result);
      }
      if (results.size + Object.keys(fatal).length === before)
        for (const { id } of wanted) results.set(id, absent(id));
    }
  }

  /** A session is run whole, so that a test's verdict does not depend on which others were asked for. */
  private launches(linked: Linked, limits: Limits, { tests, untilFailure = false }: TestRun): object[] {
    const asked = new Map(tests.map((test) => [test.id, { ...limits, ...test.limits }]));
    // A student's class is one session, as in their editor, but a test of theirs that hangs must not be paid for again.
    const unitOf = (test: Planned): string =>
      this.request.author === 'student' ? test.method : test.session;
    const units = new Set(this.planned.filter(({ id }) => asked.has(id)).map(unitOf));
    const most = [...asked.values()].reduce(
      (first, second) => (second.steps > first.steps ? second : first),
      limits,
    );
    const isShared = this.canShareLaunch(linked);
    const launches = new Map<string, { classes: string[]; tests: object[] }>();
    for (const { id, className, method, session } of this.planned.filter((test) => units.has(unitOf(test)))) {
      const name = isShared ? className : session;
      const launch = launches.get(name) ?? { classes: [className], tests: [] };
      const { steps, outputCharacters } = asked.get(id) ?? most;
      launch.tests.push({
        key: id,
        method,
        session,
        steps,
        outputCharacters,
        endsRun: untilFailure && asked.has(id),
      });
      launches.set(name, launch);
    }
    return [...launches.values()];
  }

  /** Where nothing can outlive a test, one pass through JUnit gives the same verdicts as a pass for each, and sooner. */
  private canShareLaunch({ classes, testClasses }: Linked): boolean {
    return (
      ![...classes, ...testClasses].some(({ hasStaticState }) => hasStaticState) &&
      !this.request.sources.some(({ text }) => ACTS_FOR_A_CLASS.test(text))
    );
  }

  private messageFor({ classes, testClasses, build }: Linked, limits: Limits, seed: string): Limits {
    const message = {
      ...limits,
      classes,
      testClasses,
      usesSwing: build.built.usesSwing,
      testFiles: this.request.files,
      sharedFiles: this.sharedFiles,
      seed: parseInt(hashOf([seed]).slice(0, 13), 16),
    };
    return message;
  }

  /** A name that a student's test makes while it runs on the reference could carry what it has found there. */
  private namesOf({ key, names = [key] }: Result): string[] {
    const { author, sources } = this.request;
    const isWritten = (name: string): boolean =>
      sources.some(({ text }) => text.includes(`@DisplayName("${name}")`));
    return names.map((name, depth) =>
      author === 'instructor' || (isWritten(name) && !key.includes('#'))
        ? withoutAddresses(withoutPackages(name))
        : withoutPackages(key.split('/')[depth] ?? ''),
    );
  }
}

/** Unless it is told an order, JUnit goes by a hash, and a beginner's first failure would be of any difficulty. */
function asWritten(tests: ListedTest[], sources: TestsRequest['sources']): ListedTest[] {
  return sources.flatMap(({ origin, text }) => {
    const own = tests.filter(({ file }) => file === origin);
    if (DECLARES_ORDER.test(text)) return own;
    const declarationAfter = (from: number, part: string): number => {
      const name = /^\w+/.exec(part)?.[0];
      return from + Math.max(0, name ? text.slice(from).search(new RegExp(`[\\w>]\\s+${name}\\b`)) : 0);
    };
    return own
      .map((test) => ({ test, place: test.id.split('/').reduce(declarationAfter, 0) }))
      .sort((a, b) => a.place - b.place)
      .map(({ test }) => test);
  });
}

/** The tests whose verdicts are wanted, given those so far. */
function due({ tests, untilFailure }: TestRun, results: Map<string, Result>): TestRun['tests'] {
  const failure = tests.findIndex(({ id }) => (results.get(id)?.verdict.kind ?? 'passed') !== 'passed');
  return untilFailure && failure >= 0 ? tests.slice(0, failure + 1) : tests;
}

function absent(key: string): Result {
  return { key, verdict: { kind: 'absent' }, steps: 0, output: '' };
}
