import type { Case } from '../assignment/schemas/suite';
import { keyOf } from '../judge/play';
import type { Mutant } from '../languages/mutants';
import { groupBy } from '../support/group-by';
import { hashOf } from '../support/hash';
import { printableJson, shortened } from '../support/safe-text';
import { WorkerPool } from '../workers/pool';
import { detailLine } from './describe';
import type { Finding } from './search/search';
import type { SearchSetup } from './search/service';
import type { SearchJob } from './search/trials';

const MAX_SHOWN_VALUE = 80;

/** For each survivor where one can be found, a case that catches it. */
export async function suggestCases(
  survivors: readonly Mutant[],
  setup: SearchSetup,
  jobs: number,
  onEach: () => void,
): Promise<Map<Mutant, Finding>> {
  const pool = new WorkerPool<SearchSetup, SearchJob, Finding | undefined>('search', setup);
  const found = new Map<Mutant, Finding>();
  const knownTo = new Map<Mutant, number>();
  const look = async (mutants: Mutant[], isSecondLook: boolean): Promise<void> => {
    const all = [...found.values()];
    const searches = mutants
      .map((mutant) => ({ mutant, earlier: all.slice(knownTo.get(mutant)), isSecondLook }))
      .filter(({ earlier }) => !isSecondLook || earlier.length > 0);
    const replies = await pool.runAll(searches, jobs, isSecondLook ? undefined : onEach);
    searches.forEach(({ mutant }, at) => {
      const finished = replies[at];
      if (finished?.kind !== 'done')
        throw new Error(`In the search for "${mutant.name}": ${finished?.message}`);
      if (finished.reply) found.set(mutant, finished.reply);
      knownTo.set(mutant, all.length);
    });
  };
  try {
    for (const isSecondLook of [false, true]) {
      // One case often serves a method's mutants, so they take turns. What each knows then does not depend on `jobs`.
      const left = survivors.filter((mutant) => !found.has(mutant));
      const queues = [...groupBy(left, ({ file, member }) => `${file} ${member}`).values()];
      while (queues.some(({ length }) => length > 0))
        await look(
          queues.flatMap((queue) => queue.shift() ?? []),
          isSecondLook,
        );
    }
  } finally {
    await pool.close();
  }
  return found;
}

/** The survivors, each group of them above the case that catches it. */
export function describeSurvivors(
  survivors: readonly Mutant[],
  found: ReadonlyMap<Mutant, Finding>,
): string[] {
  const lineOf = ({ file, line, name }: Mutant): string => detailLine(`survived (${file}:${line}) ${name}`);
  const inOrder = [...found].sort(([a], [b]) => survivors.indexOf(a) - survivors.indexOf(b));
  const groups = [...groupBy(inOrder, ([, { body }]) => keyOf(body)).values()].flatMap((group) => {
    const [first] = group;
    if (first === undefined) return [];
    const [, finding] = first;
    const { check, doubt } = finding;
    const home = check === undefined ? 'a new check' : `the check "${check}"`;
    return [
      ...group.flatMap(([mutant, difference]) => [lineOf(mutant), ...describeDifference(difference)]),
      detailLine(`  To catch ${group.length > 1 ? 'these' : 'it'}, add this case to ${home}:`),
      // Never shortened, since it is to be pasted.
      `          ${printableJson(caseOf(finding))
        .replace(/(?<=\[)\n *|\n *(?=])/g, '')
        .replace(/\n */g, ' ')},`,
      ...(doubt ? [detailLine(`  ${doubt.text}, so check that the handout covers it.`)] : []),
      '',
    ];
  });
  const rest = survivors.filter((mutant) => !found.has(mutant));
  const note = `  No input was found that tells ${rest.length > 1 ? 'these' : 'it'} from the reference.`;
  return [...groups, ...rest.map(lineOf), ...(rest.length > 0 ? [detailLine(note)] : [])];
}

function describeDifference({ expected, observed }: Finding): string[] {
  if (expected === undefined || observed === undefined) return [];
  const [wanted, got] = [expected, observed].map((text) => shortened(text, MAX_SHOWN_VALUE));
  return [detailLine(`  expected ${wanted}, got ${got}`)];
}

/** Students see the description and the id, so neither says anything of the mutant. */
function caseOf({ body, requirement }: Finding): Case {
  const id = `found-${hashOf([keyOf(body)]).slice(0, 6)}`;
  return { id, description: 'A hidden input', visibility: 'hidden', requirement, ...body };
}
