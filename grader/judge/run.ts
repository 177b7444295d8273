import type { Run } from '../model/results';
import type { Assignment } from '../assignment/assignment';
import { packageVersion } from '../support/version';

export function startRun(
  assignment: Assignment,
  { scope, seed, revealed }: Pick<Run, 'scope' | 'seed' | 'revealed'>,
): Run {
  return {
    formatVersion: 1,
    assignment: assignment.manifest.id,
    title: assignment.manifest.title,
    ...(assignment.manifest.shortTitle !== undefined && { shortTitle: assignment.manifest.shortTitle }),
    scope,
    maxScore: assignment.maxScore,
    seed,
    suiteHash: assignment.hash,
    graderVersion: packageVersion(),
    gradedAt: new Date().toISOString(),
    revealed,
  };
}
