import type { Results } from '../model/results';
import { printableJson } from './safe-text';
import { onlyStudentView } from './student-view';

/** What `check --format json` prints. */
export function checkJson(results: Results): string {
  return `${printableJson(onlyStudentView(results))}\n`;
}
