import fs from 'node:fs';
import path from 'node:path';

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = names.flatMap((name) =>
    folders.flatMap((folder) => [name, `${name}.exe`].map((file) => path.join(folder, file))),
  );
  return candidates.find((file) => fs.existsSync(file));
}

/** `describe`, except that it skips with a notice on a laptop that lacks the tool. In CI it fails instead. */
export function describeWith(tool: string, found: string | undefined): jest.Describe {
  if (found !== undefined) return describe;
  if (process.env.CI) throw new Error(`These tests need ${tool}, and CI must not skip them.`);
  process.stderr.write(`Skipping the tests that need ${tool}: it is not installed.\n`);
  return describe.skip;
}

export const describeWithJdk = (): jest.Describe =>
  describeWith('a JDK', process.env.JAVA_HOME ?? findOnPath('javac'));
