import type { Assignment } from '../../assignment/assignment';
import { loadAssignment } from '../../assignment/load';
import type { Case } from '../../assignment/schemas/suite';
import { keyOf, type Origin } from '../play';

/** Where a case is written. Only an error needs that, so the suites are read again. */
export function originOf(each: Case, { folders }: Assignment): Origin {
  let origin = { file: folders.fixtures, pointer: '' };
  loadAssignment(folders.fixtures, (_, item, file, pointer) => {
    if (keyOf(item) === keyOf(each)) origin = { file, pointer };
  });
  return origin;
}
