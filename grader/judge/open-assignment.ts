import { generateBatch, playNamed, PUBLIC_SEED } from './planner';
import type { Game } from './play';
import { GAMES } from '../games';
import type { Assignment } from '../assignment/assignment';
import { loadAssignment } from '../assignment/load';
import { MANIFEST_FILE } from '../assignment/locate';
import type { PlayValidator } from '../assignment/read-suites';
import type { Manifest } from '../assignment/schemas/manifest';
import { invalidAt, suggest } from '../support/validate';

/** Loads an assignment and validates all of it, the inputs of its plays included. */
export function openAssignment(idOrPath: string): Assignment {
  return loadAssignment(idOrPath, validatePlay);
}

export function gameOf({ game: name }: Manifest): Game {
  const game = name === undefined ? {} : GAMES.get(name);
  if (game !== undefined) return game;
  throw invalidAt(
    MANIFEST_FILE,
    '/game',
    `names the unknown game "${name}"`,
    suggest(name ?? '', [...GAMES.keys()]),
  );
}

const validatePlay: PlayValidator = (manifest, item, file, pointer) => {
  if (item.kind === 'generated')
    generateBatch(gameOf(manifest), { ...item, count: 1 }, PUBLIC_SEED, { file, pointer });
  if (item.kind === 'game') {
    playNamed(gameOf(manifest), item.play, { file, pointer }).testInput(item.input, {
      file,
      pointer: `${pointer}/input`,
    });
  }
};
