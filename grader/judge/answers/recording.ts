// What the recording of calls and of programs share.
import type { PlainQuestion } from '../../assignment/questions';
import type { Question } from '../../assignment/schemas/steps';
import type { ExpectedText, LooseText } from '../../assignment/schemas/text';
import type { Fault } from '../../languages/protocol';
import type { ShownBy } from '../cases/reveal';
import type { PlayContext } from '../play';

/** Why the reference gives no answer that a student could be held to. The cause reads on from "the reference". */
export class Unanswerable extends Error {
  constructor(
    cause: string,
    readonly fix = 'Mend the reference, or keep such input out of the case.',
    /** How the reference ended, where it gave no answer at all. */
    readonly verdict?: Fault['verdict'],
  ) {
    super(cause);
  }
}

/** How much the reference needs is then unknown, and a slow machine must not cost a student the higher limit. */
export class TooSlow extends Unanswerable {}

export interface Recorder {
  context: PlayContext;
  limits: PlainQuestion['limits'];
  shownBy: ShownBy;
  /** Whether a student's code could know the type by this name. */
  isKnown: (type: string) => boolean;
}

export interface Recording {
  script: PlainQuestion;
  /** The most that one request of the reference took. */
  needs: { steps: number; outputCharacters: number };
}

export type Written<Kind extends Question['kind']> = Extract<Question, { kind: Kind }>;

export function failureOf({ verdict, message, location }: Fault): Unanswerable {
  const cause = `gives ${message}${location ? ` at ${location.file}:${location.line}` : ''}`;
  if (verdict !== 'time-limit') return new Unanswerable(cause, undefined, verdict);
  return new TooSlow(
    cause,
    'Mend the reference, give it a smaller input, or grade on a less busy machine.',
    verdict,
  );
}

export function expectedText(text: string, options: LooseText): ExpectedText {
  if (Object.values(options).every((option) => option === undefined)) return text;
  // A student's own words may stand between the reference's lines.
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return { ...options, text: options.compare === 'contains' ? lines : text };
}
