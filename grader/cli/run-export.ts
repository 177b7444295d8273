import { newSeed } from '../course/out-folder';
import { zipped } from '../exports/bundle';
import { classroom50Package } from '../exports/classroom50/package';
import { gradescopePackage, seedOfPackage } from '../exports/gradescope/package';
import type { Settings } from '../exports/gradescope/settings';
import { openAssignment } from '../judge/open-assignment';
import { languageOf, LANGUAGES } from '../model/language';
import { writeWhole } from '../support/files';
import { InputError } from '../support/input-error';
import { print } from './terminal';

export interface ExportOptions {
  platform: 'gradescope' | 'classroom50';
  assignment: string;
  out: string;
  seed?: string;
  policy?: string;
  visibility?: Settings['visibility'];
}

export async function runExport(options: ExportOptions): Promise<void> {
  const assignment = openAssignment(options.assignment);
  if (options.platform === 'gradescope') {
    const {
      seed = seedOfPackage(options.out) ?? newSeed(),
      visibility = 'after_published',
      policy,
    } = options;
    writeWhole(
      options.out,
      zipped(await gradescopePackage(assignment, { formatVersion: 1, seed, visibility }, policy)),
    );
    print(
      `Wrote ${options.out}, which holds the solutions and hidden cases. Upload it under Configure Autograder.`,
    );
    print(
      `Set the assignment's points to ${assignment.maxScore}. To grade on the same cases elsewhere, pass --seed ${seed}`,
    );
    return;
  }

  const unused = (['seed', 'policy', 'visibility'] as const).find((name) => options[name] !== undefined);
  if (unused !== undefined) {
    throw new InputError(
      `--${unused}`,
      'a Classroom 50 bundle is public, and runs only the public checks.',
      'Leave it out.',
    );
  }
  writeWhole(options.out, zipped(await classroom50Package(assignment)));
  print(`Wrote ${options.out}, which holds no solution or hidden case.`);
  print('Unpack it into CLASSROOM/autograders/ASSIGNMENT/ in your classroom50 repository, and commit.');
  const runtime: Record<string, string | undefined> = { node: '22' };
  for (const language of LANGUAGES.filter((each) => assignment.manifest.languages[each])) {
    runtime[language] = languageOf(language).toolchain?.version;
  }
  print(`Give the assignment the runtime ${JSON.stringify(runtime)}.`);
}
