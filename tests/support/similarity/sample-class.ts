import fs from 'node:fs';
import path from 'node:path';
import { languageOf, type Language } from '../../../grader/model/language';
import { reference, template, type Tree } from '../folders';

export function solution(language: Language, author: string): string {
  const file = path.join(__dirname, 'solutions', language, author + languageOf(language).extension);
  return fs.readFileSync(file, 'utf8');
}

/** The whole template, a stack that everyone shares, and this Expression. */
export function submission(language: Language, expression: string): Tree {
  const file = `src/Expression${languageOf(language).extension}`;
  return { ...template('twenty-four', language), ...reference('twenty-four', language), [file]: expression };
}

const NEW_NAMES: Record<string, string> = {
  splitInput: 'scan',
  strength: 'prio',
  pieces: 'list',
  piece: 'tok',
  digits: 'buf',
  symbol: 'ch',
  waiting: 'st',
  ordered: 'answer',
  numbers: 'operands',
  first: 'x',
  second: 'y',
};

/** Ash's solution as a copier would hand it in: renamed, its members reversed, commented and laid out afresh. */
export function disguisedCopy(language: Language): string {
  const [, opening, body] = /^([^]*class Expression \{\n)([^]*)\n\}\n$/.exec(solution(language, 'ash'))!;
  const members = body.split('\n\n').reverse();
  return `// All my own work.\n${opening}${members.map((member) => `  /* A step. */\n${member}`).join('\n')}\n}\n`
    .replace(/\w+/g, (word) => (Object.hasOwn(NEW_NAMES, word) ? NEW_NAMES[word] : word))
    .replace(/\bconst\b/g, 'let')
    .replace(/ \{\n/g, '\n{\n')
    .replace(/^ +/gm, '\t');
}
