import fs from 'node:fs';
import path from 'node:path';
import type { SourceFile } from '../../../model/source';
import { visible } from '../../../support/safe-text';
import { mishapText, placeIn } from '../../game';

const WATCH = 'FairmarkLoop.java';
const MESSAGE = 'This loop does not seem to end, so the game was stopped.';
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|(["'])(?:\\.|(?!\1)[^\\\n])*\1?/g;
/** A loop, with any label, that stands in a block, so that a statement can go in front of it. */
const LOOP = /\b(?<=[;{}]\s*)(?:(?!default\b)[\w$]+\s*:\s*)?(?:do\b|(?:for|while)\s*\()/g;
const BODY = /\s*(?:\{|(?!(?:if|for|while|do|try|switch)\b)[^\s;{}][^;{}]*;)/y;

/** Makes the student's loops report their turns to FairmarkLoop. No line moves. */
export function withGuardedLoops(sources: readonly SourceFile[]): SourceFile[] {
  const text = fs.readFileSync(path.join(__dirname, WATCH), 'utf8');
  return [
    ...sources.map((source) => (source.provided ? source : { ...source, text: guarded(source) })),
    { path: `src/${WATCH}`, origin: WATCH, text, provided: true },
  ];
}

function guarded(source: SourceFile): string {
  const code = source.text.replace(COMMENT_OR_STRING, (text) =>
    (text[0] === '/' ? ' ' : '"').repeat(text.length),
  );
  const additions = [...code.matchAll(LOOP)].flatMap(({ 0: head, index }): [at: number, text: string][] => {
    const start = head.endsWith('(') ? afterBrackets(code, index + head.length) : index + head.length;
    BODY.lastIndex = start;
    const body = BODY.exec(code)?.[0];
    if (body === undefined) return [];

    const line = source.text.slice(0, index + head.length).split('\n').length;
    const report = visible(mishapText({ kind: 'exception', message: MESSAGE, place: placeIn(source, line) }));
    const [name, end] = [`fairmarkLoop${index}`, start + body.length];
    const before = `FairmarkLoop ${name} = new FairmarkLoop(${JSON.stringify(report)}); `;
    return body.endsWith('{')
      ? [
          [index, before],
          [end, `${name}.turn();`],
        ]
      : [
          [index, before],
          [start, `{${name}.turn();`],
          [end, '}'],
        ];
  });
  return additions
    .toSorted(([a], [b]) => a - b)
    .reduceRight((text, [at, added]) => text.slice(0, at) + added + text.slice(at), source.text);
}

/** `from` is just inside an opening bracket. */
function afterBrackets(code: string, from: number): number {
  let at = from;
  for (let depth = 1; depth > 0 && at < code.length; at++) {
    if (code[at] === '(') depth++;
    else if (code[at] === ')') depth--;
  }
  return at;
}
