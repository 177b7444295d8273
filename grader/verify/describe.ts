import pc from 'picocolors';
import { roundPoints } from '../model/points';
import { oneLine, shortened, withoutCiCommands } from '../support/safe-text';
import { groupBy } from '../support/group-by';
import { VERIFY_SEED, type SelfTest } from './self-tests';
import type { SelfTestResult } from './verify';

const CLAIMS: Record<SelfTest['group'], string> = {
  solutions: 'Solutions earn full marks and no diagnosis',
  starters: 'Starters compile and earn 0',
  alternatives: 'Valid alternatives keep their points',
  mistakes: 'Known mistakes land in their bands, with their own diagnoses',
};

export function claimLines(
  holds: boolean,
  claim: string,
  details: readonly string[],
  colour: boolean,
): string[] {
  const { green, red } = pc.createColors(colour);
  return [`  ${holds ? green('✓') : red('✗')} ${claim}`, ...details.map(detailLine)];
}

export function detailLine(detail: string): string {
  return `      ${withoutCiCommands(shortened(oneLine(detail), 800))}`;
}

export function describeSelfTests(
  outcomes: readonly SelfTestResult[],
  { colour, listAll }: { colour: boolean; listAll: boolean },
): string[] {
  return [...groupBy(outcomes, ({ selfTest }) => selfTest.group)].flatMap(([group, members]) => {
    const sound = members.filter(({ faults }) => faults.length === 0).length;
    const details = members.flatMap(({ selfTest, result, faults }) => {
      const label = `${selfTest.id} (${whereOf(selfTest)})`;
      const summary = `${label} ${summaryOf(result)}`;
      return [...(listAll ? [summary] : []), ...faults.map((fault) => `${label} ${fault}`)];
    });
    return claimLines(
      sound === members.length,
      `${CLAIMS[group]}: ${sound} of ${members.length}`,
      details,
      colour,
    );
  });
}

function summaryOf({ score, checks, diagnoses }: SelfTestResult['result']): string {
  const lost = checks
    .filter((check) => check.score < check.maxScore && check.verdict !== 'not-run')
    .map((check) => `${roundPoints(check.maxScore - check.score)} on ${check.id}`);
  const named = diagnoses.map(({ id }) => id);
  return [
    `scores ${score}`,
    ...(lost.length > 0 ? [`loses ${lost.join(', ')}`] : []),
    ...(named.length > 0 ? [`is diagnosed with ${named.join(', ')}`] : []),
  ].join('; ');
}

function whereOf({ solution, scope, seed }: SelfTest): string {
  if (scope === 'public') return `${solution}, public cases`;
  return seed === VERIFY_SEED ? solution : `${solution}, seed ${seed}`;
}
