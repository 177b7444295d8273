import { visible } from '../support/safe-text';

export interface Difference {
  summary: string;
  /** The two sides around the place where they part, with their whitespace made visible. */
  detail?: { shared: string; expected: string; observed: string };
}

const CONTEXT = 24;
const LONG = 60;
const WHITESPACE: Record<string, { sign: string; name: string }> = {
  ' ': { sign: '·', name: 'a space' },
  '\t': { sign: '→', name: 'a tab' },
  '\n': { sign: '↵', name: 'a line break' },
};

/** Where two texts part, if a reader could miss it. Texts that are plainly different give undefined. */
export function firstDifference(expected: string, observed: string): Difference | undefined {
  if (expected === observed) return { summary: 'The two differ in a part that is not shown here.' };
  const [wanted, got] = [[...expected], [...observed]];
  const at = sharedLength(wanted, got);
  if (appearance(expected) !== appearance(observed) && !nearlyEqual(wanted, got, at)) return undefined;

  const rest = (side: string[]): string =>
    marked(side.slice(at, at + CONTEXT)) + (side.length > at + CONTEXT ? '…' : '');
  return {
    summary: `First difference, at character ${at + 1}: ${nameOf(got[at])} in place of ${nameOf(wanted[at])}.`,
    detail: {
      shared: (at > CONTEXT ? '…' : '') + marked(wanted.slice(Math.max(0, at - CONTEXT), at)),
      expected: rest(wanted),
      observed: rest(got),
    },
  };
}

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const index = a.findIndex((character, at) => character !== b[at]);
  return index < 0 ? a.length : index;
}

// Each side may be a sentence, and two sentences that merely open alike need no pointer.
function nearlyEqual(wanted: string[], got: string[], prefix: number): boolean {
  const [shorter, longer] = [Math.min(wanted.length, got.length), Math.max(wanted.length, got.length)];
  const suffix = Math.min(shorter - prefix, sharedLength(wanted.toReversed(), got.toReversed()));
  if (longer > LONG) return prefix >= LONG / 2 || prefix + suffix >= longer * 0.7;
  return prefix >= 16 && prefix >= longer - 4;
}

function appearance(text: string): string {
  return text.normalize('NFKC').replace(/\\[nrt]|[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '');
}

function marked(characters: readonly string[]): string {
  return visible(characters.map((character) => WHITESPACE[character]?.sign ?? character).join(''));
}

function nameOf(character: string | undefined): string {
  if (character === undefined) return 'the end of the text';
  if (/^[!-~]$/.test(character)) return `'${character}'`;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return WHITESPACE[character]?.name ?? `the character U+${code}`;
}
