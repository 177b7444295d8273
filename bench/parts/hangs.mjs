import path from 'node:path';
import { hanging, referenceFiles, writeClass } from '../classes.mjs';
import { grade } from '../fairmark.mjs';
import { figure, ratio } from '../report.mjs';

const SIZE = 30;
const ONE_IN = 10;
const TARGET = 3;

/** A class of correct work, against the same with one submission in ten looping in every method. */
export async function hangs({ assignment, folder, sized }) {
  const reference = referenceFiles(assignment, 'typescript');
  const correct = Array.from({ length: sized(SIZE) }, () => reference);
  const spoilt = correct.map((files, index) => (index % ONE_IN === 0 ? hanging(files) : files));

  const clean = await grade(assignment, writeClass(path.join(folder, 'clean'), correct));
  figure('all correct', clean);
  const hung = await grade(assignment, writeClass(path.join(folder, 'hanging'), spoilt));
  if (!hung.submissions[0].checks.some(({ verdict }) => verdict === 'step-limit'))
    throw new Error('The submission that should hang did not.');
  figure('one in ten hangs', hung);
  ratio('times as long', hung.seconds / clean.seconds, { atMost: TARGET });
}
