import type { Turn } from '../../languages/protocol';
import type { DialogueRow } from '../../model/evidence';

const ROWS_BEFORE = 14;
const ROWS_AFTER = 3;
const MAX_PART = 300;

/** The rows that a terminal would show, around the one that holds the marked line of a stream, or else the last. */
export function shownDialogue(
  turns: readonly Turn[],
  marked?: { stream: Turn['stream']; line: number; piece?: number },
): DialogueRow[] {
  const rows: DialogueRow[] = [{ parts: [] }];
  let [line, markedRow, pieces] = [0, -1, 0];
  for (const { stream, text } of turns) {
    for (const piece of text.replaceAll('\r\n', '\n').match(/[^\n]*\n|[^\n]+/g) ?? []) {
      rows.at(-1)?.parts.push({ stream, text: piece.replace('\n', '').slice(0, MAX_PART) });
      // Typing breaks a printed line in pieces. Unless one is named, the last is the one that answers.
      if (stream === marked?.stream && line === marked.line && pieces++ <= (marked.piece ?? Infinity))
        markedRow = rows.length - 1;
      if (!piece.endsWith('\n')) continue;
      if (stream === marked?.stream) line++;
      rows.push({ parts: [] });
    }
  }
  const isPastTheEnd = marked !== undefined && markedRow < 0;
  if (rows.at(-1)?.parts.length === 0) rows.pop();
  if (isPastTheEnd) markedRow = rows.push({ parts: [] }) - 1;

  const focus = markedRow < 0 ? rows.length - 1 : markedRow;
  const [start, end] = [Math.max(0, focus - ROWS_BEFORE), focus + 1 + ROWS_AFTER];
  const gap = (count: number): DialogueRow[] => (count > 0 ? [{ parts: [], omitted: count }] : []);
  const shown = rows
    .slice(start, end)
    .map((row, at) => (start + at === markedRow ? { ...row, differs: true } : row));
  return [...gap(start), ...shown, ...gap(rows.length - end)];
}

/**
 * Prompts run together on one printed line, as in "Item: Item: Total", which no terminal shows so. This finds the first
 * piece between two typed lines that differs from the wanted line, and what was wanted in its place.
 */
export function differingPiece(
  turns: readonly Turn[],
  line: number,
  wanted: string,
): { piece: number; expected: string; observed: string } | undefined {
  let at = 0;
  const pieces = turns
    .flatMap(({ stream, text }) => (stream === 'out' ? (text.match(/[^\n]*\n|[^\n]+/g) ?? []) : []))
    .filter((piece) => (piece.endsWith('\n') ? at++ : at) === line);
  if (pieces.length < 2) return undefined;
  let [piece, rest] = [0, wanted];
  for (const text of pieces.slice(0, -1)) {
    if (!rest.startsWith(text)) break;
    [piece, rest] = [piece + 1, rest.slice(text.length)];
  }
  const observed = (pieces[piece] ?? '').replace(/\r?\n$/, '');
  const repeated = /^(.+?[:?>] ?)\1/.exec(rest)?.[1];
  const expected = repeated === undefined || repeated === observed ? rest : repeated;
  const shown = (text: string): string => (text === '' ? 'the end of the line' : JSON.stringify(text));
  return { piece, expected: shown(expected), observed: shown(observed) };
}
