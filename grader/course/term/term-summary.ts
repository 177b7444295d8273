import path from 'node:path';
import { indented, printed, spaced, type Appearance, type Line } from '../../publish/terminal/lines';
import { who } from '../../publish/wording';
import { counted, listed, listedUpTo } from '../../support/words';
import type { Gradebook } from './gradebook';

const MAX_NAMED = 10;

/** What `gradebook` prints at its end. */
export function termSummary(term: Gradebook, out: string, appearance: Appearance): string {
  const { assignments, rows, warnings, instructions } = term;
  const ids = assignments.map(({ run }) => run.assignment);
  const slipDays = rows.reduce((sum, row) => sum + row.slipDays.used, 0);
  const spenders = rows.filter((row) => row.slipDays.used > 0).length;
  const behind = rows
    .filter(({ concerns }) => concerns.length > 0)
    .sort((a, b) => (a.total ?? 0) - (b.total ?? 0));
  const pending = ids.flatMap((id, index) => {
    const waiting = rows.filter(({ cells }) => cells[index]?.standing.kind === 'pending');
    return waiting.length > 0
      ? [
          `${id}: ${listedUpTo(
            MAX_NAMED,
            waiting.map(({ student }) => who(student)),
          )}`,
        ]
      : [];
  });
  const named = behind
    .slice(0, MAX_NAMED)
    .map(({ student, concerns }) => `${who(student)}: ${concerns.join(' ')}`);
  const blocks: Line[][] = [
    [
      { text: `The term: ${counted(rows.length, 'student')} on ${listed(ids)}`, tone: 'bold' },
      ...(slipDays > 0
        ? [{ text: `${counted(spenders, 'student')} spent ${counted(slipDays, 'slip day')}.` }]
        : []),
    ],
    section(
      'Falling behind',
      behind.length > MAX_NAMED
        ? [...named, `… and ${behind.length - MAX_NAMED} more, in index.html`]
        : named,
    ),
    section('Held or not graded, so in no total and no upload', pending),
    warnings.map((text) => ({ label: 'Warning:', text, tone: 'yellow' })),
    section('To upload', instructions),
    [
      { label: 'Open', text: path.join(out, 'index.html'), tone: 'bold', verbatim: true },
      {
        text: `Grades are in ${path.join(out, 'grades.csv')}, and pages to hand out in ${path.join(out, 'students')}.`,
        tone: 'dim',
      },
    ],
  ];
  return printed(spaced(blocks), appearance);
}

function section(title: string, texts: readonly string[]): Line[] {
  return texts.length === 0
    ? []
    : [
        { text: title, tone: 'bold' },
        ...indented(
          texts.map((text) => ({ text })),
          2,
        ),
      ];
}
