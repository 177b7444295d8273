import { claimLines } from './describe';
import { EQUIVALENTS_FILE, WANTED_SHARE, type Fate, type MutationResult } from './mutation';

export function describeMutation(
  { fates, stale }: MutationResult,
  { colour, listAll }: { colour: boolean; listAll: boolean },
): { holds: boolean; lines: string[] } {
  const count = (fate: Fate): number => fates.filter((each) => each.fate === fate).length;
  const [caught, survived] = [count('caught'), count('survived')];
  const share = caught + survived === 0 ? 1 : caught / (caught + survived);
  const percent = (Math.floor(share * 1000) / 10).toFixed(1);
  const listed = fates.filter(({ fate }) => fate === 'survived' || (listAll && fate !== 'caught'));
  const details = [
    `${fates.length} mutants: ${caught} caught, ${survived} survived, ${count('equivalent')} equivalent, ${count('allowed')} allowed by the handout`,
    ...listed.flatMap(({ mutant, fate, reason }) => [
      `${fate} (${mutant.file}:${mutant.line}) ${mutant.name}`,
      ...(reason ? [reason] : []),
    ]),
    ...stale.map((name) => `${EQUIVALENTS_FILE} lists a mutant that does not survive: ${name}`),
    ...(survived > 0 ? [`Catch each survivor with a case, or explain it in ${EQUIVALENTS_FILE}.`] : []),
  ];
  const holds = share >= WANTED_SHARE && stale.length === 0;
  const claim = `At least ${WANTED_SHARE * 100}% of the mutants that behave wrongly are caught: ${percent}%`;
  return { holds, lines: claimLines(holds, claim, details, colour) };
}
