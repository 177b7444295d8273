import path from 'node:path';
import { PACKAGE_ROOT } from '../../support/package-root';

/** The files that every assignment's repository shares. */
export const COMMON_FOLDER: string = path.join(PACKAGE_ROOT, 'student-template', 'common');

// Names in a student's repository. Repositories outlive the version that wrote them, so these never change.
export const GRADER_FOLDER = '.fairmark';
export const EDITS_FOLDER = 'locked-file-edits';
export const LOCKED_FOLDER = 'src/provided';
export const HANDOUT = 'HANDOUT.md';
