import { Type } from '@sinclair/typebox';
import type { Cell } from './grid';

/** The controller's commands, and `ask`, which calls isValidSelection without going on to select. */
export type Move = { kind: 'select' | 'deselect' | 'ask'; cell: Cell } | { kind: 'clear' | 'test' | 'list' };

export const CLEAR: Move = { kind: 'clear' };
export const TEST: Move = { kind: 'test' };

const MOVE = '([sda] -?\\d -?\\d|[ctl])';
const ROW = '(Qu|[A-PR-Z])( (Qu|[A-PR-Z])){3}';

export const MovesText = Type.String({
  pattern: `^${MOVE}(, ${MOVE}){0,199}$`,
  description: 'Such as "s 1 0, d 1 0, a 2 2, c, l, t": select, deselect, ask, clear, list and test.',
});

export const BoardText = Type.String({
  pattern: `^${ROW}( / ${ROW}){3}$`,
  description: 'Such as "E E S T / Qu E T A / A I I E / D Y N T".',
});

export const Words = Type.Array(Type.String({ pattern: '^[a-z]{1,20}$' }), {
  maxItems: 200,
  description: 'The dictionary.',
});

/** Reads text that matches MovesText. */
export function parseMoves(text: string): Move[] {
  return text.split(', ').map((move): Move => {
    const [command, row, column] = move.split(' ');
    const cell = { row: Number(row), column: Number(column) };
    if (command === 's') return { kind: 'select', cell };
    if (command === 'd') return { kind: 'deselect', cell };
    if (command === 'a') return { kind: 'ask', cell };
    if (command === 'l') return { kind: 'list' };
    return command === 'c' ? CLEAR : TEST;
  });
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.map((move) => typedFor(move).join(' ')).join(', ');
}

/** The lines that a player types to make the move. */
export function typedFor(move: Move): string[] {
  const command = move.kind.charAt(0);
  return 'cell' in move ? [command, `${move.cell.row} ${move.cell.column}`] : [command];
}

export function selecting(path: readonly Cell[]): Move[] {
  return path.map((cell) => ({ kind: 'select', cell }));
}
