import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../grader/support/files';
import { ROOT } from './cli';

export type Instruction = { do: 'run'; args: string[] } | { do: 'write'; file: string; text: string };

export const PAGES = [
  'README.md',
  ...listFiles(path.join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const textOf = (page: string) => fs.readFileSync(path.join(ROOT, page), 'utf8');

/** What a reader does: saves each block that a file name introduces, and runs each command. */
export function instructionsOf(page: string): Instruction[] {
  const pattern = /^`(?<file>[^`\n]+)`:\n\n```\w+\n(?<text>[^]*?)^```|```sh\n(?<shell>[^]*?)```/gm;
  return [...textOf(page).matchAll(pattern)].flatMap(({ groups }): Instruction[] => {
    const { file, text, shell } = groups!;
    if (file) return [{ do: 'write', file, text }];
    return [...shell.matchAll(/^ *fairmark ([^#\n]+)/gm)].map(([, line]) => ({
      do: 'run',
      args: line.match(/"[^"]*"|\S+/g)!.map((word) => word.replaceAll('"', '')),
    }));
  });
}
