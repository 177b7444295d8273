import { openAssignment } from '../../../grader/judge/open-assignment';
import { readSolutions } from '../../../grader/assignment/solutions';
import { readVariants } from '../../../grader/assignment/variants';

const RUN_OF_LINES = 3;
const MIN_TELLING_LENGTH = 60;
const MIN_TELLING_INPUT = 5;

/** So that neither layout, quoting nor escaping in a string or a source map can hide a copy. */
export function essence(text: string): string {
  return text.replace(/\\[nrt]/g, '').replace(/[\s"'`\\]/g, '');
}

function passagesOf(code: string): string[] {
  const lines = code
    .split('\n')
    .map(essence)
    .filter((line) => line !== '' && !line.startsWith('import'));
  return lines
    .map((_, index) => lines.slice(index, index + RUN_OF_LINES).join(''))
    .filter((passage) => passage.length >= MIN_TELLING_LENGTH);
}

/** What makes a case the case that it is, without the words that students see anyway. */
function inputOf(each): string | undefined {
  const input = each.kind === 'calls' ? each.steps : each.input;
  return input === undefined ? undefined : essence(JSON.stringify(input));
}

/** Every piece of text in some data that is long enough to be a telling input, such as an expression. */
export function textsIn(data: unknown): string[] {
  if (typeof data === 'string') return data.length >= MIN_TELLING_INPUT && /\d/.test(data) ? [data] : [];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(textsIn) : [];
}

/** The passages of solutions and mistakes, and the hidden inputs, that no student may be given. */
export function secretsOf(id: string) {
  const assignment = openAssignment(id);
  const cases = assignment.checks.flatMap((check) => check.cases);
  const withVisibility = (wanted: string) => cases.filter((each) => each.visibility === wanted);
  const starters = Object.values(assignment.templates).flatMap((files) => files.map(({ text }) => text));
  const givenOut = essence([...starters, JSON.stringify(withVisibility('public'))].join(''));

  const solutions = readSolutions(assignment).flatMap(({ files }) => Object.values(files));
  const edits = readVariants(assignment)
    .flatMap((variant) => Object.values(variant.edits ?? {}).flat())
    .map((edit) => [edit.replace ?? edit.write ?? ''].flat().join('\n'));
  const secret = (candidates: string[]) =>
    [...new Set(candidates)].filter((each) => !givenOut.includes(each));
  const textsOf = (visibility: string) =>
    textsIn(withVisibility(visibility).map((each) => [each.steps, each.input]));
  return {
    hiddenTexts: textsOf('hidden').filter((text) => !textsOf('public').includes(text)),
    code: secret([...solutions, ...edits].flatMap(passagesOf)),
    hiddenInputs: secret(withVisibility('hidden').flatMap((each) => inputOf(each) ?? [])),
  };
}
