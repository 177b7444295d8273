import { createJavaRuntime } from '../../../grader/languages/java';
import type { Answer, Argument, Request } from '../../../grader/languages/protocol';
import type { CompileRequest, Program, SessionOptions } from '../../../grader/languages/runtime';
import { DEFAULT_LIMITS } from '../../../grader/assignment/schemas/manifest';

export const runtime = createJavaRuntime({ allowUnconfined: true });
afterAll(() => runtime.close());

/** Files under provided/ are locked ones. The first file names the root, unless `options` do. */
export function request(
  files: Record<string, string>,
  options: Partial<CompileRequest> = {},
): CompileRequest {
  const sources = Object.entries(files).map(([name, text]) => ({
    path: `src/${name}`,
    origin: name,
    text,
    provided: name.startsWith('provided/'),
  }));
  const roots = [Object.keys(files)[0].replace(/^.*\/|\.java$/g, '')];
  return { sources, roots, limits: DEFAULT_LIMITS, ...options };
}

export async function compile(
  files: Record<string, string>,
  options?: Partial<CompileRequest>,
): Promise<Program> {
  const compilation = await runtime.compile(request(files, options));
  if (compilation.kind === 'refused') throw new Error(compilation.reason);
  return compilation.program;
}

export async function run(
  program: Program,
  requests: Request[],
  options: Partial<SessionOptions> = {},
): Promise<Answer[]> {
  return (await program.start({ seed: 'seed', ...options })).run(requests);
}

/** Each value, or the verdict where there is none. */
export async function results(...args: Parameters<typeof run>): Promise<unknown[]> {
  return (await run(...args)).map((answer) =>
    answer.kind === 'value' ? answer.value : answer.kind === 'fault' ? answer.verdict : answer,
  );
}

export const make = (className: string, ...args: Argument[]): Request => ({
  op: 'construct',
  className,
  args,
  as: 'it',
});
export const call = (method: string, ...args: Argument[]): Request => ({
  op: 'call',
  target: 'it',
  method,
  args,
});
export const callStatic = (className: string, method: string, ...args: Argument[]): Request => ({
  op: 'call-static',
  className,
  method,
  args,
});
