import type { Game } from '../../checks/play';

export const twentyFour: Game = {};
