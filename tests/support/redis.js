import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A redis-server of our own, on a free loopback port. It keeps nothing unless it is told to SAVE. */
export async function startRedis(folder, password = 'hunter2') {
  const port = await freePort();
  const settings = { port, bind: '127.0.0.1', dir: folder, requirepass: password, save: '' };
  let server;
  const start = () =>
    new Promise((ready, fail) => {
      server = spawn(
        'redis-server',
        Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
      );
      server.on('error', fail).on('exit', () => fail(new Error('redis-server did not start')));
      server.stdout.on('data', (text) => /ready to accept/i.test(text) && ready());
    });
  const stop = async () => {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  };
  await start();
  return { url: `redis://:${password}@127.0.0.1:${port}`, start, stop };
}
