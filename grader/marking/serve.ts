import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { codeOf, messageOf } from '../support/errors';
import { InputError } from '../support/input-error';
import { markingApp } from './app';
import type { Desk } from './desk';

const LOOPBACK = '127.0.0.1';

/** Serves the desk to this computer alone, and gives the address, with its key. Port 0 is any that is free. */
export async function serveDesk(desk: Desk, port = 0): Promise<string> {
  const key = randomBytes(18).toString('hex');
  const listener = getRequestListener(markingApp(desk, key).fetch);
  const server = http.createServer((request, response) => void listener(request, response));
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'another program is using it.' : messageOf(error);
    throw new InputError(`--port ${port}`, cause, 'Choose another port, or leave --port out.');
  }
  const address = server.address();
  return `http://${LOOPBACK}:${typeof address === 'object' && address ? address.port : port}/${key}/`;
}
