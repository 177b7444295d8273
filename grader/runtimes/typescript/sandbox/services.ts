import type { DataFile } from '../../runtime';
import { parseList } from './guest-data';

/** The folder is ignored, since students reach the working directory by many paths. */
export function findFile(files: DataFile[], name: string): string | undefined {
  const base = (path: string): string => path.replace(/^.*[/\\]/s, '').toLowerCase();
  return (files.find((file) => base(file.name) === base(name)) ?? files.find((file) => file.anyName))?.text;
}

/** Compares two texts, or formats a number, in one locale on every machine. */
export function inEnglish(json: string): string | number {
  const [first, second, given] = parseList(json);
  const options =
    typeof given === 'object' && given !== null && Object.keys(given).length > 0 ? given : undefined;
  const run = (settings: object | undefined): string | number =>
    typeof first === 'string'
      ? first.localeCompare(String(second), 'en-US', settings)
      : Number(second).toLocaleString('en-US', settings);
  try {
    return run(options);
  } catch {
    return run(undefined);
  }
}
