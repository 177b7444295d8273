import path from 'node:path';
import type { Assignment } from '../../assignment/assignment';
import { isPlain, questionOf, type PlainQuestion } from '../../assignment/questions';
import type { Question } from '../../assignment/schemas/steps';
import { readSolutions } from '../../assignment/solutions';
import type { ObjectValue, Turn } from '../../languages/protocol';
import type { Program, Runtime } from '../../languages/runtime';
import type { Runtimes } from '../../languages/runtimes';
import type { Language } from '../../model/language';
import type { DataFile } from '../../model/source';
import { hashOf } from '../../support/hash';
import { InputError } from '../../support/input-error';
import { memoByText } from '../../support/memo';
import { CaseRunner } from '../case-runner';
import { judgeCalls } from '../cases/calls';
import { workIn } from '../cases/growth';
import { judgeProgram, runProgram } from '../cases/program';
import type { Outcome } from '../outcome';
import { keyOf, type PlayContext } from '../play';
import { compileRequest } from '../program-builder';
import { refuseUnknownOwnNames } from '../rules/names';
import { rawFiles, workOf } from '../work';
import { interfaceOf, offeredBy } from './interface';
import { recordCalls } from './record-calls';
import { inputOf, recordProgram } from './record-program';
import { Unanswerable, type Recording, type Recorder } from './recording';

/** What the reference may take where the manifest sets no limit, and the most that a student is then given. */
const CEILING = { steps: 200_000_000, outputCharacters: 10_000_000 };
/** How much more than the reference an honest solution may need. */
const HEADROOM = 10;
const [SEED, OTHER_SEED] = ['reference', 'reference again'];

const compiled = new WeakMap<Runtime, WeakMap<Assignment, Promise<Reference | undefined>>>();

/** The reference in a language, compiled once for as long as the runtime lives. A student's copy has none. */
export async function referenceOf(
  assignment: Assignment,
  language: Language,
  runtimes: Runtimes,
): Promise<Reference | undefined> {
  const runtime = await runtimes.for(language);
  const known = compiled.get(runtime) ?? new WeakMap<Assignment, Promise<Reference | undefined>>();
  const reference = known.get(assignment) ?? compile(assignment, language, runtime);
  compiled.set(runtime, known.set(assignment, reference));
  return reference;
}

async function compile(
  assignment: Assignment,
  language: Language,
  runtime: Runtime,
): Promise<Reference | undefined> {
  const solution = readSolutions(assignment).find((each) => each.language === language);
  if (solution === undefined) return undefined;
  const folder = path.join(assignment.folders.reference, solution.name);
  const { arranged } = workOf(rawFiles(solution.files), assignment);
  if (arranged.kind !== 'ready') return undefined;

  const request = compileRequest(assignment, arranged.sources);
  const asked = (assignment.manifest.languages[language]?.files ?? []).map(
    (file) => path.posix.parse(file).name,
  );
  const isShownByIt = assignment.manifest.interface.length === 0;
  const compilation = await runtime.compile(
    isShownByIt ? { ...request, roots: [...new Set([...request.roots, ...asked])] } : request,
  );
  // Whatever keeps this from running, such as a missing toolchain, is told when a student's work meets it.
  if (compilation.kind === 'refused') return undefined;
  const { program } = compilation;
  const problem = program.problems.find(({ kind }) => kind === 'compile');
  if (problem && isShownByIt) {
    const place = `${path.join(folder, problem.location.file)}:${problem.location.line}`;
    throw new InputError(place, `the reference does not compile: ${problem.message}`, 'Correct it there.');
  }
  const specs = isShownByIt ? interfaceOf(program.outline, assignment) : assignment.manifest.interface;
  const complete = { ...assignment, manifest: { ...assignment.manifest, interface: specs } };
  if (!problem) refuseUnknownOwnNames(complete, program.outline);
  return new Reference(complete, language, program, arranged);
}

export function judgeQuestion(script: PlainQuestion, context: PlayContext): Promise<Outcome> {
  return script.kind === 'calls' ? judgeCalls(script, context) : judgeProgram(script, context);
}

/** The instructor's solution, as the answer key. It is asked each question once. */
export class Reference {
  private readonly runner: CaseRunner;
  private readonly answers = memoByText<Promise<PlainQuestion>>({ entries: 20_000, characters: Infinity });

