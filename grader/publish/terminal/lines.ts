import picocolors from 'picocolors';
import { oneLine, visible, withoutCiCommands } from '../../support/safe-text';

export type Tone = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

/** Reports are built as lines and printed by one function, so that no text can skip being made safe. */
export interface Line {
  text: string;
  indent?: number;
  tone?: Tone;
  /** Opens the line. If there is one, it alone takes the tone. */
  label?: string;
  /** Stands at the right, and keeps the text on one line. */
  points?: string;
  /** Commands, code and pictures are never wrapped. */
  verbatim?: boolean;
}

export interface Appearance {
  colour: boolean;
  /** The terminal's columns. Without them nothing is wrapped. */
  width?: number;
}

const BLANK: Line = { text: '' };
const MAX_WIDTH = 100;
const POINTS_EDGE = 79;

export function indented(lines: readonly Line[], by = 4): Line[] {
  return lines.map((line) => ({ ...line, indent: (line.indent ?? 0) + by }));
}

/** The blocks that are not empty, with a blank line between them. */
export function spaced(blocks: readonly Line[][]): Line[] {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, at) => (at > 0 ? [BLANK, ...block] : block));
}

export function printed(lines: readonly Line[], { colour, width }: Appearance): string {
  const colours = picocolors.createColors(colour);
  const edge = width === undefined || width < 40 ? Infinity : Math.min(width - 1, MAX_WIDTH);
  const rows = lines.flatMap((line) => {
    const paint = (text: string): string => (line.tone && text !== '' ? colours[line.tone](text) : text);
    const label = withoutCiCommands(visible(line.label ?? ''));
    return laidOut(line, edge).map((row, at) => {
      const safe = withoutCiCommands(row);
      const text = line.label === undefined ? paint(safe) : at > 0 ? safe : safe.replace(label, paint);
      return text === '' ? '' : ' '.repeat(line.indent ?? 0) + text;
    });
  });
  return rows.map((row) => `${row}\n`).join('');
}

function laidOut({ text, label, points, verbatim, indent = 0 }: Line, edge: number): string[] {
  const whole = label === undefined ? text : `${label} ${text}`;
  if (points !== undefined) {
    const room = Math.min(edge, POINTS_EDGE) - indent - points.length - 2;
    return [`${visible(oneLine(whole)).padEnd(room)}  ${points}`];
  }
  const rows = visible(whole).split('\n');
  return verbatim ? rows : rows.flatMap((row) => wrapped(row, edge - indent));
}

function wrapped(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  const rows: string[] = [];
  for (const word of text.split(' ')) {
    const last = rows.at(-1);
    if (last !== undefined && last.length + word.length < width) rows[rows.length - 1] = `${last} ${word}`;
    else rows.push(last === undefined ? word : `  ${word}`);
  }
  return rows;
}
