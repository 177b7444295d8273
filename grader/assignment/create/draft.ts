import { roundPoints, sumPoints } from '../../model/points';
import { jsonText, type FileSet } from '../../support/file-set';
import { listed } from '../../support/words';
import { MANIFEST_FILE } from '../locate';
import type { Manifest, RubricLine } from '../schemas/manifest';
import type { Case } from '../schemas/suite';
import { schemaLink } from './editor-schemas';
import type { Code } from './read-project';

const POINTS = 100;
export const SUITE = 'suites/tests.json';

export interface Sources {
  solution: string;
  tests: string;
  starter?: string;
}

/** A line of the rubric, whose points follow the number of its tests. */
export interface Line extends Pick<RubricLine, 'id' | 'title' | 'starterMayEarn'> {
  count: number;
  cases: Case[];
}

/** Writes the manifest and the suite. Limits, once given, stay. */
export type LayOut = (lines: Line[], limits?: Manifest['limits']) => void;

export interface Found {
  lines: Line[];
  report: string[];
}

export function describingFiles(
  {
    id,
    title,
    files,
    code,
    limits,
  }: Pick<Manifest, 'id' | 'title' | 'limits'> & { files: string[]; code: Code },
  lines: readonly Line[],
): FileSet {
  const upTo = (end: number): number => lines.slice(0, end).reduce((sum, { count }) => sum + count, 0);
  const pointsUpTo = (end: number): number => roundPoints((POINTS * upTo(end)) / upTo(lines.length));
  const rubric = lines.map((line, at) => ({
    id: line.id,
    title: line.title,
    points: sumPoints([pointsUpTo(at + 1), -pointsUpTo(at)]),
    requirement: 'tests',
    scoring: 'proportional',
    starterMayEarn: line.starterMayEarn,
  }));
  const manifest = {
    formatVersion: 2,
    id,
    title,
    points: POINTS,
    languages: { [code.language]: { files } },
    ...(code.data.size > 0 && { data: [...code.data.keys()].map((name) => ({ name })) }),
    requirements: [{ id: 'tests', text: 'The code does what the tests ask.' }],
    rubric,
    limits,
    suites: [SUITE],
  };
  const suite = { formatVersion: 2, checks: lines.map((line) => ({ id: line.id, cases: line.cases })) };
  const linked = (name: string, content: object): [string, string] => [
    name,
    jsonText({ $schema: schemaLink(name, [SUITE]), ...content }),
  ];
  const handout = `# ${title}\n\nComplete ${listed(files.map((file) => `\`${file}\``))}, so that the tests pass.\n`;
  return new Map([
    linked(MANIFEST_FILE, manifest),
    linked(SUITE, suite),
    ['student-template/HANDOUT.md', handout],
  ]);
}

export function unique(id: string, taken: Set<string>): string {
  let free = id;
  for (let number = 2; taken.has(free); number++) free = `${id}-${number}`;
  taken.add(free);
  return free;
}
