import fs from 'node:fs';
import path from 'node:path';
import { Type } from '@sinclair/typebox';
import type { SourceFile } from '../../../model/source';
import { readJson } from '../../../support/read-json';
import { validated } from '../../../support/validate';
import { jsonText, writeFileSet } from '../../file-set';
import { withScratchFolder } from '../../scratch-folder';
import type { Ending, Game, ProgramLaunch } from '../game';
import { runAttached } from '../run-attached';
import { workingFolderFor } from '../working-folder';
import { locateError } from './locate-error';
import { buildModules, scriptPath } from './modules';

const Crash = Type.Object({ message: Type.String(), stack: Type.String() });

export async function playProgram(
  game: Game,
  sources: SourceFile[],
  { entry }: ProgramLaunch,
): Promise<Ending> {
  const { modules, mishaps } = buildModules(sources, [entry], 'node');
  if (mishaps.length > 0) return { kind: 'failed', mishaps };

  return withScratchFolder(async (scratch) => {
    const files = new Map(modules.map((module) => [module.path, module.code]));
    writeFileSet(scratch, files.set('package.json', jsonText({ type: 'commonjs' })));
    const script = path.join(scratch, scriptPath(entry));
    const args = ['--require', path.join(__dirname, 'crash-recorder.js'), script];
    const endedWell = await runAttached(
      process.execPath,
      args,
      workingFolderFor(game, 'typescript', scratch),
    );
    if (endedWell) return { kind: 'finished' };

    const crashFile = path.join(path.dirname(script), 'crash.json');
    if (!fs.existsSync(crashFile)) return { kind: 'failed', mishaps: [] };
    const { message, stack } = validated(Crash, readJson(crashFile), crashFile);
    return { kind: 'failed', mishaps: [{ kind: 'exception', message, place: locateError(stack, modules) }] };
  });
}
