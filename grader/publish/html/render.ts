import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import Handlebars from 'handlebars';
import { decodeSource } from '../../support/decode-text';
import { counted } from '../../support/words';
import { visible } from '../../support/safe-text';
import { outOf, readableTime, signed, who } from '../wording';

const PAGES = {
  student: { styles: ['feedback', 'pictures', 'code'], scripts: [] },
  staff: { styles: ['feedback', 'pictures', 'code'], scripts: [] },
  class: { styles: ['class'], scripts: ['class-table'] },
  similarity: { styles: ['code', 'similarity'], scripts: [] },
  term: { styles: ['class', 'term'], scripts: ['class-table'] },
  'term-student': { styles: ['class', 'term'], scripts: [] },
} as const;

type Page = keyof typeof PAGES;
type Renderer = (model: object) => string;

// In a student's bundled copy, only __dirname leads to our own files.
export const REPORTS = path.join(__dirname, '..', '..', '..', 'reports');
const renderers = new Map<Page, Renderer>();
const templates = new Map<string, Handlebars.TemplateDelegate>();
let engine: typeof Handlebars | undefined;

/** A whole page that needs no other file. Its template is compiled on first use. */
export function renderPage(page: Page, model: object): string {
  const renderer = renderers.get(page) ?? compilePage(page);
  renderers.set(page, renderer);
  return visible(renderer(model));
}

/** A file of reports/, compiled with the shared partials and helpers. */
export function templateOf(file: string): Handlebars.TemplateDelegate {
  engine ??= createEngine();
  const template = templates.get(file) ?? compile(engine, file);
  templates.set(file, template);
  return template;
}

function compilePage(page: Page): Renderer {
  const template = templateOf(`${page}.hbs`);
  const styles = ['colours', 'base', 'tables', ...PAGES[page].styles, 'print'];
  const style = styles.map((name) => readReport(`styles/${name}.css`)).join('');
  const script = PAGES[page].scripts.map((name) => readReport(`scripts/${name}.js`)).join('');
  // Only this very style and script may apply, so even markup that escaped escaping could do nothing.
  const policy = [
    "default-src 'none'",
    'img-src data:',
    `style-src '${digest(style)}'`,
    ...(script === '' ? [] : [`script-src '${digest(script)}'`]),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return (model) => template({ ...model, page: { style, script, policy } });
}

function createEngine(): typeof Handlebars {
  const created = Handlebars.create();
  created.registerHelper({
    outOf,
    signed,
    who,
    readableTime,
    counted: (count: number, noun: string) => counted(count, noun),
  });
  for (const file of fs.readdirSync(path.join(REPORTS, 'partials'))) {
    if (file.endsWith('.hbs'))
      created.registerPartial(path.parse(file).name, compile(created, `partials/${file}`));
  }
  return created;
}

function compile(compiler: typeof Handlebars, file: string): Handlebars.TemplateDelegate {
  // Indenting a partial would indent the student's code inside it. The template's own indent is only weight.
  return compiler.compile(readReport(file).replace(/^ +/gm, ''), { preventIndent: true });
}

// Browsers hash an inline style with \n line endings, whichever ones Git checked out.
export function readReport(file: string): string {
  return decodeSource(fs.readFileSync(path.join(REPORTS, file)));
}

function digest(text: string): string {
  return `sha256-${createHash('sha256').update(text).digest('base64')}`;
}
