import { randomBytes } from 'node:crypto';
import { addAbortListener, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { type WebSocket, WebSocketServer } from 'ws';
import { packageRoot } from '../machine/package-root.ts';

export interface PageServer {
  url: string;
  /** Resolves when the page has connected. */
  socket: Promise<WebSocket>;
}

const PAGE = '<!doctype html><meta charset="utf-8"><script src="page.js" defer></script>';

/** Serves the page, its two scripts and one socket until `signal` aborts: on loopback only, under a secret path. */
export async function servePage(signal: AbortSignal): Promise<PageServer> {
  const secret = `/${randomBytes(16).toString('hex')}/`;
  const files = new Map([[secret, { type: 'text/html', body: PAGE }]]);
  for (const name of ['page.js', 'relay.js']) {
    files.set(secret + name, { type: 'text/javascript', body: readFileSync(join(packageRoot, 'dist', name), 'utf8') });
  }
  const server = createServer(({ url = '' }, response) => {
    const file = files.get(url);
    response.writeHead(file ? 200 : 404, { 'content-type': `${file?.type ?? 'text/plain'}; charset=utf-8` });
    response.end(file?.body);
  });
  const sockets = new WebSocketServer({ server, path: `${secret}socket` });
  server.unref().on('connection', (connection) => connection.unref());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  addAbortListener(signal, () => {
    for (const client of sockets.clients) client.terminate();
    server.close().closeAllConnections();
  });
  signal.throwIfAborted();
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}`,
    socket: new Promise((resolve) => sockets.once('connection', resolve)),
  };
}
