import type { RawFile, SourceFile } from '../../../model/source';
import { decodeSource } from '../../../support/decode-text';
import type { Host } from './modules';

/** A JSON file as TypeScript that either host can import. Like grading, it is found by its name. */
export function jsonModule(specifier: string, files: readonly RawFile[], host: Host): SourceFile | undefined {
  const ending = `/${specifier.replace(/^(\.*\/)+/, '')}`.toLowerCase();
  const endsIn = (text: string): RawFile | undefined =>
    files.find(({ path }) => `/${path}`.toLowerCase().endsWith(text));
  const file = endsIn(ending) ?? endsIn(ending.slice(ending.lastIndexOf('/')));
  if (file === undefined || !ending.endsWith('.json')) return undefined;

  const json = decodeSource(file.bytes);
  const named = keysOf(json).map(
    (key, index) => `const key${index} = data[${JSON.stringify(key)}]; export { key${index} as ${key} };`,
  );
  const exports = host === 'node' ? ['export = data;'] : ['export default data;', ...named];
  const text = [`const data = JSON.parse(${JSON.stringify(json)});`, ...exports].join('\n');
  return { path: `data/${files.indexOf(file)}.ts`, origin: file.path, text, provided: true };
}

/** Broken JSON has none, and fails with its own message when the game starts. */
function keysOf(json: string): string[] {
  try {
    const data: unknown = JSON.parse(json);
    return Object.keys(data ?? {}).filter((key) => /^[a-z_$][\w$]*$/i.test(key) && key !== 'default');
  } catch {
    return [];
  }
}
