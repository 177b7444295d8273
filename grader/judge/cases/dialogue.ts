import type { Turn } from '../../languages/protocol';
import type { DialogueRow } from '../../model/evidence';

const ROWS_BEFORE = 14;
const ROWS_AFTER = 3;
const MAX_PART = 300;

/** The rows that a terminal would show, around the one that holds the marked line of a stream, or else the last. */
export function shownDialogue(
  turns: readonly Turn[],
  marked?: { stream: Turn['stream']; line: number },
): DialogueRow[] {
  const rows: DialogueRow[] = [{ parts: [] }];
  let [line, markedRow] = [0, -1];
  for (const { stream, text } of turns) {
    for (const piece of text.replaceAll('\r\n', '\n').match(/[^\n]*\n|[^\n]+/g) ?? []) {
      rows.at(-1)?.parts.push({ stream, text: piece.replace('\n', '').slice(0, MAX_PART) });
      // Typing breaks a printed line in two, and then its end is the part that answers.
      if (stream === marked?.stream && line === marked.line) markedRow = rows.length - 1;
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
