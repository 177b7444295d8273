import { spelledOut } from '../../assignment/questions';
import type { Data, ProgramExpectation, ScriptOf } from '../../assignment/schemas/steps';
import type { ExpectedText } from '../../assignment/schemas/text';
import { printedOn, runProgram } from '../cases/program';
import { keyOf, type PlayContext } from '../play';
import { expectedText, failureOf, type Recorder, type Recording, type Written } from './recording';

/** The same input, with every argument and typed line as text. */
export function inputOf({
  main,
  args,
  stdin,
  files,
}: Written<'program'>): Omit<ScriptOf<'program'>, 'expect'> {
  const lineOf = (data: Data): string => (Array.isArray(data) ? data.map(lineOf).join(' ') : keyOf(data));
  const typed = stdin === undefined || typeof stdin === 'string' ? stdin : [stdin].flat().map(lineOf);
  return { kind: 'program', main, files, args: args?.map(lineOf), stdin: typed };
}

/** Runs a program, in whose input nothing is left to draw, on the reference, and writes down what it did. */
export async function recordProgram(
  question: Written<'program'>,
  { context, limits }: Recorder,
): Promise<Recording> {
  const { reference, compare, ignoreCase, within, ...stated } = spelledOut(question.expect);
  const input = inputOf(question);
  const counting: PlayContext = {
    ...context,
    open: (options) => context.open({ ...options, countSteps: true }),
  };
  const answer = await runProgram({ ...input, limits }, counting);
  if (answer.kind === 'fault' && !(stated.throws && answer.verdict === 'exception')) throw failureOf(answer);

  const { dialogue = [], files = [], steps = 0 } = answer;
  const [stdout, stderr] = [printedOn('out', dialogue), printedOn('err', dialogue)];
  const loosely = (text: string): ExpectedText => expectedText(text, { compare, ignoreCase, within });
  const wants = (part: 'stdout' | 'stderr' | 'exit' | 'writes', byDefault = true): boolean =>
    reference === true ? byDefault : (reference?.includes(part) ?? false);
  const exit = answer.kind === 'value' && typeof answer.value === 'number' ? answer.value : undefined;
  const expect: ProgramExpectation = {
    ...(wants('stdout') && { stdout: loosely(stdout) }),
    // Where the reference leaves standard error alone, it is the student's for debugging.
    ...(wants('stderr', stderr !== '' && !stated.throws) && { stderr: loosely(stderr) }),
    ...(reference !== undefined && { exit }),
    ...stated,
  };
  if (wants('writes') && files.length > 0)
    expect.writes = {
      ...Object.fromEntries(files.map(({ path, text }) => [path, loosely(text)])),
      ...stated.writes,
    };
  return { script: { ...input, expect }, needs: { steps, outputCharacters: stdout.length + stderr.length } };
}
