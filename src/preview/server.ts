import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { WebSocketServer } from 'ws';
import { InputError } from '../core/errors.ts';
import { packageRoot } from '../machine/package-root.ts';
import type { SceneResponse } from './protocol.ts';
import { type PreviewInput, PreviewSource } from './source.ts';
import { Watcher } from './watch.ts';

const PAGE_FILES = new Map([
  ['', ['preview.html', 'text/html']],
  ['preview.js', ['preview.js', 'text/javascript']],
  ['preview.css', ['preview.css', 'text/css']],
]);

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'self'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
};

/** The Host header catches a name that was rebound to loopback; Origin catches another page's script. */
function isSameOrigin({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const isLocal = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`].includes(host ?? '');
  return isLocal && (origin === undefined || origin === `http://${host}`);
}

function send(response: ServerResponse, status: number, type = 'text/plain', body: string | Buffer = ''): void {
  response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
}

/** The JSON as `scene`, and each of the film's assets as a file named by its hash. */
function formOf(scene: SceneResponse): FormData {
  const form = new FormData();
  const assets = 'film' in scene ? scene.film.assets : {};
  form.append(
    'scene',
    JSON.stringify(scene, (_, value) => (value === assets ? {} : value)),
  );
  for (const [hash, data] of Object.entries(assets))
    form.append('asset', new Blob([data as Uint8Array<ArrayBuffer>]), hash);
  return form;
}

/** Serves the preview on loopback, under a secret path. No part of a request ever names a file. */
export async function startPreview(previewed: PreviewInput, port = 0): Promise<{ url: string }> {
  const secret = `/${randomBytes(12).toString('hex')}/`;
  const source = new PreviewSource(previewed);
  const changes = new WebSocketServer({ noServer: true, maxPayload: 1 });
  const watcher = new Watcher(() => {
    for (const page of changes.clients) page.send('changed');
  });

  async function respond(route: string, query: URLSearchParams, response: ServerResponse): Promise<void> {
    const [file, type] = PAGE_FILES.get(route) ?? [];
    if (file) return send(response, 200, type, readFileSync(join(packageRoot, 'dist', file)));
    if (route === 'scene') {
      const scene = await source.read(query.get('seed') ?? undefined);
      watcher.follow(source.files);
      // The build defines a bare `Response` away.
      const body = new globalThis.Response(formOf(scene));
      return send(response, 200, body.headers.get('content-type') as string, Buffer.from(await body.arrayBuffer()));
    }
    const [, kind, drawing] = /^(footage|live)\/(\d{1,5})$/.exec(route) ?? [];
    const pixels = kind && (await source.pixels(kind as 'footage' | 'live', Number(drawing)));
    return pixels ? send(response, 200, 'application/octet-stream', pixels) : send(response, 404);
  }

  // One at a time, since the footage's readers serve one caller.
  let queue = Promise.resolve();
  const server = createServer((request, response) => {
    if (!isSameOrigin(request) || request.method !== 'GET') return send(response, 403);
    const [path, query] = (request.url ?? '').split('?');
    if (!path.startsWith(secret))
      return send(response, 404, 'text/plain', 'Open the whole address that dicereel printed.');
    queue = queue
      .then(() => respond(path.slice(secret.length), new URLSearchParams(query), response))
      .catch(({ message }) => send(response, 500, 'text/plain', message));
  });
  server.on('upgrade', (request, socket, head) => {
    if (!isSameOrigin(request) || request.url !== `${secret}changes`) return socket.destroy();
    changes.handleUpgrade(request, socket, head, (page) => page.on('error', () => page.terminate()));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }) => {
    throw new InputError(`--port ${port} cannot be used (${code}). Choose another, or leave it out.`);
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${secret}` };
}
