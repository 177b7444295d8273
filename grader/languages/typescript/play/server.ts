import http from 'node:http';
import { codeOf, messageOf } from '../../../support/errors';
import { InputError } from '../../../support/input-error';

export interface Reply {
  status?: number;
  headers: Record<string, string>;
  body: string | Uint8Array;
}

export interface Site {
  /** Whether its pages are kept from the network. */
  isConfined: boolean;
  /** Changes whenever an open page is out of date. */
  version(): string;
  answer(path: string, query: URLSearchParams): Promise<Reply | undefined>;
}

export interface Server {
  url: string;
  /** Tells open pages the site's version, so that stale ones reload. */
  announceVersion(): void;
  close(): void;
}

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 8024;
const ANY_FREE_PORT = 0;
const EVERY_REPLY = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  // Keeps other sites from loading the student's code as a script.
  'Cross-Origin-Resource-Policy': 'same-origin',
};

/** A page can load from this server alone, and can open no window and start no download. */
const CONFINING = {
  'Content-Security-Policy': [
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
    "form-action 'self'",
    "frame-src 'none'",
    // A service worker would outlast the game, and answer for the next one on this port.
    "worker-src 'none'",
    'sandbox allow-scripts allow-same-origin allow-forms allow-modals',
  ].join('; '),
  'X-DNS-Prefetch-Control': 'off',
};

function plain(status: number, body: string): Reply {
  return { status, body, headers: { 'Content-Type': 'text/plain; charset=utf-8' } };
}

/** Serves a site to this computer alone. */
export async function serve(site: Site, port: number | undefined): Promise<Server> {
  const listeners = new Set<http.ServerResponse>();
  const announce = (listener: http.ServerResponse): void =>
    void listener.write(`data: ${site.version()}\n\n`);

  const server = http.createServer((request, response) => {
    const refusal = refusalOf(request);
    if (refusal === undefined && request.url === '/_fairmark/versions') {
      response.writeHead(200, { ...EVERY_REPLY, 'Content-Type': 'text/event-stream' });
      listeners.add(response.on('close', () => listeners.delete(response)));
      return announce(response);
    }
    void Promise.resolve(refusal ?? replyTo(request, site)).then(({ status, headers, body }) => {
      response
        .writeHead(status ?? 200, { ...EVERY_REPLY, ...(site.isConfined && CONFINING), ...headers })
        .end(body);
    });
  });

  const bound = await listenOnChosenOrFreePort(server, port);
  return {
    url: `http://${LOOPBACK}:${bound}/`,
    announceVersion: () => listeners.forEach(announce),
    close: () => server.close().closeAllConnections(),
  };
}

function refusalOf(request: http.IncomingMessage): Reply | undefined {
  // Another site can point its own name at this address, but the browser then sends that name.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? '')) {
    return plain(403, 'Open the address that the terminal shows.');
  }
  return request.method === 'GET' || request.method === 'HEAD'
    ? undefined
    : plain(405, 'Only GET is served.');
}

async function replyTo(request: http.IncomingMessage, site: Site): Promise<Reply> {
  try {
    const url = new URL(`http://${LOOPBACK}${request.url ?? '/'}`);
    const reply = await site.answer(decodeURIComponent(url.pathname).slice(1), url.searchParams);
    // A page tries for pictures that are optional, and a 404 would put an error in the student's console.
    const wantsPicture = request.headers['sec-fetch-dest'] === 'image';
    return reply ?? (wantsPicture ? plain(204, '') : plain(404, 'That is not part of the game.'));
  } catch (error) {
    const isMalformed = error instanceof URIError || codeOf(error) === 'ERR_INVALID_URL';
    return plain(isMalformed ? 400 : 500, messageOf(error));
  }
}

async function listenOnChosenOrFreePort(server: http.Server, port: number | undefined): Promise<number> {
  try {
    return await listen(server, port ?? USUAL_PORT);
  } catch (error) {
    if (port === undefined) return listen(server, ANY_FREE_PORT);
    const cause = codeOf(error) === 'EADDRINUSE' ? 'another program is using it.' : messageOf(error);
    throw new InputError(`--port ${port}`, cause, 'Choose another port, or leave --port out.');
  }
}

function listen(server: http.Server, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, LOOPBACK, () => {
      const address = server.address();
      resolve(typeof address === 'object' && address !== null ? address.port : port);
    });
  });
}
