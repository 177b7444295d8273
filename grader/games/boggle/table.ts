import { faulted, type Failed } from '../../judge/outcome';
import type { PlayContext } from '../../judge/play';
import type { Session } from '../../languages/runtime';
import { consoleDriver } from './console-driver';
import { directDriver, seenIn, type Driver, type PlannedMove, type Seen } from './driver';
import { bare, sameLetters, spell, type Cell } from './grid';
import { CLEAR, selecting, type Move } from './moves';
import { readPrintedBoard } from './printed-board';
import { call, dictionaryFile, faultOf, newGame, PADDING } from './requests';
import { maySelect, START, statesAfter, type State } from './rules';
import type { Staging } from './staging';
import { showOpening } from './steps';
import { textIn } from './survey';

/** One move, what the rules allow after it, and what the student's game showed. */
export interface Turn {
  move: Move;
  /** The turns before it. */
  history: readonly Turn[];
  before: State;
  allowed: readonly State[];
  /** The allowed state that the game chose, or else the first. */
  after: State;
  seenBefore: Seen;
  seen: Seen;
}

export interface TableOptions {
  /** Whether moves are typed into the controller. */
  typed?: boolean;
  /** The dictionary's lines, where they are not the staged words with padding. */
  lines?: readonly string[];
  /** The only path to the dictionary. Without one, it answers to any name. */
  onlyAt?: string;
}

/** A student's game in play, followed move by move by the rule model. */
export class Table {
  readonly kind = 'table';

  private constructor(
    readonly session: Session,
    private readonly staging: Staging,
    private readonly drive: Driver,
    private readonly typed: boolean,
    public latest: Seen,
  ) {}

  static async open(
    staging: Staging,
    context: PlayContext,
    options: TableOptions = {},
  ): Promise<Table | Failed> {
    const { rolled, letters, words } = staging;
    // A game that spells Qu as Q pays for that in one check, and may find its words in the others.
    const lines = options.lines ?? [...PADDING, ...words, ...words.map((word) => word.replace('qu', 'q'))];
    const session = await context.open({
      files: dictionaryFile(lines, options.onlyAt),
      ...(rolled && { seed: rolled.seed }),
    });
    const [made, shown] = await session.run([newGame(rolled ? undefined : letters), call('toString')]);
    const shownSteps = { steps: [showOpening(staging)], expected: 'a new game' };
    const fault = faultOf(made);
    if (fault) return faulted(fault, shownSteps);

    const printed = rolled?.printed && readPrintedBoard(textIn(shown));
    if (rolled?.printed && printed && !sameLetters(printed, rolled.printed)) {
      const message = 'another board on the same seed, from a source of chance that the grader cannot repeat';
      return faulted({ kind: 'fault', verdict: 'unsupported', message }, shownSteps);
    }
    const direct = directDriver(session, staging, context);
    const typed = options.typed === true;
    const drive = typed ? consoleDriver(session, staging, direct) : direct;
    return new Table(session, staging, drive, typed, seenIn(faultOf(shown) ?? textIn(shown), staging));
  }

  /** Plays no further ahead than the next move after which the caller may want to `restore`. */
  async *turns(moves: readonly Move[]): AsyncGenerator<Turn> {
    const history: Turn[] = [];
    let before = START;
    while (history.length < moves.length) {
      const batch = this.plan(before, moves.slice(history.length));
      const seenAll = await this.drive(batch);
      for (const [index, { move }] of batch.entries()) {
        const [seenBefore, seen = this.latest] = [this.latest, seenAll[index]];
        const allowed = statesAfter(this.staging, before, move);
        const after = allowed.find((state) => this.shows(seen, state.selection)) ?? allowed[0];
        const turn = { move, history: [...history], before, allowed, after, seenBefore, seen };
        history.push(turn);
        [before, this.latest] = [after, seen];
        yield turn;
      }
    }
  }

  /** Brings the game's selection back in step with the model's, and says whether that worked. */
  async restore(selection: readonly Cell[]): Promise<boolean> {
    const moves = [CLEAR, ...selecting(selection)].map((move) => ({ move, adds: move.kind === 'select' }));
    this.latest = (await this.drive(moves)).at(-1) ?? this.latest;
    return this.shows(this.latest, selection);
  }

  private shows(seen: Seen, selection: readonly Cell[]): boolean {
    return seen.selection === bare(spell(this.staging.letters, selection));
  }

  private plan(start: State, moves: readonly Move[]): PlannedMove[] {
    const batch: PlannedMove[] = [];
    let state = start;
    for (const move of moves) {
      batch.push({ move, adds: move.kind === 'select' && maySelect(state, move.cell) });
      const allowed = statesAfter(this.staging, state, move);
      if (this.typed || allowed.length > 1 || move.kind === 'test') break;
      [state] = allowed;
    }
    return batch;
  }
}
