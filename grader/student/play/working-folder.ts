import fs from 'node:fs';
import path from 'node:path';
import { movedUnder, readFileSet, writeFileSet } from '../file-set';
import { englishWords } from '../word-list';
import type { Game } from './game';
import type { Language } from '../../model/language';

/** Where a game runs: the student's own folder if it has the dictionary, or else a stocked scratch folder. */
export function workingFolderFor(game: Game, language: Language, scratch: string): string {
  const { wordList } = game.assignment.manifest;
  const isFolder = fs.statSync(game.path).isDirectory();
  if (isFolder && fs.existsSync(path.join(game.path, wordList ?? 'package.json'))) return game.path;

  const folder = path.join(scratch, 'work');
  const owners = [path.join(game.assignment.folders.template, language), ...(isFolder ? [game.path] : [])];
  const files = new Map(
    owners.flatMap((owner) => [...movedUnder('image', readFileSet(path.join(owner, 'image')))]),
  );
  if (wordList !== undefined) files.set(wordList, englishWords());
  fs.mkdirSync(folder);
  writeFileSet(folder, files);
  return folder;
}
