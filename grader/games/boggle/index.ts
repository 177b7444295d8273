import type { Game } from '../../judge/play';
import { givenLettersPlay, quFacePlay, rolledBoardPlay } from './board-plays';
import { dicePlay } from './dice-play';
import { dictionaryPlay } from './dictionary-play';
import { movesPlay } from './moves-play';
import { neighboursPlay } from './neighbours-play';
import { newGamesPlay } from './new-games-play';
import { transcriptPlay } from './transcript-play';

export const boggle: Game = {
  'rolled-board': rolledBoardPlay,
  'given-letters': givenLettersPlay,
  'new-games': newGamesPlay,
  dice: dicePlay,
  'qu-face': quFacePlay,
  neighbours: neighboursPlay,
  'dictionary-file': dictionaryPlay,
  moves: movesPlay,
  transcript: transcriptPlay,
};
