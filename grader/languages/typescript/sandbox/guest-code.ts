import fs from 'node:fs';
import path from 'node:path';
import type { Libraries } from '../guest/library';

const FOLDER = path.join(__dirname, '..', 'guest');

/** Signs that code will use a library, which is then loaded once for the program instead of in each session. */
const SIGNS: Partial<Record<keyof Libraries, RegExp>> = {
  assert: /require\(["'](node:)?assert\b/,
  buffer: /\bBuffer\b|readFile(Sync)?\)?\([^,\n]*$|\.toString\(["']utf/m,
  encoding: /\bText(En|De)coder\b/,
  events: /require\(["'](node:)?events\b/,
  fs: /require\(["']((node:)?fs\b|.*\.json)/,
  intl: /\bIntl\b/,
  streams: /\b(createInterface|createReadStream)\b/,
  url: /\bURL\b|URLToPath|ToFileURL/,
  util: /require\(["'](node:)?util\b/,
};
/** These have no sign, since only a request for a whole program or for tests needs them. */
const ON_REQUEST = ['program', 'stdin', 'jest', 'fake-timers'];
const libraries = new Map<string, string>();

export function librariesSuggestedBy(code: string): string[] {
  return Object.entries(SIGNS).flatMap(([name, sign]) => (sign.test(code) ? [name] : []));
}

/** A function expression for the loader below. */
export function libraryCode(name: string): string | undefined {
  if (!Object.hasOwn(SIGNS, name) && !ON_REQUEST.includes(name)) return undefined;
  const code = libraries.get(name) ?? definitionOf(path.join(FOLDER, 'libraries', `${name}.js`));
  libraries.set(name, code);
  return code;
}

/** The built files of guest/ as one function, which takes the host's function and returns the exports of main. */
export function guestCode(): string {
  const modules = fs
    .readdirSync(FOLDER)
    .filter((name) => name.endsWith('.js'))
    .map((name) => `"${path.basename(name, '.js')}": ${definitionOf(path.join(FOLDER, name))}`);
  return `(function (__host) {
    const definitions = { __proto__: null, ${modules.join(',')} };
    const loaded = { __proto__: null };
    const [evaluate, { parse }] = [eval, JSON];
    const __library = (name) => {
      if (!loaded[name]) {
        const definition = definitions[name] ?? evaluate(parse(__host("library", '"' + name + '"')));
        const module = (loaded[name] = { exports: {} });
        definition(module.exports, require, module);
      }
      return loaded[name].exports;
    };
    const require = (file) => __library(file.slice(file.lastIndexOf("/") + 1));
    return __library("main");
  })`;
}

function definitionOf(file: string): string {
  return `(function (exports, require, module) {${fs.readFileSync(file, 'utf8')}\n})`;
}
