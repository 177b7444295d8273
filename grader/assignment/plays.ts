import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from '../support/files';
import { hashOf } from '../support/hash';
import { PACKAGE_ROOT } from '../support/package-root';
import { invalidAt, suggest } from '../support/validate';
import { bundlePlays, type Bundle } from './bundle-plays';
import { locateFixtures, MANIFEST_FILE, shippedAssignments } from './locate';

/** An assignment's plays as one script. It is plain data, so workers can be sent it. */
export interface BuiltPlays extends Bundle {
  /** The module that exports them. */
  entry: string;
}

/** Where a shipped assignment has its plays. */
export const USUAL_ENTRY = 'plays/index.ts';
/** Where a student's copy has them. A file of this name is run as it is. */
export const READY_BUILT = 'plays/built.cjs';

const NOT_SOURCE = /(^|\/)(\.|node_modules\/|tsconfig\.json$)|\.test\.[jt]s$/;

/** The module that a manifest's `plays` names: a file in its own folder, or a shipped assignment's. */
export function locatePlays(fixtures: string, plays: string): string {
  const shipped = shippedAssignments();
  if (shipped.includes(plays)) return path.join(locateFixtures(plays), USUAL_ENTRY);
  const refuse = (cause: string, fix: string): never => {
    throw invalidAt(path.join(fixtures, MANIFEST_FILE), '/plays', cause, fix);
  };
  const entry = path.join(fixtures, plays.replaceAll('\\', '/'));
  if (!fs.statSync(entry, { throwIfNoEntry: false })?.isFile()) {
    const fix = /[./\\]|^plays$/.test(plays)
      ? `Name a module, such as "${USUAL_ENTRY}".`
      : suggest(plays, shipped);
    refuse(`is "${plays}", which is neither a file here nor a shipped assignment`, fix);
  }
  if (path.dirname(entry) === fixtures) {
    refuse(
      'is not in a folder of its own',
      `Students get all that it imports, so move it to "${USUAL_ENTRY}".`,
    );
  }
  return entry;
}

/** The files beside and below the entry that it could import, by their path from its folder. */
export function playSources(entry: string): Map<string, Buffer> {
  const folder = path.dirname(entry);
  const names = listFiles(folder).filter((name) => !NOT_SOURCE.test(name));
  return new Map(names.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

/** Where the build leaves these very sources bundled, if they are a shipped assignment's or a copy of them. */
export function prebuiltFile(entry: string): string {
  const key = hashOf([path.basename(entry), ...[...playSources(entry)].flat()]).slice(0, 32);
  return path.join(PACKAGE_ROOT, 'dist', 'plays', `${key}.js`);
}

/** Builds the plays without running any of their code. */
export function buildPlays(entry: string): BuiltPlays {
  if (path.basename(entry) === path.basename(READY_BUILT))
    return { entry, code: fs.readFileSync(entry, 'utf8') };
  const file = prebuiltFile(entry);
  if (!fs.existsSync(file)) return { entry, ...bundlePlays(entry) };
  return { entry, code: fs.readFileSync(file, 'utf8'), map: fs.readFileSync(`${file}.map`, 'utf8') };
}

export function shippedEntries(): string[] {
  const entries = shippedAssignments().map((id) => path.join(locateFixtures(id), USUAL_ENTRY));
  return entries.filter((entry) => fs.existsSync(entry));
}
