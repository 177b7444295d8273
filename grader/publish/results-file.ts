import type { Results } from '../model/results';

/** The text of results.json, a submission at a time and one on each line, so that no string holds the class. */
export function* resultsPieces({ submissions, ...run }: Results): Generator<string> {
  yield `${JSON.stringify(run, null, 2).replace(/\n}$/, '')},\n  "submissions": [`;
  for (const [index, submission] of submissions.entries()) {
    yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(submission)}`;
  }
  yield '\n  ]\n}\n';
}
