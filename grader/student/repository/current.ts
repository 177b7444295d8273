import { CONFIG_FILE, findRepository, type Repository } from '../../suite/repository-config';
import { InputError } from '../../support/input-error';

/** The student's repository that the command was run in. */
export function currentRepository(folder: string = process.cwd()): Repository {
  const repository = findRepository(folder);
  if (repository !== undefined) return repository;
  throw new InputError(
    folder,
    `there is no ${CONFIG_FILE} here or in a folder above.`,
    "Run this in an assignment's repository.",
  );
}
