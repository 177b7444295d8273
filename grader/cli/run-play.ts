import fs from 'node:fs';
import path from 'node:path';
import { LANGUAGE_FACTS, LANGUAGES, type Language } from '../model/language';
import { visible } from '../publish/safe-text';
import type { Ending, Game } from '../student/play/game';
import { mishapText } from '../student/play/mishap';
import { openBrowser } from '../student/play/open-browser';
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
  const code = await readReadyWork(game.path, game.assignment);
  const { manifest } = game.assignment;
  const launch = manifest.languages[code.language]?.play;
  if (launch === undefined || (launch.kind === 'web' && code.language === 'java')) {
    const cause = `it has no game to play in ${LANGUAGE_FACTS[code.language].name}.`;
    throw new InputError(manifest.id, cause, 'Run the checks instead.');
  }
  for (const { file } of code.lockedEdits) {
    process.stderr.write(`${visible(file)} is locked, so the original runs in place of the edited one.\n`);
  }
  if (launch.kind === 'web') return playInBrowser(game, launch.page, options);

  const { playProgram } =
    code.language === 'java'
      ? await import('../student/java/program.js')
      : await import('../student/play/typescript/program.js');
  report(await playProgram(game, code, launch));
}

function gameFor(options: PlayOptions): Game {
  const { assignment, repository, submission } = locateWork(options);
  if (options.path !== undefined || repository !== undefined) {
    const trust = isOwnWork(submission) ? 'own' : options.unconfined ? 'allowed' : 'none';
    if (trust === 'none' && repository && options.assignment === undefined)
      refuseOutsideTemplate(repository, assignment);
    return { assignment, path: path.resolve(submission), trust };
  }

  const reference = path.join(assignment.folders.reference, chooseLanguage(assignment, options.language));
  if (fs.existsSync(reference)) return { assignment, path: reference, trust: 'own' };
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

async function playInBrowser(game: Game, page: string, { port, open }: PlayOptions): Promise<void> {
  const { GameSite } = await import('../student/play/typescript/site.js');
  const { serve } = await import('../student/play/typescript/server.js');
  const site = new GameSite(game, page);
  const server = await serve(site, port);
  let shouldOpen = open && process.stdout.isTTY;
  try {
    await watch(game.path, () => {
      site.refresh();
      server.announceVersion();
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
