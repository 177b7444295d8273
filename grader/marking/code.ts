import type { Course } from '../course/course';
import type { Subject } from '../course/runs';
import { repairedFiles } from '../course/tasks';
import { isSource } from '../intake/files/file-kinds';
import type { RawFile } from '../model/source';
import type { ListedFile } from '../publish/html/code-listing';
import { decodeSource } from '../support/decode-text';
import type { Desk, Student } from './desk';
import { maskOf } from './names';

export function sourcesAmong(files: readonly RawFile[]): ListedFile[] {
  return files
    .filter(({ path }) => isSource(path))
    .map(({ path, bytes }) => ({ origin: path, text: decodeSource(bytes) }));
}

/** Every source file that was handed in, as staff have repaired it. */
export function handedIn({ outFolder }: Course, subject: Subject | undefined): ListedFile[] {
  return subject ? sourcesAmong(repairedFiles(subject, outFolder).files) : [];
}

/** The files that were graded or, of work that could not be, all that there are. */
export function codeOf(course: Course, { subject }: Student): ListedFile[] {
  const graded = course.runs.sourcesOf(subject?.key);
  return graded.length > 0 ? graded : handedIn(course, subject);
}

/** The files as the marker has asked to see them: by default, those that were graded. */
export function shownCode(desk: Desk, student: Student, files = codeOf(desk.course, student)): ListedFile[] {
  const mask = maskOf(desk, student);
  return files.map(({ origin, text }) => ({ origin: mask(origin), text: mask(text) }));
}
