import { wrong, type Failed } from '../../judge/outcome';
import type { PlayContext } from '../../judge/play';
import type { Fault, Request } from '../../languages/protocol';
import type { Session } from '../../languages/runtime';
import { seenIn, type Driver, type PlannedMove, type Seen } from './driver';
import { typedFor } from './moves';
import { dictionaryFile, faultOf, GAME, newGame, PADDING } from './requests';
import type { Staging } from './staging';
import { textIn } from './survey';

const MENU = /\(s\)elect, [^\n]*?\(e\)nd: /;
const ASK_POSITION = 'row / column [r c]: ';
const REFUSAL = /^Invalid selection!.*\r?\n/;

/** The methods of Game that the controller calls. */
const CALLED = [
  'isValidSelection',
  'addToSelected',
  'removeFromSelected',
  'getSelectedTiles',
  'clearSelected',
  'testSelected',
];

function typing(input: string[]): Request {
  const args = [{ tag: 'target', target: GAME } as const];
  return { op: 'converse', className: 'BoggleText', method: 'play', args, input: [...input, 'e'] };
}

/** Why the controller does not compile against this Game, unless that is only a name, which has its own check. */
export async function controllerFailure(context: PlayContext): Promise<Failed | undefined> {
  const { subject } = context;
  const game = subject.classOf('Game');
  const failure = (observed: string, location = game?.location): Failed => {
    const evidence = { steps: [], expected: 'the provided controller to compile', observed, location };
    return wrong(evidence, { symptoms: ['controller-broken'] });
  };
  const constructors = game?.members.filter(({ kind }) => kind === 'constructor') ?? [];
  if (constructors.length > 0 && constructors.every(({ requiredParameters }) => requiredParameters > 0)) {
    return failure('a call of new Game() that fits no constructor', constructors[0]?.location);
  }
  for (const name of CALLED) {
    const member = subject.memberOf('Game', name);
    if (member === undefined) return failure(`a call of ${name} that fits no method of Game`);
    if (member.visibility === 'private')
      return failure(`a call of ${name}, which is private`, member.location);
  }
  if (game?.name !== 'Game' || CALLED.some((name) => subject.memberOf('Game', name)?.name !== name))
    return undefined;

  const session = await context.open({ files: dictionaryFile(PADDING) });
  const [made, played] = await session.run([newGame(), typing([])]);
  const fault = faultOf(made) ? undefined : faultOf(played);
  return fault && couldNotStart(fault) ? failure(fault.message) : undefined;
}

/**
 * Types moves into the provided controller and reads each state from what it writes. The controller is started
 * anew on the same game for each move, so that play can go on after an exception or a difference. A move that it
 * cannot make, because Game has other names for things, is made by `direct`.
 */
export function consoleDriver(session: Session, staging: Staging, direct: Driver): Driver {
  const type = async (planned: PlannedMove): Promise<Seen[]> => {
    const [answer] = await session.run([typing(typedFor(planned.move))]);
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
