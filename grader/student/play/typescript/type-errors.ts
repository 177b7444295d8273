import { compileRequest } from '../../../judge/program-builder';
import { compile } from '../../../languages/typescript/compiler/compile';
import { readWork } from '../../read-work';
import type { Game } from '../game';
import { placeIn, type Mishap } from '../mishap';

/** The type errors that `check` would report. The game runs in spite of them. */
export async function typeErrorsOf({ path, assignment }: Game): Promise<Mishap[]> {
  const work = await readWork(path, assignment);
  if (work.kind !== 'ready') return [];
  return compile(compileRequest(assignment, work.sources)).problems.map(({ kind, message, location }) => {
    const source = work.sources.find(({ origin }) => origin === location.file);
    return {
      kind: kind === 'type' ? kind : 'compile',
      message,
      place: source && placeIn(source, location.line),
    };
  });
}
