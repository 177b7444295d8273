import type { Game } from '../judge/play';
import { boggle } from './boggle';
import { memory } from './memory';
import { twentyFour } from './twenty-four';

export const GAMES: ReadonlyMap<string, Game> = new Map([
  ['twenty-four', twentyFour],
  ['memory', memory],
  ['boggle', boggle],
]);
