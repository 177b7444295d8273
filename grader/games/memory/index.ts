import type { Game } from '../../checks/play';

export const memory: Game = {};
