import type { PlayContext } from '../../../judge/play';
import type { Snapshot } from '../../../languages/protocol';
import type { Deal } from '../board/deal';
import { at, middleOf } from '../cells';
import type { Scene } from '../failure';
import { canBeSeen, stateOf, type CardState } from '../screen/card-state';
import { record, type Click, type Reaction, type Recording } from '../screen/recording';
import type { Survey } from '../screen/survey';
import { habitsOf, type Habits } from './habits';
import { partnerOf } from './moves';
import { cellsFor, seatingOf, type Seating } from './seating';

/** A deal, with all that it takes to play written games on it. */
export interface Table {
  survey: Survey;
  seating: Seating;
  habits: Habits;
  /** Undefined for a card that looks the same face up as face down. */
  stateOf(cell: number, picture: Snapshot): CardState | undefined;
}

export interface Move {
  /** As written, such as "a1". */
  card: string;
  cell: number;
  reaction: Reaction;
}

export interface PlayedGame {
  table: Table;
  /** How many of the written moves the deal has cards for. */
  planned: number;
  /** Fewer than were planned if the program stopped. */
  moves: Move[];
  recording: Recording;
  sceneAt(move: number): Scene;
}

export async function tableOf(context: PlayContext, deal: Deal): Promise<Table> {
  const { survey } = deal;
  const habits = await habitsOf(context, deal);
  return {
    survey,
    habits,
    seating: seatingOf(deal, (card) => canBeSeen(card, habits.cover)),
    stateOf: (cell, picture) => {
      const card = survey.cards[cell];
      return card && canBeSeen(card, habits.cover) ? stateOf(card, picture, survey, habits.cover) : undefined;
    },
  };
}

/** Plays a written game. There is no wait after the move numbered `hurryAfter`. */
export async function playGame(
  context: PlayContext,
  table: Table,
  written: readonly string[],
  hurryAfter?: number,
): Promise<PlayedGame> {
  const { survey, seating, habits } = table;
  const cells = cellsFor(written, seating);
  const clicks: Click[] = [...survey.opening];
  const clicksMade = cells.map((cell, index) => {
    if (index > 0 && index % 2 === 0) {
      const lastTurn = at(written, index - 2) === partnerOf(at(written, index - 1)) ? 'match' : 'miss';
      if (habits.swallowsClickAfter[lastTurn]) clicks.push(middleOf(cell));
    }
    return clicks.push({ ...middleOf(cell), hurried: index === hurryAfter });
  });

  const recording = await record(context, survey, clicks);
  const moves = cells.flatMap((cell, index) => {
    const reaction = recording.reactions[at(clicksMade, index) - 1];
    return reaction ? { card: at(written, index), cell, reaction } : [];
  });
  const sceneAt = (move: number): Scene => ({ survey, recording, clicks: clicks.slice(0, clicksMade[move]) });
  return { table, planned: cells.length, moves, recording, sceneAt };
}
