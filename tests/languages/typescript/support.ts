import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Note, Problem } from '../../../grader/model/results';
import type { Outline } from '../../../grader/languages/outline';
import type { Answer, Argument, Request } from '../../../grader/languages/protocol';
import type { CompileRequest, SessionOptions } from '../../../grader/languages/runtime';

export type Script = Partial<SessionOptions> & { requests: Request[] };

export interface Ran {
  outline: Outline;
  problems: Problem[];
  notes: Note[];
  runs: { answers: Answer[]; output: string }[];
  /** For each session, each answer's value, or its verdict. */
  results: unknown[][];
}

const worker = new Worker(path.join(__dirname, 'runtime-worker.js'), { resourceLimits: { stackSizeMb: 16 } });
afterAll(() => worker.terminate());

/** Compiles files named as under src/, then runs each script in a session of its own. Main is the root. */
export async function run(
  files: Record<string, string>,
  sessions: Script[] = [],
  overrides: Partial<CompileRequest> = {},
): Promise<Ran> {
  const sources = Object.entries(files).map(([name, text]) => ({
    path: `src/${name}`,
    origin: name,
    text,
    provided: name.startsWith('provided/'),
  }));
  const limits = { steps: 200_000, memoryMegabytes: 32, outputCharacters: 10_000 };
  worker.postMessage({ request: { sources, roots: ['Main'], limits, ...overrides }, sessions });
  const [reply] = await once(worker, 'message');
  const result = (answer: Answer): unknown =>
    answer.kind === 'fault' ? answer.verdict : answer.kind === 'value' ? answer.value : 'snapshot';
  const results = reply.runs.map(({ answers }: Ran['runs'][0]) => answers.map(result));
  // Values from another thread fail jest's checks of type unless they are made again here.
  return { ...reply, results: JSON.parse(JSON.stringify(results)) };
}

export const make = (className = 'Main', as = 'main'): Request => ({
  op: 'construct',
  className,
  args: [],
  as,
});
export const call = (method: string, ...args: Argument[]): Request => ({
  op: 'call',
  target: 'main',
  method,
  args,
});
export const read = (field: string): Request => ({ op: 'read', target: 'main', field });
export const invoke = (method: string, className = 'Main'): Request => ({
  op: 'call-static',
  className,
  method,
  args: [],
});

/** Runs each body as a function in a session of its own. Body `n` is on line `n + 1` of Main.ts. */
export function runBodies(
  bodies: string[],
  options: Partial<SessionOptions> = {},
  imports = '',
): Promise<Ran> {
  const text = bodies.map((body, index) => `export function f${index}(): unknown { ${body} }`).join('\n');
  return run(
    { 'Main.ts': imports + text },
    bodies.map((_, index) => ({ ...options, requests: [invoke(`f${index}`)] })),
  );
}
