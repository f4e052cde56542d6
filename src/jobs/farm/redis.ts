import { isIP } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { InputError, MachineError } from '../../core/errors.ts';

const CONNECT_MS = 5000;
const RECONNECT_MS = 500;

function parseAddress(written: string): URL {
  try {
    const url = new URL(written);
    const { protocol, host, pathname, password, hash } = url;
    decodeURIComponent(password);
    if (/^rediss?:$/.test(protocol) && host && /^\/?\d*$/.test(pathname) && !hash) return url;
  } catch {
    // Refused below, like any other wrong address.
  }
  throw new InputError(
    '--queue is not a Redis address. Write redis://HOST:6379 or rediss://..., with any password percent-encoded.',
  );
}

/** The ready check waits for a restarted Redis to load its data, but logs a warning if the user is denied INFO. */
async function enableReadyCheckIfAllowed(redis: Redis): Promise<void> {
  try {
    await redis.info('server');
    redis.options.enableReadyCheck = true;
  } catch (error) {
    if (!(error as Error).message.startsWith('NOPERM')) throw error;
  }
}

/** Fails fast if Redis cannot be reached now. Once connected, it reconnects for ever and commands wait for it. */
export async function connect(url: string, warn: (message: string) => void = () => {}): Promise<Redis> {
  // Messages name only the host, since the rest may hold a password. `href` is normalised, which matters because
  // ioredis turns on TLS only for a lower-case `rediss`.
  const { host, hostname, href, protocol } = parseAddress(url);
  // Node sends no server name unless it is told to, and a hosted Redis is routed by it. SNI forbids an IP address.
  const hasServerName = protocol === 'rediss:' && !isIP(hostname.replace(/[[\]]/g, ''));
  const redis = new Redis(href, {
    ...(hasServerName && { tls: { servername: hostname } }),
    enableReadyCheck: false,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  const failure = await Promise.race([
    new Promise<string | undefined>((resolve) => {
      enableReadyCheckIfAllowed(redis).then(
        () => resolve(undefined),
        (error: Error) => resolve(error.message),
      );
      redis.on('error', (error: NodeJS.ErrnoException) => resolve(error.code ?? error.message));
    }),
    delay(CONNECT_MS, `no answer in ${CONNECT_MS / 1000} s`, { ref: false }),
  ]);
  if (failure) {
    redis.disconnect();
    throw new MachineError(
      `Redis at ${host} cannot be reached (${failure}). Check that it runs, and the address and password in --queue.`,
    );
  }
  let isDown = false;
  redis.on('reconnecting', () => {
    if (!isDown) warn(`Redis at ${host} has gone away. Waiting for it.`);
    isDown = true;
  });
  redis.on('ready', () => {
    isDown = false;
  });
  return redis;
}
