import type { Assignment } from '../assignment/assignment';
import { playSources, READY_BUILT } from '../assignment/plays';
import { readSolutions } from '../assignment/solutions';
import { LANGUAGES } from '../model/language';
import { decodeSource } from '../support/decode-text';
import { publicAssignment } from './safe-copy/assignment';

// Fewer characters than this in a row are the same in any two programs on one subject.
const TELLING_LENGTH = 60;
const NOT_CODE = /^(import|package|\/\/|\/\*|\*)/;

interface Passage {
  text: string;
  line: number;
}

/** A sentence for each file that students get and that holds lines of a reference which the starter lacks. */
export function findLeaks(assignment: Assignment): string[] {
  const { manifest, templates, plays } = assignment;
  const given = publicAssignment(
    assignment,
    LANGUAGES.filter((language) => manifest.languages[language]),
  );
  // Building respells code, so the plays are searched as they were written.
  if (plays !== undefined && manifest.plays !== READY_BUILT) {
    given.delete(READY_BUILT);
    for (const [name, bytes] of playSources(plays.entry)) given.set(`plays/${name}`, bytes);
  }
  const texts = [...given].map(([name, content]) => ({
    name,
    text: essence(typeof content === 'string' ? content : decodeSource(content)),
  }));
  const starter = new Set(
    Object.values(templates)
      .flat()
      .flatMap(({ text }) => text.split('\n').map(essence)),
  );
  const secrets = readSolutions(assignment).flatMap(({ name, files }) =>
    Object.entries(files).flatMap(([file, code]) =>
      passagesOf(code, starter).map(({ text, line }) => ({ text, place: `${name}/${file}:${line}` })),
    ),
  );
  return texts.flatMap(({ name, text }) => {
    const found = secrets.find((secret) => text.includes(secret.text));
    return found ? `Students get ${name}, which holds the reference's code from ${found.place}.` : [];
  });
}

/** So that neither layout, quoting, escaping in a string nor commenting out can hide a copy. */
function essence(text: string): string {
  return text.replace(/\\[nrt]|\/\/|[\s"'`\\*]/g, '');
}

/** From each line of its own, the shortest run of lines that is telling. */
function passagesOf(code: string, starter: ReadonlySet<string>): Passage[] {
  const lines = code.split('\n').map((line) => {
    const text = essence(line);
    return { text, weight: starter.has(text) || NOT_CODE.test(line.trim()) ? 0 : text.length };
  });
  return lines.flatMap(({ weight: first }, start) => {
    let [text, weight] = ['', 0];
    for (const line of first > 0 ? lines.slice(start) : []) {
      [text, weight] = [text + line.text, weight + line.weight];
      if (weight >= TELLING_LENGTH) return { text, line: start + 1 };
    }
    return [];
  });
}
