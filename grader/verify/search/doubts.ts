import type { PlainQuestion } from '../../assignment/questions';
import type { Question } from '../../assignment/schemas/steps';
import { keyOf } from '../../judge/play';
import type { Turn } from '../../languages/protocol';
import { typedIn, valuesIn } from './changes';

/** A sign that the handout may not allow an input. The search prefers one of less weight. */
export interface Doubt {
  weight: number;
  text: string;
}

const SIZES: [departure: string, of: (question: Question) => unknown][] = [
  ['has another number of lines', (question) => typedIn(question).length],
  [
    'has another number of arguments',
    (question) => question.kind === 'program' && (question.args?.length ?? 0),
  ],
];

/** Finds where an input departs from what all the author's own have in common. */
export function departuresFrom(own: readonly Question[]): (question: Question) => Doubt | undefined {
  const hasNegative = (question: Question): boolean => valuesIn(question).numbers.some((each) => each < 0);
  const programs = own.filter(({ kind }) => kind === 'program');
  const departures = SIZES.flatMap(([text, of]) => {
    const [usual, ...others] = programs.map(of);
    const isIn = (question: Question): boolean => question.kind === 'program' && of(question) !== usual;
    return others.length > 0 && others.every((each) => each === usual) ? [{ text, isIn }] : [];
  });
  if (own.length > 0 && !own.some(hasNegative))
    departures.push({ text: 'has a negative number', isIn: hasNegative });
  return (question) => {
    const broken = departures.find(({ isIn }) => isIn(question));
    return broken && { weight: 1, text: `Unlike your cases, it ${broken.text}` };
  };
}

/** Whether the reference's own answer looks like a failure. */
export function troubleIn(script: PlainQuestion): Doubt | undefined {
  const expected = script.kind === 'program' ? [script.expect] : script.steps.map(({ expect }) => expect);
  // What other languages crash on, JavaScript prints.
  const nonsense = /NaN|Infinity|\bundefined\b/.exec(keyOf(expected));
  if (nonsense) return { weight: 3, text: `The reference gives ${nonsense[0]} for it` };
  if (expected.some((each) => each?.throws)) return { weight: 2, text: 'The reference throws on it' };
  const exit = script.kind === 'program' ? script.expect.exit : 0;
  return exit ? { weight: 2, text: `The reference exits with ${exit} on it` } : undefined;
}

/** Whether the typed lines and the reference's questions come out even. Right solutions differ where they do not. */
export function unevennessIn(question: Question, dialogue: readonly Turn[]): Doubt | undefined {
  const read = dialogue.filter(({ stream }) => stream === 'in');
  if (read.at(-1)?.text === '') return { weight: 2, text: 'The reference reads past the end of it' };
  const unread = typedIn(question).slice(read.length);
  return unread.join('').trim() === ''
    ? undefined
    : { weight: 1, text: 'The reference leaves some of it unread' };
}