  constructor(
    /** With its interface, whether or not that was written. */
    readonly assignment: Assignment,
    readonly language: Language,
    readonly program: Program,
    { dataFiles }: { dataFiles: DataFile[] },
  ) {
    this.runner = new CaseRunner(program, assignment.manifest, language, dataFiles);
  }

  /** The question as a plain case, with the limits that it needs. It rejects with Unanswerable. */
  answer(question: Question): Promise<PlainQuestion> {
    const bare = questionOf(question);
    return this.answers(hashOf([keyOf(bare)]), () => this.ask(bare));
  }

  async dialogueOf(question: Extract<Question, { kind: 'program' }>): Promise<Turn[]> {
    const { result } = await this.runner.use(SEED, (context) => runProgram(inputOf(question), context));
    return result.dialogue ?? [];
  }

  private async ask(question: Question): Promise<PlainQuestion> {
    const { result } = await this.runner.use(SEED, (context) => {
      const recorder: Recorder = {
        context,
        limits: { ...CEILING, ...this.assignment.manifest.limits },
        shownBy: (object) => this.shownBy(object),
        isKnown: (type) => this.isKnown(type),
      };
      return question.kind === 'calls' ? recordCalls(question, recorder) : recordProgram(question, recorder);
    });
    const script = { ...result.script, limits: this.limitsFor(result) };
    if (!isPlain(question)) await this.confirm(script);
    if (question.kind !== 'calls' || !question.measured || script.kind !== 'calls') return script;
    const calls = question.steps.at(-1)?.times ?? 1;
    const { result: steps } = await this.runner.use(SEED, (context) => workIn(script, calls, context));
    if (typeof steps !== 'number') throw new Unanswerable('does not finish its last step');
    return { ...script, work: { calls, steps } };
  }

  /** The reference must pass its own case, however its dice fall. */
  private async confirm(script: PlainQuestion): Promise<void> {
    const on = (seed: string): Promise<Outcome> =>
      this.runner.judge(seed, (context) => judgeQuestion(script, context));
    const outcome = await on(OTHER_SEED);
    if (outcome.kind !== 'failed') return;
    const { expected, observed, steps } = outcome.evidence;
    const at = steps.at(-1) ?? '';
    if ((await on(SEED)).kind === 'failed')
      throw new Unanswerable(`fails it: at ${at}, expected ${expected}, got ${observed}`);
    throw new Unanswerable(
      `does not always do the same: at ${at}, first ${expected} and then ${observed}`,
      'Take chance out of it, or expect what must always hold, as with $between or "anyOrder".',
    );
  }

  /** A limit that the manifest sets is the author's own rule, and stays. */
  private limitsFor({ needs }: Recording): PlainQuestion['limits'] {
    const { manifest, limits } = this.assignment;
    const raised = (['steps', 'outputCharacters'] as const)
      .filter((name) => manifest.limits?.[name] === undefined && needs[name] * HEADROOM > limits[name])
      .map((name) => [name, Math.min(needs[name] * HEADROOM, CEILING[name] * 2)] as const);
    return raised.length > 0 ? Object.fromEntries(raised) : undefined;
  }

  /** Only what other classes can see of an object, since its private fields are each solution's own business. */
  private shownBy({ className, properties = [], text }: ObjectValue): string[] | undefined {
    const found = this.program.outline.classes.find(
      ({ name, kind }) => name === className && kind === 'class',
    );
    if (found === undefined) return undefined;
    const stored = properties.map(([name]) => name);
    const isRecord = text?.startsWith(`${className}[${stored[0]}=`) === true;
    const readers = offeredBy(found, this.assignment, this.language).filter(
      ({ isStatic, parameters, type, kind }) =>
        !isStatic && parameters.length === 0 && type.kind !== 'void' && kind !== 'constructor',
    );
    const keys = readers.flatMap(({ name, kind, isGetter }) => {
      if (kind === 'field') return isGetter ? `${name}()` : name;
      return /^(get|is)[A-Z]/.test(name) || stored.includes(name) ? `${name}()` : [];
    });
    if (keys.length > 0) return keys;
    if (isRecord) return stored.map((name) => `${name}()`);
    return text === null ? [] : ['toString()'];
  }

  private isKnown(type: string): boolean {
    const { manifest, templates } = this.assignment;
    return (
      !this.program.outline.classes.some(({ name }) => name === type) ||
      manifest.interface.some(({ name }) => name === type) ||
      (templates[this.language] ?? []).some(({ text }) => text.split(/[^\w$]+/).includes(type))
    );
  }
}
