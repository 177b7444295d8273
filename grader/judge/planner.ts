import type { Assignment, Check } from '../assignment/assignment';
import type { Case, CaseOf } from '../assignment/schemas/suite';
import { deriveSeed, SeededRandom } from '../support/random';
import { invalidAt, suggest } from '../support/validate';
import { keyOf, type Batch, type Origin, type Play, type Plays, type TestInput } from './play';

/** The seed of `check`, and of every public fixed case, so that a student sees what staff see. */
export const PUBLIC_SEED = 'public';

type Played = { play: string; input?: unknown };

export function playNamed(plays: Plays, name: string, { file, pointer }: Origin): Play {
  const play = Object.hasOwn(plays, name) ? plays[name] : undefined;
  if (play !== undefined) return play;
  throw invalidAt(
    file,
    `${pointer}/play`,
    `names the unknown play "${name}"`,
    suggest(name, Object.keys(plays)),
  );
}

export function generateBatch(plays: Plays, each: CaseOf<'generated'>, seed: string, origin: Origin): Batch {
  const play = playNamed(plays, each.play, origin);
  if (play.generate === undefined) {
    throw invalidAt(origin.file, `${origin.pointer}/play`, 'cannot generate cases', 'Use "kind": "game".');
  }
  return play.generate(each.options, each.count, new SeededRandom(seed), {
    ...origin,
    pointer: `${origin.pointer}/options`,
  });
}

/** The inputs and seeds of an assignment's cases. They are the same for the whole class, so each is made once. */
export class Planner {
  private readonly testInputs = new WeakMap<Played, TestInput>();
  private readonly batches = new WeakMap<Case, Batch>();
  private hiddenKeys: Set<string> | undefined;
  private readonly origin: Origin;

  constructor(
    readonly assignment: Assignment,
    private readonly plays: Plays,
    private readonly courseSeed: string,
  ) {
    this.origin = { file: assignment.folders.fixtures, pointer: '' };
  }

  /** Cases of a kind share their seed, so that what one learns of the program can serve the next. */
  seedOf(each: Case): string {
    const isFixedAndPublic =
      each.kind !== 'withheld' && each.kind !== 'generated' && each.visibility === 'public';
    return deriveSeed(isFixedAndPublic ? PUBLIC_SEED : this.courseSeed, 'session');
  }

  testInputOf(played: Played, origin = this.origin): TestInput {
    const testInput =
      this.testInputs.get(played) ??
      playNamed(this.plays, played.play, origin).testInput(played.input, origin);
    this.testInputs.set(played, testInput);
    return testInput;
  }

  batchOf(check: Check, each: CaseOf<'generated'>): Batch {
    const seed = deriveSeed(this.courseSeed, 'inputs', check.id, each.id);
    const batch = this.batches.get(each) ?? generateBatch(this.plays, each, seed, this.origin);
    this.batches.set(each, batch);
    return batch;
  }

  /** Whether showing this input would give away a hidden fixed case. */
  isHidden(testInput: TestInput): boolean {
    this.hiddenKeys ??= this.findHiddenKeys();
    return this.hiddenKeys.has(testInput.key);
  }

  private findHiddenKeys(): Set<string> {
    const cases = this.assignment.checks.flatMap((check) => check.cases);
    const keysOf = (visibility: 'public' | 'hidden'): string[] =>
      cases.flatMap((each) => {
        if (each.kind === 'withheld' || each.visibility !== visibility) return [];
        if (each.kind === 'game') return [this.testInputOf(each).key];
        if (each.kind !== 'calls') return [];
        return each.steps.flatMap((step) =>
          'args' in step && step.args ? [step.args, ...step.args].map(keyOf) : [],
        );
      });
    const shownAnyway = new Set(keysOf('public'));
    return new Set(keysOf('hidden').filter((key) => !shownAnyway.has(key)));
  }
}
