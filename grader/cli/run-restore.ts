import { currentRepository } from '../student/repository/current';
import { describeReplaced, restoreLockedFiles } from '../student/repository/locked-files';
import { print } from './terminal';

export function runRestore(): void {
  const restored = restoreLockedFiles(currentRepository());
  if (restored.length === 0) print('Every locked file is as it was given out.');
  else print(['Put back:', ...restored.map(describeReplaced)].join('\n'));
}
