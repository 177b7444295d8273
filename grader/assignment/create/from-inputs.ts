import { posix } from 'node:path';
import { stemOf } from '../../intake/files/file-kinds';
import { differenceInText } from '../../judge/compare/text';
import { InputError } from '../../support/input-error';
import { preferring } from '../../support/preferring';
import { listed } from '../../support/words';
import { loadUnlisted } from '../load';
import type { Case } from '../schemas/suite';
import { isNamedIn } from '../tests/cut';
import { slugOf } from './new-assignment';
import { describeProof, type Prover } from './prover';
import type { Code, TypedInput } from './read-project';
import { SUITE, unique, type Found } from './draft';

export async function fromInputs(
  draft: string,
  { language }: Code,
  main: string,
  inputs: TypedInput[],
  prover: Prover,
): Promise<Found> {
  const endings = await prover.runProgram(
    loadUnlisted(draft),
    language,
    main,
    inputs.map(({ stdin }) => stdin),
  );
  const [failures, taken] = [new Array<string>(), new Set<string>()];
  const hidden = hiddenAmong(inputs.map(({ name }) => name));
  const cases = inputs.flatMap(({ name, stdin, stdout }, at): Case[] => {
    const ending = endings[at] ?? { kind: 'fault', message: 'no answer' };
    const difference =
      ending.kind === 'ended' && stdout !== undefined ? differenceInText(stdout, ending.stdout) : undefined;
    if (ending.kind === 'fault') failures.push(`${name}.in: expected it to finish, got ${ending.message}`);
    if (difference) failures.push(`${name}.in: expected ${difference.expected}, got ${difference.observed}`);
    if (ending.kind === 'fault' || difference) return [];
    const expect =
      stdout === undefined ? 'reference' : { stdout, ...(ending.exit !== 0 && { exit: ending.exit }) };
    const id = unique(slugOf(name) ?? 'input', taken);
    return [
      {
        id,
        kind: 'program',
        description: hidden.has(name) ? 'A hidden input' : name,
        visibility: hidden.has(name) ? 'hidden' : 'public',
        main,
        stdin,
        expect,
      },
    ];
  });
  const count = cases.filter((each) => 'visibility' in each && each.visibility === 'hidden').length;
  const report = [
    ...describeProof(cases.length, failures),
    `Hidden from students: ${count}. Each case's "visibility" is in ${SUITE}.`,
  ];
  const line = { id: 'output', title: 'The program prints the right output', count: cases.length, cases };
  return { lines: cases.length === 0 ? [] : [line], report };
}

/** As the names say, or else every second one, so that a table of the public answers does not pass. */
function hiddenAmong(names: readonly string[]): Set<string> {
  const secret = names.filter((name) => /hidden|secret|private/i.test(name));
  const open = names.filter((name) => /public|sample|example|visible/i.test(name));
  if (secret.length > 0) return new Set(secret);
  return new Set(names.filter((name, at) => (open.length > 0 ? !open.includes(name) : at % 2 === 1)));
}

/** The file that starts the program: the one with a main method, or else the one that no other uses. */
export function mainOf({ files }: Code, given: string): string {
  const isUsed = (file: string): boolean =>
    Object.entries(files).some(([other, text]) => other !== file && isNamedIn(text, file));
  const starting = preferring(Object.keys(files), (file) => /\bvoid\s+main\s*\(/.test(files[file] ?? ''));
  const unused = preferring(starting, (file) => !isUsed(file));
  const [main, rival] = preferring(unused, (file) => /^(main|index)$/i.test(stemOf(file)));
  if (main !== undefined && rival === undefined) return main;
  throw new InputError(
    given,
    `${listed(unused.map((file) => posix.basename(file)))} could each be the program.`,
    'Leave out all but one of them.',
  );
}
