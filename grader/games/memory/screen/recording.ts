import type { PlayContext } from '../../../judge/play';
import type { Answer, Fault, Request, Snapshot } from '../../../languages/protocol';
import type { Point } from '../cells';
import { inWindow, viewer, type View } from './view';

/** Long enough for any timer that a player would sit through. */
export const WAIT_MILLISECONDS = 5000;

export const GAME = 'game';
const WAIT: readonly Request[] = [{ op: 'advance', milliseconds: WAIT_MILLISECONDS }, { op: 'snapshot' }];

/** Which game to start, and how to look at it. */
export interface Setup {
  seed: string;
  view: View;
}

export interface Click extends Point {
  /** The next click follows at once, with no time for a timer to run. */
  hurried?: boolean;
}

/** What a player sees after one click. */
export interface Reaction {
  click: Click;
  /** Every picture from the click to the end of the wait, in order. */
  frames: Snapshot[];
  settled: Snapshot;
  /** What the code wrote on the window. */
  texts: string[];
  /** A real window reports an exception and carries on, so one does not end the game. */
  exception: Fault | undefined;
}

export interface Recording {
  /** The window before any click. Without it, `stopped` says why the game never opened. */
  start: Reaction | undefined;
  /** One for each click, up to the one that stopped the program. */
  reactions: Reaction[];
  stopped: Fault | undefined;
  /** What the code has printed. */
  output: string;
}

export function startRequests({ withoutText = false, zoomOut = 1 }: View): Request[] {
  return [
    { op: 'construct', className: 'Memory', args: [], as: GAME },
    { op: 'show', target: GAME, withoutText, zoomOut },
  ];
}

/** Opens a new game and makes the clicks, waiting after each. */
export async function record(
  context: PlayContext,
  { seed, view }: Setup,
  clicks: readonly Click[],
): Promise<Recording> {
  const turns = clicks.map((click) => ({ click, requests: requestsFor(click, view) }));
  const starting = [...startRequests(view), ...WAIT];
  const see = viewer(view);
  const session = await context.open({ seed });
  const answers = await session.run([...starting, ...turns.flatMap(({ requests }) => requests)]);
  const output = session.output();

  const opening = answers.splice(0, starting.length);
  const start = opening[0]?.kind === 'fault' ? opening[0] : reactionTo({ x: 0, y: 0 }, opening, see);
  if ('kind' in start) return { start: undefined, reactions: [], stopped: start, output };

  const reactions: Reaction[] = [];
  for (const { click, requests } of turns) {
    const reaction = reactionTo(click, answers.splice(0, requests.length), see);
    if ('kind' in reaction) return { start, reactions, stopped: reaction, output };
    reactions.push(reaction);
  }
  return { start, reactions, stopped: undefined, output };
}

/** The likeliest cause of a wrong picture: the latest exception, else whatever stopped the program. */
export function faultOf({ start, reactions, stopped }: Recording, clicks = Infinity): Fault | undefined {
  if (clicks > reactions.length && stopped !== undefined) return stopped;
  return [start, ...reactions.slice(0, clicks)].findLast((reaction) => reaction?.exception)?.exception;
}

function requestsFor(click: Click, view: View): Request[] {
  return [
    { op: 'click', ...inWindow(click, view) },
    { op: 'snapshot' },
    ...(click.hurried === true ? [] : WAIT),
  ];
}

function reactionTo(
  click: Click,
  answers: readonly Answer[],
  see: (snapshot: Snapshot) => Snapshot,
): Reaction | Fault {
  const faults = answers.filter((answer) => answer.kind === 'fault');
  const last = answers.at(-1);
  const ending = faults.find(({ verdict }) => verdict !== 'exception');
  if (ending !== undefined) return ending;
  if (last?.kind !== 'snapshot') {
    if (faults[0] === undefined) throw new Error('A snapshot has no answer.');
    return faults[0];
  }
  const frames = answers.flatMap((answer) => {
    if (answer.kind === 'fault') return [];
    return answer.kind === 'snapshot' ? [answer.snapshot] : (answer.pauses ?? []);
  });
  const texts = answers.flatMap((answer) => (answer.kind === 'value' ? (answer.texts ?? []) : []));
  return { click, frames: frames.map(see), settled: see(last.snapshot), texts, exception: faults[0] };
}
