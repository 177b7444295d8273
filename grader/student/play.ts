import fs from 'node:fs';
import path from 'node:path';
import { isSource } from '../intake/files/file-kinds';
import { compileRequest } from '../judge/program-builder';
import type { Game, GameCode } from '../languages/game';
import type { RawFile } from '../model/source';
import { movedUnder, readFileSet, writeFileSet, type FileSet } from '../support/file-set';
import { readWork, type ReadyWork } from './read-work';
import { dataFilesFor } from './data-files';

export function gameAt(given: Omit<Game, 'read'>): Game {
  const game: Game = {
    ...given,
    async read() {
      const work = await readWork(given.path, given.assignment);
      return work.kind === 'ready' ? codeOf(game, work) : work;
    },
  };
  return game;
}

export function codeOf(game: Game, work: ReadyWork): GameCode {
  return {
    kind: 'ready',
    ...compileRequest(game.assignment, work.sources),
    data: dataFilesOf(work),
    stock: (folder) => stockWorkingFolder(game, work, folder),
  };
}

function dataFilesOf({ files }: ReadyWork): RawFile[] {
  return files.filter(({ path: name, bytes }) => bytes.length > 0 && !isSource(name));
}

/**
 * Stocks `folder`, which holds the built code, with what a game reads. Gives the folder to run in: that one, or
 * the player's own if it is complete.
 */
function stockWorkingFolder(game: Game, work: ReadyWork, folder: string): string {
  const { manifest, folders } = game.assignment;
  const isFolder = fs.statSync(game.path).isDirectory();
  const owners = [path.join(folders.template, work.language), ...(isFolder ? [game.path] : [])];
  const files: FileSet = new Map([
    ...dataFilesOf(work).flatMap((file) => placesFor(file.path).map((name) => [name, file.bytes] as const)),
    ...owners.flatMap((owner) => [...picturesOf(owner)]),
    ...dataFilesFor(game.assignment),
  ]);
  writeFileSet(folder, new Map([...files].filter(([name]) => !fs.existsSync(path.join(folder, name)))));

  const needed = manifest.data?.map(({ name }) => name) ?? ['package.json'];
  const isComplete = isFolder && needed.every((name) => fs.existsSync(path.join(game.path, name)));
  return game.trust === 'own' && isComplete ? game.path : folder;
}

/** Grading finds a file by its name, so it lies under every ending of its path, and beside the code. */
function placesFor(handedIn: string): string[] {
  const parts = handedIn.split(/[/\\]/).filter((part) => !/^\.*$/.test(part));
  return [...parts.map((_, index) => parts.slice(index).join('/')), `src/${parts.at(-1)}`];
}

/** A link is not followed, as it could bring any folder within the game's reach. */
function picturesOf(owner: string): FileSet {
  const folder = path.join(owner, 'image');
  const isPlain = fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === true;
  return movedUnder('image', isPlain ? readFileSet(folder) : new Map<string, Uint8Array>());
}
