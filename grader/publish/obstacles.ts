import type { CheckResult, Failure } from '../model/check-result';
import type { GradedSubmission, LockedEdit, Note, Problem } from '../model/results';
import type { Location } from '../model/source';
import { listed } from '../support/words';

/** Something wrong with the hand-in as a whole, rather than with one behaviour. */
export interface Obstacle {
  kind: 'missing-file' | 'locked-edit' | 'compile' | 'unsupported' | 'zero-rule' | 'type';
  title: string;
  /** Follows "Start with". */
  step: string;
  items: Note[];
  edits: LockedEdit[];
}

/** In the order of cause and effect: a missing file, or an edit that was undone, makes compile errors. */
export function obstaclesOf(submission: GradedSubmission, toFix: readonly CheckResult[]): Obstacle[] {
  const { problems, lockedEdits, missingFiles = [], violations } = submission;
  const failures = toFix.flatMap((check) => check.failures).filter(({ repeats }) => repeats === undefined);
  const faults = failures.filter(({ verdict }) => verdict !== 'wrong-answer');
  const lacksCode = faults.some(({ verdict }) => verdict === 'compile-error' || verdict === 'missing-member');
  const ofKind = (kind: Problem['kind']): Problem[] => problems.filter((problem) => problem.kind === kind);
  const located = (
    kind: Obstacle['kind'],
    title: string,
    name: string,
    items: { message: string; location: Location }[],
  ): Obstacle[] => {
    const { file, line } = items[0]?.location ?? {};
    return items.length === 0
      ? []
      : [{ kind, title, step: `${name} in ${file}, line ${line}`, items, edits: [] }];
  };

  const isMissing = missingFiles.length > 0 && lacksCode;
  const namesMissing = ({ message }: Problem): boolean =>
    isMissing && missingFiles.some((file) => message.includes(file));
  const missing: Obstacle = {
    kind: 'missing-file',
    title: missingFiles.length === 1 ? 'A file is missing' : 'Files are missing',
    step: `the missing ${listed(missingFiles)}`,
    items: [{ message: notHandedIn(missingFiles), location: ofKind('compile').find(namesMissing)?.location }],
    edits: [],
  };
  const edited: Obstacle = {
    kind: 'locked-edit',
    title: 'Your code may rely on your edit to a provided file',
    step: `your edit to ${lockedEdits[0]?.file}`,
    items: [],
    edits: lockedEdits,
  };
  const reliesOnEdit =
    failures.length > 0 && [...problems, ...faults].some((each) => namesAnEdit(each, lockedEdits));
  return [
    ...(isMissing ? [missing] : []),
    ...(reliesOnEdit ? [edited] : []),
    ...located(
      'compile',
      'Your code does not compile',
      'the compile error',
      ofKind('compile').filter((each) => !namesMissing(each)),
    ),
    ...located(
      'unsupported',
      'Your code needs something that the grader lacks',
      'what the grader lacks',
      toFix.length > 0 ? ofKind('unsupported') : [],
    ),
    ...located(
      'zero-rule',
      // Staff may have set a total in spite of it.
      submission.score === 0 ? 'A broken rule sets the score to 0' : 'Your code breaks a rule',
      'the broken rule',
      violations.filter(({ waived }) => !waived),
    ),
    ...located('type', 'Type errors', 'the type error', ofKind('type')),
  ];
}

/** Whether the error quotes a word that only the student's version of a locked file has. */
function namesAnEdit(error: Problem | Failure, edits: readonly LockedEdit[]): boolean {
  const wordsOf = (text: string): string[] => text.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
  const { location } = 'message' in error ? error : (error.evidence ?? {});
  const message = 'message' in error ? error.message : error.evidence?.observed;
  const quoted = new Set(wordsOf(`${message} ${location?.source}`));
  return edits.some(({ diff }) => {
    const lines = diff.split('\n');
    const original = new Set(wordsOf(lines.filter((line) => !line.startsWith('+')).join('\n')));
    const added = wordsOf(lines.filter((line) => /^\+(?!\+\+)/.test(line)).join('\n'));
    return added.some((word) => !original.has(word) && quoted.has(word));
  });
}

export function notHandedIn(files: readonly string[]): string {
  return `Not found among the files handed in: ${listed(files)}.`;
}
