import type { Fault } from '../../runtimes/protocol';
import type { Session } from '../../runtimes/runtime';
import { seenIn, type Driver, type PlannedMove, type Seen } from './driver';
import { typedFor } from './moves';
import { faultOf, GAME } from './requests';
import type { Staging } from './staging';
import { textIn } from './survey';

const MENU = /\(s\)elect, [^\n]*?\(e\)nd: /;
const ASK_POSITION = 'row / column [r c]: ';
const REFUSAL = /^Invalid selection!.*\r?\n/;

/**
 * Types moves into the provided controller and reads each state from what it writes. The controller is started
 * anew on the same game for each move, so that play can go on after an exception or a difference. A move that it
 * cannot make, because it does not compile against this Game, is made by `direct`.
 */
export function consoleDriver(session: Session, staging: Staging, direct: Driver): Driver {
  const type = async (planned: PlannedMove): Promise<Seen[]> => {
    const input = [...typedFor(planned.move), 'e'];
    const args = [{ tag: 'target', target: GAME } as const];
    const [answer] = await session.run([
      { op: 'converse', className: 'BoggleText', method: 'play', args, input },
    ]);
    const fault = faultOf(answer);
    if (fault === undefined) return [readReply(planned, textIn(answer), staging)];
    return couldNotStart(fault) ? direct([planned]) : [{ ...seenIn(fault, staging), fault }];
  };
  return async (moves) => {
    const seen: Seen[] = [];
    for (const planned of moves) seen.push(...(await type(planned)));
    return seen;
  };
}

function couldNotStart({ verdict }: Fault): boolean {
  return verdict === 'compile-error' || verdict === 'missing-member';
}

function readReply({ move }: PlannedMove, written: string, staging: Staging): Seen {
  const reply = (written.split(MENU)[1] ?? '').replace(ASK_POSITION, '');
  const state = move.kind === 'list' ? reply.slice(reply.indexOf('\n') + 1) : reply.replace(REFUSAL, '');
  const validity = move.kind === 'select' ? !REFUSAL.test(reply) : undefined;
  return { ...seenIn(state.trimEnd(), staging), validity };
}
