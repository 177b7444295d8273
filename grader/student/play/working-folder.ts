import fs from 'node:fs';
import path from 'node:path';
import { isSource } from '../../intake/files/file-kinds';
import type { RawFile } from '../../model/source';
import { movedUnder, readFileSet, writeFileSet, type FileSet } from '../file-set';
import type { ReadyWork } from '../read-work';
import { englishWords } from '../word-list';
import type { Game } from './game';

/** The data files and pictures that grading can read. */
export function dataFilesOf({ files }: ReadyWork): RawFile[] {
  return files.filter(({ path: name, bytes }) => bytes.length > 0 && !isSource(name));
}

/**
 * Stocks `folder`, which holds the built code, with what a game reads. Gives the folder to run in: that one, or
 * the player's own if it is complete.
 */
export function stockWorkingFolder(game: Game, work: ReadyWork, folder: string): string {
  const { manifest, folders } = game.assignment;
  const isFolder = fs.statSync(game.path).isDirectory();
  const owners = [path.join(folders.template, work.language), ...(isFolder ? [game.path] : [])];
  const files: FileSet = new Map([
    ...dataFilesOf(work).flatMap((file) => placesFor(file.path).map((name) => [name, file.bytes] as const)),
    ...owners.flatMap((owner) => [...picturesOf(owner)]),
  ]);
  if (manifest.wordList !== undefined) files.set(manifest.wordList, englishWords());
  writeFileSet(folder, new Map([...files].filter(([name]) => !fs.existsSync(path.join(folder, name)))));

  const isComplete = isFolder && fs.existsSync(path.join(game.path, manifest.wordList ?? 'package.json'));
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
