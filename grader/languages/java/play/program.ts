import path from 'node:path';
import type { SourceFile } from '../../../model/source';
import { unconfined, type Confinement } from '../../bubblewrap';
import { findConfinement } from '../confinement';
import { InputError } from '../../../support/input-error';
import type { Ending, Game, GameCode, ProgramLaunch } from '../../game';
import { confinementFor, runAttached } from '../../run-attached';
import { withScratchFolder } from '../../../support/file-set';
import { javac, requireJdk } from '../javac';
import { withGuardedLoops } from './loop-guard';

const PACKAGE_OR_IMPORT = /^[ \t]*(?:package|import)[ \t]+([\w$.]+?)(\.\*)?[ \t]*;/gm;

export async function playProgram(game: Game, code: GameCode, launch: ProgramLaunch): Promise<Ending> {
  const confinement = await confinementFor(game, () => confinementOf(launch));
  if (launch.kind === 'window') refuseWithoutDisplay();
  return withScratchFolder(async (scratch) => {
    const sources = inDefaultPackage(code.sources);
    const guarded = await javac(withGuardedLoops(sources), [launch.entry], scratch);
    // Errors must quote the student's lines as they were written.
    const compiled = guarded.kind === 'compiled' ? guarded : await javac(sources, [launch.entry], scratch);
    if (compiled.kind === 'failed') {
      return { kind: 'failed', mishaps: [{ kind: 'compile', message: compiled.output }] };
    }
    // Among the classes, a picture is found both as a file and as a resource.
    const { endedWell } = await runAttached({
      command: compiled.java,
      args: ['-cp', compiled.classes, path.posix.parse(launch.entry).name],
      cwd: code.stock(compiled.classes),
      scratch,
      confinement,
    });
    return endedWell ? { kind: 'finished' } : { kind: 'failed', mishaps: [] };
  });
}

async function confinementOf({ kind }: ProgramLaunch): Promise<Confinement> {
  if (kind === 'console') return findConfinement(await requireJdk());
  const cause = 'a program that can reach the desktop can also type into its other windows';
  return unconfined('A game in a window', cause, 'Run the checks, whose report has pictures of the game.');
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
