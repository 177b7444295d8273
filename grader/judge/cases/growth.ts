import { sizesOf } from '../../assignment/growth';
import type { ScriptOf } from '../../assignment/schemas/steps';
import type { CaseOf } from '../../assignment/schemas/suite';
import type { Location } from '../../model/source';
import type { Binding } from '../binding/binding';
import { PASSED, skipped, wrong, type Outcome } from '../outcome';
import type { PlayContext } from '../play';
import { judgeCalls, runCalls } from './calls';

/** Steps for each call, at the three sizes. */
type Work = readonly [tiny: number, small: number, large: number];

/** How much faster than the reference's the work may grow. A logarithm's factor is about 2, and a square root's 8. */
const SLACK = 3;
/** Less than this is luck, such as finding an item at the first try. */
const NOISE = 20;

/** The most steps for each call at the large size. What a call costs at any size is left out of the growth. */
export function allowedWork(
  [tiny, small]: readonly [number, number, ...number[]],
  reference: Work,
  sizes: ReturnType<typeof sizesOf>,
): number {
  const beyond = (work: number, base: number): number => Math.max(work - base, NOISE);
  const [base, ...others] = reference;
  const growth = beyond(others[1], base) / beyond(others[0], base);
  const grown = tiny + beyond(small, tiny) * Math.max(growth, 1) * SLACK;
  // A reference that halves its input may be lucky, or too cheap for its growth to show.
  const halving =
    tiny + (small - tiny) * (Math.log(sizes[2] / sizes[0]) / Math.log(sizes[1] / sizes[0])) * SLACK;
  // Work that is near the reference's is never too much, however little the small input took.
  return Math.ceil(Math.max(grown, halving, tiny + beyond(others[1], base) * SLACK));
}

/** The steps that each of a script's last `calls` takes, on average. Undefined where nothing counts them. */
export async function workIn(
  script: ScriptOf<'calls'>,
  calls: number,
  context: PlayContext,
): Promise<number | 'endless' | undefined> {
  const performed = await runCalls(script, context, { countSteps: true, shownBy: () => undefined });
  if (performed.some(({ answer }) => answer.kind === 'fault' && answer.verdict === 'step-limit'))
    return 'endless';
  const counts = performed.slice(-calls).flatMap(({ answer }) => answer.steps ?? []);
  return counts.length < calls ? undefined : Math.ceil(counts.reduce((sum, each) => sum + each, 0) / calls);
}

/** `scripts` are the case's steps at each size, with what the reference took. */
export async function judgeGrowth(
  each: CaseOf<'growth'>,
  scripts: readonly ScriptOf<'calls'>[],
  context: PlayContext,
  binding: Binding,
): Promise<Outcome> {
  const [own, theirs]: [number[], number[]] = [[], []];
  for (const [index, script] of scripts.entries()) {
    const { calls = 1, steps = 0 } = script.work ?? {};
    const work = await workIn(script, calls, context);
    // What is right on small inputs and runs out of steps on the large one is slow, and not stuck.
    const isCutShort = work === 'endless' && index === scripts.length - 1;
    const outcome = isCutShort ? PASSED : await judgeCalls(script, context);
    if (outcome.kind !== 'passed') return outcome;
    if (work === undefined)
      return skipped('Steps are counted only in the sandbox, so run check for this one.');
    own.push(work === 'endless' ? Infinity : work);
    theirs.push(steps);
  }

  const [[tiny = 0, small = 0, large = 0], [first = 0, second = 0, third = 0]] = [own, theirs];
  const allowed = allowedWork([tiny, small], [first, second, third], sizesOf(each));
  if (large <= allowed) return PASSED;
  const [, few, many] = sizesOf(each).map(shown);
  const last = scripts.at(-1)?.steps.at(-1);
  const callee = last?.do === 'new' ? `new ${last.class}` : last?.do === 'read' ? last.field : last?.method;
  const location = locationOfLast(scripts.at(-1)?.steps ?? [], binding);
  return wrong({
    ...(location && { location }),
    steps: [`${callee} with ${few} items, which takes ${shown(small)} steps`, `${callee} with ${many} items`],
    expected: `at most ${shown(allowed)} steps`,
    observed: `${large === Infinity ? 'too many to finish' : shown(large)}, so the work grows too fast with the size`,
  });
}

/** Where the method that the last step calls is written. */
function locationOfLast(steps: ScriptOf<'calls'>['steps'], binding: Binding): Location | undefined {
  const last = steps.at(-1);
  if (last === undefined || last.do === 'read') return undefined;
  if (last.do === 'new') return binding.classOf(last.class)?.location;
  const owner =
    last.do === 'static'
      ? last
      : steps.findLast((step) => (last.on === undefined ? step.do === 'new' : step.as === last.on));
  return owner && 'class' in owner ? binding.memberOf(owner.class, last.method)?.location : undefined;
}

function shown(count: number): string {
  return count.toLocaleString('en');
}
