import fs from 'node:fs';
import path from 'node:path';
import { readReport, REPORTS, templateOf } from '../publish/html/render';
import { visible } from '../support/safe-text';

const STYLES = ['colours', 'base', 'tables', 'feedback', 'pictures', 'code', 'class', 'print'];
const SCRIPT = 'text/javascript; charset=utf-8';

const script = (file: string): Asset => ({ type: SCRIPT, read: () => readReport(file) });

interface Asset {
  type: string;
  read: () => string;
}

/** All that a page loads, so the app needs no network. */
export const ASSETS = new Map<string, Asset>([
  [
    'app.css',
    {
      type: 'text/css; charset=utf-8',
      read: () => [...STYLES.map((name) => `styles/${name}.css`), 'marking/app.css'].map(readReport).join(''),
    },
  ],
  ...['app', 'send', 'selection'].map(
    (name) => [`${name}.js`, script(`marking/scripts/${name}.js`)] as const,
  ),
  ['class-table.js', script('scripts/class-table.js')],
  [
    'idiomorph.js',
    { type: SCRIPT, read: () => fs.readFileSync(require.resolve('idiomorph/dist/idiomorph.esm.js'), 'utf8') },
  ],
]);

let partials: Record<string, Handlebars.TemplateDelegate> | undefined;

/** A page of the app inside its frame. It may use the static pages' partials as well as its own. */
export function renderApp(page: string, model: object): string {
  partials ??= Object.fromEntries(
    fs
      .readdirSync(path.join(REPORTS, 'marking', 'partials'))
      .filter((file) => file.endsWith('.hbs'))
      .map((file) => [path.parse(file).name, templateOf(`marking/partials/${file}`)]),
  );
  const content = templateOf(`marking/${page}.hbs`)(model, { partials });
  return visible(templateOf('marking/frame.hbs')({ ...model, content, pageName: page }, { partials }));
}
