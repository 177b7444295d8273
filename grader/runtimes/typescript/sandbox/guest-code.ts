import fs from 'node:fs';
import path from 'node:path';

const FOLDER = path.join(__dirname, '..', 'guest');

/** The built files of guest/ as one function, which takes the host's function and returns the exports of main. */
export function guestCode(): string {
  const modules = fs
    .readdirSync(FOLDER)
    .map(
      (name) =>
        `"./${path.basename(name, '.js')}"(exports, require) {${fs.readFileSync(path.join(FOLDER, name), 'utf8')}\n}`,
    );
  return `(function (__host) {
    const definitions = { ${modules.join(',')} };
    const loaded = {};
    const require = (name) => {
      if (!loaded[name]) definitions[name]((loaded[name] = {}), require);
      return loaded[name];
    };
    return require("./main");
  })`;
}
