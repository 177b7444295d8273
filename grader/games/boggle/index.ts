import type { Game } from '../../checks/play';

export const boggle: Game = {};
