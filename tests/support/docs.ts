import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../grader/support/files';
import { ROOT } from './cli';

export type Instruction =
  | { do: 'run'; args: string[] }
  | { do: 'write'; file: string; text: string }
  | { do: 'delete'; file: string };

export const PAGES = [
  'README.md',
  ...listFiles(path.join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const textOf = (page: string) => fs.readFileSync(path.join(ROOT, page), 'utf8');

/** What a reader does: saves each block that a file name introduces, runs each command, and deletes what they are told to. */
export function instructionsOf(page: string): Instruction[] {
  const pattern =
    /^`(?<file>[^`\n]+)`:\n\n```\w+\n(?<text>[^]*?)^```|```sh\n(?<shell>[^]*?)```|^Delete (?<doomed>.*)/gm;
  return [...textOf(page).matchAll(pattern)].flatMap(({ groups }): Instruction[] => {
    const { file, text, shell, doomed } = groups!;
    if (file) return [{ do: 'write', file, text }];
    if (doomed) return [...doomed.matchAll(/`([^`]+)`/g)].map(([, name]) => ({ do: 'delete', file: name }));
    return [...shell.matchAll(/^ *fairmark ([^#\n]+)/gm)].map(([, line]) => ({
      do: 'run',
      args: line.match(/"[^"]*"|\S+/g)!.map((word) => word.replaceAll('"', '')),
    }));
  });
}
