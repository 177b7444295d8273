import path from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { Results } from '../model/results';
import { checkSubmission, passesAll } from '../workers/check-submission';
import { STUDENT_COMMANDS } from '../publish/commands';
import { checkReport } from '../publish/terminal/check-report';
import { currentRepository, isOwnWork } from '../student/repository/current';
import { withScratchFolder } from '../support/file-set';
import { packHandIn } from '../student/submit/archive';
import { handInName, handInPattern, LAST_NAME } from '../student/submit/hand-in-name';
import type { Assignment } from '../assignment/assignment';
import { writeWhole } from '../support/files';
import { InputError } from '../support/input-error';
import { assignmentIn } from './locate-work';
import { appearance, print } from './terminal';

export interface SubmitOptions {
  name?: string;
  unconfined: boolean;
}

/** Unfinished work is written too, since it earns points and a deadline does not wait. */
export async function runSubmit(options: SubmitOptions): Promise<void> {
  const repository = currentRepository();
  const assignment = assignmentIn(repository);
  const pattern = handInPattern(assignment.manifest, repository.language);
  const wantsName = pattern.includes(LAST_NAME);
  const name = handInName(pattern, wantsName ? (options.name ?? (await askLastName())) : undefined);

  const { bytes, warnings } = await packHandIn(repository.root, assignment, name);
  const results = await checkArchive(
    name,
    bytes,
    assignment,
    options.unconfined || isOwnWork(repository.root),
  );
  print(checkReport(results, { ...appearance(), commands: STUDENT_COMMANDS }));
  if (results.submissions.some(({ status }) => status === 'needs-review')) {
    const fix =
      'Put right what the report above names and run this again. If time is short, zip src yourself.';
    throw new InputError(name, 'it could not be checked, so it was not written.', fix);
  }

  const file = path.join(repository.root, name);
  writeWhole(file, bytes);
  const lines = [`\nWrote ${file}`, ...warnings];
  if (!results.submissions.every(passesAll)) {
    lines.push('Not every check passes yet. You may hand it in as it is, or fix more and submit again.');
  }
  if (wantsName && name === handInName(pattern)) {
    lines.push('Put your last name in place of "lastname", or run `npm run submit -- --name YourName`.');
  }
  print([...lines, 'Nothing has been uploaded: hand this file in as your course tells you.'].join('\n'));
}

/** The archive itself is checked, so the report is about exactly what staff will get. */
function checkArchive(
  name: string,
  bytes: Uint8Array,
  assignment: Assignment,
  allowUnconfined: boolean,
): Promise<Results> {
  return withScratchFolder((scratch) => {
    writeWhole(path.join(scratch, name), bytes);
    return checkSubmission(path.join(scratch, name), assignment, { allowUnconfined });
  });
}

async function askLastName(): Promise<string | undefined> {
  if (!process.stdin.isTTY) return undefined;
  // Without line editing of its own, so that Ctrl+C ends the command as it does anywhere else.
  const terminal = createInterface({ input: process.stdin, output: process.stdout, terminal: false });
  try {
    return await terminal.question("Your last name, for the file's name: ");
  } finally {
    terminal.close();
  }
}
