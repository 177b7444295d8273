import { itemAt } from './files/item';
import type { Attempt } from './listing';

/** One student's folder, archive or source file. */
export function singleAttempt(submissionPath: string): Attempt {
  return { items: [itemAt(submissionPath)] };
}
