import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../assignment/assignment';
import { loadAssignment } from '../assignment/load';
import { MANIFEST_FILE, PUBLIC_SUITE } from '../assignment/locate';
import { isFirstFormat } from '../assignment/migrations';
import { buildPlays, shippedEntries } from '../assignment/plays';
import { References } from '../assignment/references';
import type { Probe } from '../assignment/schemas/diagnoses';
import type { Case } from '../assignment/schemas/suite';
import { FAILURE_VERDICTS } from '../model/verdict';
import { InputError } from '../support/input-error';
import { playsOf } from './load-plays';
import { generateBatch, playNamed, PUBLIC_SEED } from './planner';
import type { Origin, Plays } from './play';

/** Loads an assignment that the user named, and validates all of it, which runs its plays. */
export function openAssignment(idOrPath: string): Assignment {
  return open(idOrPath, { isTrusted: true });
}

/** The same for one that lies in somebody's work. Its plays run only if they are exactly a shipped assignment's. */
export function openUntrusted(folder: string): Assignment {
  return open(folder, { isTrusted: false });
}

function open(idOrPath: string, { isTrusted }: { isTrusted: boolean }): Assignment {
  const items: [Case | Probe, Origin][] = [];
  const assignment = loadAssignment(idOrPath, (_, item, file, pointer) =>
    items.push([item, { file, pointer }]),
  );
  if (!isTrusted) refuseOwnPlays(assignment);
  const plays = playsOf(assignment);
  for (const [item, origin] of items) validateInput(item, origin, plays);
  // A student's copy was checked when it was made, perhaps as format 1.
  if (!isStudentsCopy(assignment)) validateSymptoms(assignment, items, plays);
  return assignment;
}

function isStudentsCopy({ manifest, folders }: Assignment): boolean {
  return manifest.suites.join() === PUBLIC_SUITE && !fs.existsSync(folders.reference);
}

function refuseOwnPlays({ plays, folders }: Assignment): void {
  if (plays === undefined || shippedEntries().some((entry) => buildPlays(entry).code === plays.code)) return;
  throw new InputError(
    folders.fixtures,
    'its plays are code that runs outside the sandbox, and they came with the work, so they were not run.',
    'Name the assignment with -a. In your own repository, use `npm run check`.',
  );
}

function validateInput(item: Case | Probe, origin: Origin, plays: Plays): void {
  if (item.kind === 'generated') generateBatch(plays, { ...item, count: 1 }, PUBLIC_SEED, origin);
  if (item.kind === 'game') {
    playNamed(plays, item.play, origin).testInput(item.input, {
      ...origin,
      pointer: `${origin.pointer}/input`,
    });
  }
}

/** A misspelt symptom would silently never match. Format 1 allowed that, so its files still may. */
function validateSymptoms(
  { manifest, folders }: Assignment,
  items: [Case | Probe, Origin][],
  plays: Plays,
): void {
  const symptoms = [...new Set(Object.values(plays).flatMap((play) => play.symptoms))];
  const reasons = [...FAILURE_VERDICTS, ...symptoms];
  const check = (name: string, { file, pointer }: Origin, choices: string[], what: string): void => {
    if (!choices.includes(name) && !isFirstFormat(file))
      new References(file).known(pointer, name, choices, what);
  };
  const checkHint = ({ hintWhen = [] }: { hintWhen?: string[] }, { file, pointer }: Origin): void =>
    hintWhen.forEach((name, index) =>
      check(name, { file, pointer: `${pointer}/hintWhen/${index}` }, reasons, 'verdict or symptom'),
    );
  const file = path.join(folders.fixtures, MANIFEST_FILE);
  manifest.rubric.forEach((line, index) => checkHint(line, { file, pointer: `/rubric/${index}` }));
  for (const [item, origin] of items) {
    if ('hintWhen' in item) checkHint(item, origin);
    if (item.kind === 'symptom')
      check(item.name, { ...origin, pointer: `${origin.pointer}/name` }, symptoms, 'symptom');
  }
}
