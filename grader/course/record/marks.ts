import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { CommentedLines } from '../../model/results';
import { pageName } from '../../publish/page-name';
import { OVERRIDES } from '../../scoring/overrides';
import { decodeSource } from '../../support/decode-text';
import { messageOf } from '../../support/errors';
import { groupBy } from '../../support/group-by';
import { InputError } from '../../support/input-error';
import { memoByText } from '../../support/memo';
import { closed, tagged } from '../../support/schema';
import { validated } from '../../support/validate';
import { compareText } from '../../support/words';
import { inRecord, namesIn } from './folder';

const [reason, Text] = [Type.String(), Type.String()];

const MARKING = [
  closed({ action: Type.Literal('item'), item: Text, lines: Type.Optional(CommentedLines), reason }),
  closed({ action: Type.Literal('note'), text: Text, lines: CommentedLines, reason }),
  closed(
    { action: Type.Literal('marked'), items: Type.Array(Text), reason },
    'The marker has finished, and found that the work deserves these rubric items.',
  ),
] as const;

/** Their marks have `WHOLE_CLASS` for a student. */
const FOR_THE_CLASS = [
  closed({
    action: Type.Literal('define'),
    item: Text,
    text: Text,
    points: Type.Number(),
    check: Type.Optional(Text),
    replaces: Type.Array(Text, { description: 'The marks whose definitions the author saw.' }),
    reason,
  }),
  closed({
    action: Type.Literal('split'),
    shares: Type.Array(closed({ marker: Text, students: Type.Array(Text) })),
    reason,
  }),
  closed({
    action: Type.Literal('pair'),
    works: Type.Array(Text, { description: 'Each student, with the hash of their work.' }),
    isDismissed: Type.Boolean(),
    reason,
  }),
] as const;

const Decision = tagged('action', [
  ...OVERRIDES,
  ...MARKING,
  ...FOR_THE_CLASS,
  closed({
    action: Type.Literal('confirm'),
    reasons: Type.Array(Type.String(), { description: 'For attention, as `confirmableIn` names them.' }),
    reason,
  }),
  closed(
    { action: Type.Literal('attempt'), number: Type.Integer(), of: Type.Integer(), reason },
    "The mark's work is the attempt that counts.",
  ),
  closed({ action: Type.Literal('time'), submittedAt: Type.String(), reason }),
  closed({
    action: Type.Literal('extend'),
    due: Type.Integer({ description: 'In milliseconds since 1970.' }),
    reason,
  }),
  closed({ action: Type.Literal('excuse'), reason }),
  closed({ action: Type.Literal('match'), row: Type.String({ description: "The roster's id." }), reason }),
  closed({ action: Type.Literal('drop'), reason }),
  closed({ action: Type.Literal('retract'), mark: Type.String(), reason }),
]);
export type Decision = Static<typeof Decision>;

const Mark = closed({
  id: Type.String(),
  by: Type.String(),
  at: Type.String(),
  student: Type.String(),
  work: Type.String({ description: 'The hash of the work that was judged; empty if there was none.' }),
  row: Type.Optional(Type.String({ description: 'The hash of the row of a table that it stands for.' })),
  act: Type.Optional(Type.String({ description: 'The same for marks that are made and undone together.' })),
  decision: Decision,
});
export type Mark = Static<typeof Mark>;

export type MarkOf<Action> = Mark & { decision: Extract<Decision, { action: Action }> };

export function marksOfKind<Action extends Decision['action']>(
  marks: readonly Mark[],
  action: Action,
): MarkOf<Action>[] {
  return marks.filter((mark): mark is MarkOf<Action> => mark.decision.action === action);
}

export const WHOLE_CLASS = '';

/** The author of what --confirm decides. */
export const COMMAND_LINE = 'command-line';

export function newMark(content: Omit<Mark, 'id' | 'at'>): Mark {
  return { id: randomUUID(), at: new Date().toISOString(), ...content };
}

// The marking app reads every mark again after each new one.
const markIn = memoByText<Mark | undefined>({ entries: 100_000, characters: 2000 });

/** Every mark, oldest first. One that is in several files, as after a merge of copies, counts once. */
export function readMarks(outFolder: string): { marks: Mark[]; warnings: string[] } {
  const folder = inRecord(outFolder, 'marks');
  const marks = new Map<string, Mark>();
  const warnings: string[] = [];
  for (const name of namesIn(folder, '.jsonl')) {
    const file = path.join(folder, name);
    for (const [index, line] of decodeSource(fs.readFileSync(file)).split('\n').entries()) {
      if (line.trim() === '') continue;
      const mark = markIn(line, () => {
        const data = parsed(line);
        return data === undefined ? undefined : validated(Mark, data, `${file}, line ${index + 1}`);
      });
      if (mark === undefined) {
        warnings.push(
          `Line ${index + 1} of ${file} is cut off, and does not count. Make that mark again, and delete the line.`,
        );
        continue;
      }
      marks.set(mark.id, mark);
    }
  }
  return { marks: [...marks.values()].sort((a, b) => compareText(a.at, b.at)), warnings };
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Adds to each author's own file, and returns once that is on the disk. It needs no lock. */
export function appendMarks(outFolder: string, marks: readonly Mark[]): void {
  for (const by of new Set(marks.map((mark) => mark.by))) {
    const file = inRecord(outFolder, 'marks', `${pageName(by)}.jsonl`);
    // Each line starts with its break, so that one which was cut off cannot spoil the next.
    const lines = marks
      .filter((mark) => mark.by === by)
      .map((mark) => `\n${JSON.stringify(validated(Mark, mark, file))}`);
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      const descriptor = fs.openSync(file, 'a');
      try {
        fs.appendFileSync(descriptor, lines.join(''));
        fs.fsyncSync(descriptor);
      } finally {
        fs.closeSync(descriptor);
      }
    } catch (error) {
      const fix = 'Check that the disk has room and that you may write there, and try again.';
      throw new InputError(file, `it could not be written (${messageOf(error)}).`, fix);
    }
  }
}

/** The ids of the marks that are withdrawn. A retraction can itself be retracted, which brings its mark back. */
export function retractedIn(marks: readonly Mark[]): Set<string> {
  const against = groupBy(marksOfKind(marks, 'retract'), ({ decision }) => decision.mark);
  const isRetracted = (id: string, path: readonly string[]): boolean =>
    (against.get(id) ?? []).some((each) => !path.includes(each.id) && !isRetracted(each.id, [...path, id]));
  return new Set([...against.keys()].filter((id) => isRetracted(id, [])));
}

/** Those that are in force. */
export function standing(marks: readonly Mark[]): Mark[] {
  const retracted = retractedIn(marks);
  return marks.filter(({ id, decision }) => decision.action !== 'retract' && !retracted.has(id));
}
