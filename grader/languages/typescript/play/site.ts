import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { decodeSource } from '../../../support/decode-text';
import { MAX_JSON_BYTES } from '../../../support/read-json';
import { readInputFile } from '../../../support/files';
import { placeIn, type Game, type GameServer, type Mishap } from '../../game';
import { compile } from '../compiler/compile';
import { assetIn, replyOfType, suppliedImage } from './assets';
import { locateError } from './locate-error';
import { ENDLESS_LOOP, watchLoops } from './loop-watch';
import { buildModules, type Build } from './modules';
import { serve, type Reply, type Site } from './server';

const OWN_PREFIX = '_fairmark/';
const PAGE_FOLDER = path.join(__dirname, 'page');
const MODULE_SCRIPT = /<script\b[^>]*\bsrc=["']?([^"'\s>]+)\.js\b[^>]*>\s*<\/script>/gi;

export async function serveGame(game: Game, page: string, port: number | undefined): Promise<GameServer> {
  const site = new GameSite(game, page);
  const server = await serve(site, port);
  return {
    url: server.url,
    refresh() {
      site.refresh();
      server.announceVersion();
    },
    close: () => server.close(),
  };
}

/** A web game: the template's page and its assets, the code that the page loads, and the error overlay. */
class GameSite implements Site {
  private readonly template: string;
  private readonly html: string;
  private currentVersion = randomUUID();
  private currentBuild: Promise<Build> | undefined;
  private typeErrors: Promise<Mishap[]> | undefined;
  readonly isConfined: boolean;

  constructor(
    private readonly game: Game,
    private readonly page: string,
  ) {
    this.isConfined = game.trust === 'none';
    this.template = path.join(game.assignment.folders.template, 'typescript');
    this.html = decodeSource(readInputFile(path.join(this.template, page), MAX_JSON_BYTES));
  }

  version(): string {
    return this.currentVersion;
  }

  refresh(): void {
    this.currentVersion = randomUUID();
    this.currentBuild = this.typeErrors = undefined;
  }

  async answer(requested: string, query: URLSearchParams): Promise<Reply | undefined> {
    if (requested === '') return { status: 302, headers: { Location: encodeURI(`/${this.page}`) }, body: '' };
    const version = this.currentVersion;
    const build = await (this.currentBuild ??= this.build());
    if (requested === this.page) return replyOfType('.html', this.pageWithOverlay(build, version));
    if (requested.startsWith(OWN_PREFIX)) return this.answerOverlay(requested, query, build);

    const module = build.modules.find((each) => [each.path, `${each.path}.map`].includes(requested));
    if (module?.path === requested) return replyOfType('.js', module.code);
    if (module !== undefined) return replyOfType('.json', module.map);
    return suppliedImage([this.game.path, this.template], requested) ?? assetIn(this.template, requested);
  }

  private async build(): Promise<Build> {
    const code = await this.game.read();
    if (code.kind !== 'ready') return { modules: [], mishaps: [{ kind: 'compile', message: code.reason }] };
    const entries = [...this.html.matchAll(MODULE_SCRIPT)].map(([, stem]) =>
      path.posix.join(path.posix.dirname(this.page), `${stem}.ts`),
    );
    return buildModules(code, entries, 'browser');
  }

  private pageWithOverlay(build: Build, version: string): string {
    const overlay =
      `<link rel="stylesheet" href="/${OWN_PREFIX}overlay.css">` +
      `<script src="/${OWN_PREFIX}overlay.browser.js" data-version="${version}" data-confined="${this.isConfined}"></script>`;
    const html = build.mishaps.length > 0 ? this.html.replace(MODULE_SCRIPT, '') : this.html;
    // Before any script of the game, and after the doctype.
    return html.replace(/(?=<script\b|<\/head>|$)/i, overlay);
  }

  private async answerOverlay(
    requested: string,
    query: URLSearchParams,
    build: Build,
  ): Promise<Reply | undefined> {
    const name = requested.slice(OWN_PREFIX.length);
    const json = (data: unknown): Reply => replyOfType('.json', JSON.stringify(data ?? null));
    if (name === 'version') return json(this.currentVersion);
    if (name === 'place') {
      return json(
        locateError({ ...Object.fromEntries(query), line: Number(query.get('line')) }, build.modules),
      );
    }
    if (name === 'problems') {
      return json(
        build.mishaps.length > 0 ? build.mishaps : await (this.typeErrors ??= typeErrorsOf(this.game)),
      );
    }
    if (name === 'overlay.browser.js') return replyOfType('.js', overlayScript());
    return assetIn(PAGE_FOLDER, name);
  }
}

/** The type errors that `check` would report. The game runs in spite of them. */
async function typeErrorsOf(game: Game): Promise<Mishap[]> {
  const code = await game.read();
  if (code.kind !== 'ready') return [];
  return compile(code).problems.map(({ kind, message, location }) => {
    const source = code.sources.find(({ origin }) => origin === location.file);
    return {
      kind: kind === 'type' ? kind : 'compile',
      message,
      place: source && placeIn(source, location.line),
    };
  });
}

function overlayScript(): string {
  const overlay = fs.readFileSync(path.join(PAGE_FOLDER, 'overlay.browser.js'), 'utf8');
  return `{\nconst ENDLESS_LOOP = ${JSON.stringify(ENDLESS_LOOP)};\nconst watchLoops = ${watchLoops.toString()};\n${overlay}}`;
}
