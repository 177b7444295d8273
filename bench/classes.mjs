import fs from 'node:fs';
import path from 'node:path';
import { planSelfTests, readVariants } from './engine.mjs';

// Of every twenty students, four are right, three are right in an unusual way, and thirteen have made a mistake.
const GROUPS = { s: 'solutions', a: 'alternatives', m: 'mistakes' };
const MIX = [...'smmamsmmmasmmmmsammm'].map((letter) => GROUPS[letter]);
// A prime larger than any list of edits, so that a small class draws from all over the list.
const STRIDE = 211;

const METHOD_START = /^ {2}\w[\w ]*\(.*\)(: .+)? \{$/gm;
const ENDLESS_LOOP = ' for (let turn = 0; turn < 10; ) Math.abs(turn);';

/** The files of `size` submissions: solutions, and solutions with known edits. No baseline could run one that hangs. */
export function mixedClass(assignment, language, size) {
  const hangs = new Set(readVariants(assignment).flatMap((variant) => (variant.hangs ? [variant.id] : [])));
  const selfTests = selfTestsIn(assignment, language).filter(({ id }) => !hangs.has(id));
  const drawn = { solutions: 0, alternatives: 0, mistakes: 0 };
  return Array.from({ length: size }, (_, index) => {
    const wanted = MIX[index % MIX.length];
    const choices = selfTests.filter(({ group }) => group === wanted);
    return choices[(drawn[wanted]++ * STRIDE) % choices.length].files;
  });
}

/** The reference, with the locked files. */
export function referenceFiles(assignment, language) {
  return selfTestsIn(assignment, language).find(
    ({ group, solution }) => group === 'solutions' && solution === language,
  ).files;
}

/** TypeScript in which every constructor and method loops for ever. */
export function hanging(files) {
  return withOwnFiles(files, (text) => text.replace(METHOD_START, `$&${ENDLESS_LOOP}`));
}

/** Writes a folder for each submission. No file that a student writes has the same text in two of them. */
export function writeClass(folder, submissions) {
  for (const [index, files] of submissions.entries()) {
    const id = `sample-${String(index + 1).padStart(4, '0')}`;
    writeFiles(path.join(folder, id), signed(files, id));
  }
  return folder;
}

export function signed(files, signature) {
  return withOwnFiles(files, (text) => `${text}\n// ${signature}\n`);
}

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

export function isOwn(name) {
  return !name.includes('provided/');
}

function withOwnFiles(files, change) {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, isOwn(name) ? change(text) : text]),
  );
}

function selfTestsIn(assignment, language) {
  return planSelfTests(assignment, 1).filter((each) => each.language === language && each.scope === 'all');
}
