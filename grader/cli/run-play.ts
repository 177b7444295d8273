import fs from 'node:fs';
import path from 'node:path';
import { languageOf, LANGUAGES, type Language } from '../model/language';
import { visible } from '../support/safe-text';
import { mishapText, type Ending, type Game, type GameServer } from '../languages/game';
import { codeOf, gameAt } from '../student/play';
import { openBrowser } from '../support/open-browser';
import { readReadyWork } from '../student/read-work';
import { isOwnWork } from '../student/repository/current';
import type { Assignment } from '../assignment/assignment';
import type { Repository } from '../assignment/repository-config';
import { InputError } from '../support/input-error';
import { chooseLanguage } from './choose-language';
import { EXIT } from './exit-codes';
import { locateWork } from './locate-work';
import { print } from './terminal';
import { watch } from './watch';

export interface PlayOptions {
  path?: string;
  assignment?: string;
  language?: Language;
  port?: number;
  open: boolean;
  unconfined: boolean;
}

export async function runPlay(options: PlayOptions): Promise<void> {
  const game = gameFor(options);
  const work = await readReadyWork(game.path, game.assignment);
  const { manifest } = game.assignment;
  const language = languageOf(work.language);
  const noGame = (): never => {
    throw new InputError(
      manifest.id,
      `it has no game to play in ${language.name}.`,
      'Run the checks instead.',
    );
  };
  const launch = manifest.languages[work.language]?.play ?? noGame();
  for (const { file } of work.lockedEdits) {
    process.stderr.write(`${visible(file)} is locked, so the original runs in place of the edited one.\n`);
  }
  if (launch.kind !== 'web') return report(await language.play(game, codeOf(game, work), launch));
  await playInBrowser(
    game,
    (await language.serve?.(game, launch.page, options.port)) ?? noGame(),
    options.open,
  );
}

function gameFor(options: PlayOptions): Game {
  const { assignment, repository, submission } = locateWork(options);
  if (options.path !== undefined || repository !== undefined) {
    const trust = isOwnWork(submission) ? 'own' : options.unconfined ? 'allowed' : 'none';
    if (trust === 'none' && repository && options.assignment === undefined)
      refuseOutsideTemplate(repository, assignment);
    return gameAt({ assignment, path: path.resolve(submission), trust });
  }

  const reference = path.join(assignment.folders.reference, chooseLanguage(assignment, options.language));
  if (fs.existsSync(reference)) return gameAt({ assignment, path: reference, trust: 'own' });
  throw new InputError(reference, 'there is no reference solution here.', 'Name a submission to play.');
}

/** The game can read its template, so someone else's repository may not name another folder of ours as that. */
function refuseOutsideTemplate({ root }: Repository, { folders }: Assignment): void {
  const inside = fs.realpathSync(root) + path.sep;
  const outside = LANGUAGES.map((language) => path.join(folders.template, language)).find(
    (folder) => fs.existsSync(folder) && !fs.realpathSync(folder).startsWith(inside),
  );
  if (outside !== undefined) {
    throw new InputError(root, `its template, ${outside}, leads out of it.`, 'Name the assignment with -a.');
  }
}

async function playInBrowser(game: Game, server: GameServer, open: boolean): Promise<void> {
  let shouldOpen = open && process.stdout.isTTY;
  try {
    await watch(game.path, () => {
      server.refresh();
      print(`Play ${game.assignment.manifest.title} at ${server.url}\nThe page reloads when you save.`);
      if (shouldOpen) openBrowser(server.url);
      shouldOpen = false;
      return Promise.resolve();
    });
  } finally {
    server.close();
  }
}

function report(ending: Ending): void {
  if (ending.kind === 'finished') return;
  for (const mishap of ending.mishaps) process.stderr.write(`\n${visible(mishapText(mishap))}\n`);
  process.exitCode = EXIT.failed;
}
