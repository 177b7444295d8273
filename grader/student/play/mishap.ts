import type { SourceFile } from '../../model/source';

/** An error to show to the player, with the lines around it where it has a place. */
export interface Mishap {
  kind: 'compile' | 'type' | 'exception';
  message: string;
  place?: { file: string; line: number; excerpt: { line: number; text: string }[] };
}

const CONTEXT_LINES = 2;
const MAX_SHOWN_LINE = 200;

/** `line` counts from 1. */
export function placeIn(file: SourceFile, line: number): Mishap['place'] {
  const excerpt = file.text
    .split('\n')
    .map((text, index) => ({ line: index + 1, text: text.slice(0, MAX_SHOWN_LINE) }))
    .filter((each) => Math.abs(each.line - line) <= CONTEXT_LINES);
  return { file: file.origin, line, excerpt };
}

export function mishapText({ message, place }: Mishap): string {
  if (place === undefined) return message;
  const lines = place.excerpt.map(
    ({ line, text }) => `${line === place.line ? '>' : ' '}${String(line).padStart(5)} | ${text}`,
  );
  return [message, `  at ${place.file}, line ${place.line}`, ...lines].join('\n');
}
