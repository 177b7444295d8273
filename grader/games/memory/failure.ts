import { faulted, wrong, type Failed } from '../../judge/outcome';
import type { Fault } from '../../languages/protocol';
import { cellAt, nameOf } from './cells';
import { canvasPicture, colourName } from './screen/picture';
import { faultOf, type Click, type Recording } from './screen/recording';
import type { Survey } from './screen/survey';
import { inWindow } from './screen/view';

export const NEW_GAME = 'Start a new game';

const MAX_SHOWN_OUTPUT = 2000;

export interface Complaint extends Pick<Failed, 'credit' | 'symptoms'> {
  expected: string;
  observed: string;
}

/** The clicks that led to a wrong picture. The recording may run on past them. */
export interface Scene {
  survey: Survey;
  recording: Recording;
  clicks: readonly Click[];
}

export function neverOpened(fault: Fault): Failed {
  return faulted(fault, { steps: [NEW_GAME], expected: 'a window that is ready for the first click' });
}

/** A failure with the clicks, the picture after the last of them, and the exception behind it if there was one. */
export function failedAt({ survey, recording, clicks }: Scene, complaint: Complaint): Failed {
  const { expected, observed, ...extras } = complaint;
  const seen = recording.reactions.slice(0, clicks.length).at(-1) ?? recording.start;
  const shown = {
    steps: stepsOf(clicks, survey),
    expected,
    // The engine would show the last session's output, but this recording may be an earlier, remembered one.
    ...(recording.output.trim() !== '' && { output: recording.output.slice(0, MAX_SHOWN_OUTPUT) }),
    ...(seen && { picture: canvasPicture(seen.settled, clicks, survey) }),
  };
  const fault = faultOf(recording, clicks.length);
  if (fault === undefined) return wrong({ ...shown, observed }, extras);
  const failure = faulted(fault, shown);
  if (fault.verdict === 'early-exit') return { ...failure, symptoms: ['ends-early'] };
  if (fault.verdict !== 'exception') return failure;
  return {
    ...failure,
    ...extras,
    evidence: { ...failure.evidence, observed: `${observed}, after ${fault.message}` },
  };
}

export function stepsOf(clicks: readonly Click[], survey: Survey): string[] {
  return [NEW_GAME, ...clicks.map((click, index) => describeClick(click, index, survey))];
}

/** Such as "the red card in row 0, column 2". */
export function cardName(cell: number, { cards }: Survey): string {
  const card = cards[cell];
  return `the ${card ? `${colourName(card.colour)} ` : ''}card in ${nameOf(cell)}`;
}

function describeClick(click: Click, index: number, survey: Survey): string {
  const target = index < survey.opening.length ? 'to begin' : `on ${cardName(cellAt(click), survey)}`;
  const { x, y } = inWindow(click, survey.view);
  return `Click at (${x}, ${y}), ${target}${click.hurried === true ? ', and do not wait' : ''}`;
}
