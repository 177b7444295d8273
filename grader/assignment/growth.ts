import { SeededRandom } from '../support/random';
import { validated } from '../support/validate';
import { partsOf } from './data';
import type { References } from './references';
import type { Data } from './schemas/any';
import { WrittenStep } from './schemas/steps';
import type { CaseOf } from './schemas/suite';

const USUAL_SIZE = 4096;
/** How many times larger the large input is than the small. Work of another order is then far from any constant factor. */
const SPREAD = 64;
const TINY = 2;
const LISTS = ['$ascending', '$descending', '$shuffled'];
const SHARE = /^\$n(?:\/([1-9]\d*))?$/;

/** The first size shows what a call costs whatever its input. */
export function sizesOf({ size = USUAL_SIZE }: Pick<CaseOf<'growth'>, 'size'>): [number, number, number] {
  return [TINY, Math.round(size / SPREAD), size];
}

/** The steps with a size in the place of each "$n", and a list of that size in the place of each word for one. */
export function stepsAt(steps: readonly Data[], size: number, file = '', at = ''): WrittenStep[] {
  return steps.map((step, index) => validated(WrittenStep, sized(step, size), file, `${at}/steps/${index}`));
}

/** Refuses a misspelt word, which would be passed as text, and steps that are the same at every size. */
export function checkSized({ steps }: CaseOf<'growth'>, references: References, at: string): void {
  const words = partsOf(steps, `${at}/steps`).flatMap(({ meaning, pointer }) =>
    meaning.kind === 'plain' && /^\$[a-z]/i.test(String(meaning.value))
      ? { word: String(meaning.value), pointer }
      : [],
  );
  for (const { word, pointer } of words)
    if (!SHARE.test(word)) references.known(pointer, word, ['$n', '$n/3', ...LISTS], 'word');
  if (JSON.stringify(sized(steps, TINY)) === JSON.stringify(sized(steps, SPREAD)))
    references.refuse(
      `${at}/steps`,
      'has nothing that grows',
      'Put "$n" or "$ascending" in "args" or "times".',
    );
}

function sized(data: Data, size: number): Data {
  if (Array.isArray(data)) return data.map((item) => sized(item, size));
  if (typeof data === 'object' && data !== null)
    return Object.fromEntries(Object.entries(data).map(([key, part]) => [key, sized(part, size)]));
  if (typeof data !== 'string') return data;
  const share = SHARE.exec(data);
  if (share) return Math.ceil(size / Number(share[1] ?? 1));
  if (!LISTS.includes(data)) return data;
  const ascending = Array.from({ length: size }, (_, index) => index + 1);
  if (data === '$shuffled') return new SeededRandom('growth').shuffled(ascending);
  return data === '$descending' ? ascending.reverse() : ascending;
}
