import type { GradedSubmission, Problem, Run, SubmissionResult } from '../../../grader/model/results';
import type { FaultVerdict } from '../../../grader/model/verdict';
import { Grader } from '../../../grader/judge/grader';
import { openAssignment } from '../../../grader/judge/open-assignment';
import type { Runtimes } from '../../../grader/languages/runtimes';
import type { Selection } from '../../../grader/judge/selection';
import { rawFiles, workOf } from '../../../grader/judge/work';
import type { ClassOutline, MemberOutline } from '../../../grader/languages/outline';
import type { Answer, Request } from '../../../grader/languages/protocol';
import type { Runtime, Session, SessionOptions } from '../../../grader/languages/runtime';
import { tempFolder } from '../../support/folders';

/** A student's program, written as classes in the test itself. */
export type Classes = Record<string, new (...args) => object>;

/** Thrown by such a class to stand for a limit, an exit or a gap in the sandbox. */
export class Stop extends Error {
  constructor(readonly verdict: FaultVerdict) {
    super(verdict);
  }
}

const LOCATION = { file: 'src/Lab.ts', line: 1, source: '' };
const ANY = { kind: 'any', text: 'any' } as const;

/** Runs the classes in this process, with no compiler and no sandbox. `sessions` records each start. */
export function fakeRuntime(
  classes: Classes,
  problems: Problem[] = [],
): Runtime & { sessions: SessionOptions[] } {
  const sessions: SessionOptions[] = [];
  const program = {
    outline: {
      classes: Object.entries(classes).map(([name, type]) => outlineOf(name, type)),
      uses: [],
      libraryUses: [],
      routines: [],
      language: 'typescript',
    },
    problems,
    notes: [],
    start: async (options: SessionOptions) => (sessions.push(options), sessionOf(classes)),
    close: async () => undefined,
  };
  return { sessions, compile: async () => ({ kind: 'ready', program }), close: async () => undefined };
}

function outlineOf(name: string, type: Classes[string]): ClassOutline {
  const membersOf = (owner: object, isStatic: boolean): MemberOutline[] =>
    Object.getOwnPropertyNames(owner)
      .filter((member) => typeof owner[member] === 'function')
      .map((member) => ({
        name: member,
        kind: member === 'constructor' ? 'constructor' : 'method',
        isStatic,
        visibility: 'public',
        parameters: Array.from({ length: owner[member].length }, () => ANY),
        requiredParameters: owner[member].length,
        type: ANY,
        doc: null,
        inheritsDoc: false,
        declaredIn: name,
        location: LOCATION,
      }));
  return {
    name,
    kind: 'class',
    isPublic: true,
    provided: false,
    needed: true,
    typeParameters: 0,
    supertypes: [],
    header: '',
    doc: null,
    members: [...membersOf(type.prototype, false), ...membersOf(type, true)],
    location: LOCATION,
  };
}

function sessionOf(classes: Classes): Session {
  const named = new Map<string | number, unknown>();
  let ended: Answer | undefined;
  const perform = (request: Request) => {
    const invoke = (owner, method: string, args: unknown[]) => {
      if (typeof owner?.[method] !== 'function') throw new Stop('missing-member');
      return owner[method](...args);
    };
    if (request.op === 'construct') return new classes[request.className](...request.args);
    if (request.op === 'call') return invoke(named.get(request.target), request.method, request.args);
    if (request.op === 'call-static') return invoke(classes[request.className], request.method, request.args);
    throw new Stop('unsupported');
  };
  const valueOf = (result) => {
    if (result === undefined) return { tag: 'undefined' };
    if (Array.isArray(result)) return result.map(valueOf);
    if (typeof result !== 'object' || result === null) return result;
    named.set(named.size, result);
    return { tag: 'object', handle: named.size - 1, className: result.constructor.name, text: null };
  };
  const answer = (request: Request): Answer => {
    try {
      const result = perform(request);
      if ('as' in request && request.as !== undefined) named.set(request.as, result);
      return { kind: 'value', value: valueOf(result) };
    } catch (error) {
      const verdict = error instanceof Stop ? error.verdict : 'exception';
      const fault: Answer = { kind: 'fault', verdict, message: String(error), location: LOCATION };
      if (verdict.endsWith('-limit') || verdict === 'early-exit') ended = fault;
      return fault;
    }
  };
  return {
    run: async (requests) => requests.map((request) => ended ?? answer(request)),
    output: () => '',
    close: async () => undefined,
  };
}

export interface Lab {
  /** Each check's line of the rubric, with its cases. Ids, titles and descriptions are filled in. */
  checks: Record<string, { points: number; cases: object[]; [field: string]: unknown }>;
  /** How many parameters each static method of the class Lab takes. */
  members?: Record<string, number>;
  diagnoses?: object[];
}

/** A case that calls a static method of Lab. */
export const expects = (method: string, args: unknown[], expect: object, rest: object = {}) => ({
  kind: 'calls',
  visibility: 'public',
  steps: [{ do: 'static', class: 'Lab', method, args, expect }],
  ...rest,
});

/** Writes the assignment's folder, so that a test goes through the real loader. */
export function labFolder({ checks, members = {}, diagnoses = [] }: Lab): string {
  const entries = Object.entries(checks);
  const json = (value: object) => JSON.stringify({ formatVersion: 1, ...value });
  return tempFolder({
    'assignment.json': json({
      id: 'lab',
      title: 'Lab',
      points: entries.reduce((sum, [, { points }]) => sum + points, 0),
      languages: { typescript: { files: ['src/Lab.ts'] } },
      interface: [
        {
          name: 'Lab',
          members: Object.entries(members).map(([name, parameters]) => ({
            name,
            kind: 'static',
            parameters,
          })),
        },
      ],
      requirements: [{ id: 'rule', text: 'The rule.' }],
      rubric: entries.map(([id, line]) => ({
        id,
        title: id,
        requirement: 'rule',
        ...line,
        cases: undefined,
      })),
      suites: ['cases.json'],
    }),
    'cases.json': json({
      checks: entries.map(([id, { cases }]) => ({
        id,
        cases: cases.map((each, at) => ({ id: `case-${at}`, description: `Case ${at}`, ...each })),
      })),
    }),
    'diagnoses.json': json({ diagnoses }),
    'student-template/typescript/src/Lab.ts': 'export class Lab {}\n',
  });
}

export interface JudgeOptions extends Partial<Pick<Run, 'scope' | 'seed'>> {
  selection?: Selection;
  /** The text of the student's file, for what reads the source. */
  source?: string;
}

export async function resultOf(
  lab: Lab,
  runtime: Runtime,
  options: JudgeOptions = {},
): Promise<SubmissionResult> {
  const { scope = 'all', seed = 'seed', selection, source = 'export class Lab { /* work */ }' } = options;
  const assignment = openAssignment(labFolder(lab));
  const runtimes = { for: async () => runtime, close: async () => undefined } as unknown as Runtimes;
  const work = workOf(rawFiles({ 'src/Lab.ts': source }), assignment);
  return new Grader(assignment, { scope, seed }, runtimes).grade('sample', work, selection);
}

export async function judged(
  lab: Lab,
  Lab: Classes[string],
  options?: JudgeOptions,
): Promise<GradedSubmission> {
  const result = await resultOf(lab, fakeRuntime({ Lab }), options);
  if (result.status !== 'graded') throw new Error(result.reason);
  return result;
}
