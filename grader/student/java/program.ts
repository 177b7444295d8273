import path from 'node:path';
import type { SourceFile } from '../../model/source';
import { InputError } from '../../support/input-error';
import type { Ending, Game, ProgramLaunch } from '../play/game';
import { runAttached } from '../play/run-attached';
import { workingFolderFor } from '../play/working-folder';
import { withScratchFolder } from '../scratch-folder';
import { javac } from './javac';

const PACKAGE_OR_IMPORT = /^[ \t]*(?:package|import)[ \t]+([\w$.]+?)(\.\*)?[ \t]*;/gm;

export function playProgram(game: Game, sources: SourceFile[], launch: ProgramLaunch): Promise<Ending> {
  if (launch.kind === 'window') refuseWithoutDisplay();
  return withScratchFolder(async (scratch) => {
    const compiled = await javac(inDefaultPackage(sources), [launch.entry], scratch);
    if (compiled.kind === 'failed') {
      return { kind: 'failed', mishaps: [{ kind: 'compile', message: compiled.output }] };
    }
    const args = ['-cp', compiled.classes, path.posix.parse(launch.entry).name];
    const endedWell = await runAttached(compiled.java, args, workingFolderFor(game, 'java', scratch));
    return endedWell ? { kind: 'finished' } : { kind: 'failed', mishaps: [] };
  });
}

function refuseWithoutDisplay(): void {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  throw new InputError(
    'The game',
    'it opens a window, and this terminal has no display.',
    'Play it on a desktop. The checks need no display.',
  );
}

/** The locked files are in the default package, so the student's classes join them. Line numbers stay. */
function inDefaultPackage(sources: readonly SourceFile[]): SourceFile[] {
  const ownNames = new Set(
    sources
      .filter(({ provided }) => !provided)
      .flatMap((source) => {
        const parts = source.path.replace(/^src\/|\.java$/g, '').split('/');
        return [parts.join('.'), parts.slice(0, -1).join('.')];
      }),
  );
  return sources.map((source) => {
    if (source.provided) return source;
    const text = source.text.replace(PACKAGE_OR_IMPORT, (line, name: string) =>
      ownNames.has(name) ? '' : line,
    );
    return { ...source, text, path: `src/${path.posix.basename(source.path)}` };
  });
}
