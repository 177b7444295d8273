import fs from 'node:fs';
import path from 'node:path';
import { Type } from '@sinclair/typebox';
import { confine, type Interpreter } from '../../bubblewrap';
import { validated } from '../../../support/validate';
import { jsonText, withScratchFolder, writeFileSet, type FileSet } from '../../../support/file-set';
import type { Ending, Game, GameCode, Mishap, ProgramLaunch } from '../../game';
import { confinementFor, runAttached } from '../../run-attached';
import { locateError, Whereabouts } from './locate-error';
import { buildModules, scriptPath, type Module } from './modules';

const WATCH_FILES = ['console-watch.js', 'loop-watch.js'];
const Crash = Type.Object({ message: Type.String(), ...Whereabouts.properties });
const NodeReport = Type.Object({ sharedObjects: Type.Array(Type.String()) });

const NODE: Interpreter = {
  subject: 'A console game',
  trial: [process.execPath, '-e', '0'],
  needs: () => {
    const { sharedObjects } = validated(NodeReport, process.report.getReport(), "Node.js's report");
    const libraries = sharedObjects.filter(
      (file) => path.isAbsolute(file) && !/^\/(usr\/)?lib(64)?\//.test(file),
    );
    // Debian keeps parts of Node.js in /usr/share.
    return [process.execPath, '/usr/share/nodejs', ...libraries.map((file) => path.resolve(file))];
  },
};

export async function playProgram(game: Game, code: GameCode, { entry }: ProgramLaunch): Promise<Ending> {
  const { modules, mishaps } = buildModules(code, [entry], 'node');
  if (mishaps.length > 0) return { kind: 'failed', mishaps };
  const confinement = await confinementFor(game, () => confine(NODE));

  return withScratchFolder(async (scratch) => {
    const files: FileSet = new Map(modules.map((module) => [module.path, module.code]));
    for (const name of WATCH_FILES) files.set(name, fs.readFileSync(path.join(__dirname, name)));
    for (const folder of ['.', 'src']) files.set(`${folder}/package.json`, jsonText({ type: 'commonjs' }));
    writeFileSet(scratch, files);
    const { endedWell, report } = await runAttached({
      command: process.execPath,
      args: ['--require', path.join(scratch, 'console-watch.js'), path.join(scratch, scriptPath(entry))],
      cwd: code.stock(scratch),
      scratch,
      confinement,
    });
    return endedWell ? { kind: 'finished' } : { kind: 'failed', mishaps: crashIn(report, modules) };
  });
}

/** The game can write there too, and what is no report is passed over. */
function crashIn(report: string, modules: readonly Module[]): Mishap[] {
  try {
    const crash = validated(Crash, JSON.parse(report), 'The report');
    return [{ kind: 'exception', message: crash.message, place: locateError(crash, modules) }];
  } catch {
    return [];
  }
}
