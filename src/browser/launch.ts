import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { basename } from 'node:path';
import { launch } from 'puppeteer-core';
import { type BackendAttempt, chromeFlags } from './backends.ts';
import { CrashError, StartError } from './failures.ts';

const MAX_LOG_LENGTH = 64 * 1024;

/**
 * Starts Chrome on one page, and returns its process id. Aborting `life` kills Chrome, and a crash aborts `life`.
 * Chrome exits by itself when Node dies and the pipe closes.
 */
export async function launchChrome(
  path: string,
  { backend, accept }: BackendAttempt,
  profile: string,
  url: string,
  life: AbortController,
): Promise<number | undefined> {
  // With `pipe`, puppeteer neither reports why Chrome failed to start nor handles a failed spawn, so watch the process.
  let exited: Promise<StartError> | undefined;
  const onSpawn = (message: unknown): void => {
    const child = (message as { process: ChildProcess }).process;
    // Node announces a process before it has its arguments.
    process.nextTick(() => {
      if (child.spawnargs?.includes(`--user-data-dir=${profile}`)) exited = watchExit(child);
    });
  };
  subscribe('child_process', onSpawn);
  const browser = await launch({
    executablePath: path,
    headless: /headless.shell/.test(basename(path)) ? 'shell' : true,
    // puppeteer is kept off the page: setting one up takes many round trips, each delayed while Node simulates.
    args: [...chromeFlags(backend), '--no-startup-window'],
    ignoreDefaultArgs: ['about:blank'],
    waitForInitialPage: false,
    targetFilter: (target) => target.type() === 'browser',
    userDataDir: profile,
    // A full Chrome makes temporary files outside its profile, and a killed one leaves them.
    env: { ...process.env, TMPDIR: profile, ...(accept === 'software' && { LIBGL_ALWAYS_SOFTWARE: '1' }) },
    pipe: true,
    signal: life.signal,
    // puppeteer's handlers would leave the profile behind, or Node running.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  })
    .catch(async (error) => Promise.reject((await exited) ?? error))
    .finally(() => unsubscribe('child_process', onSpawn));
  browser.on('disconnected', () => life.abort(new CrashError('Chrome died')));
  const connection = (await browser.target().createCDPSession()).connection();
  connection?.on('Target.targetCrashed', () => life.abort(new CrashError("Chrome's page died")));
  // The address holds a secret, and other users can read a command line.
  await connection?.send('Target.createTarget', { url });
  return browser.process()?.pid;
}

/** Resolves, once Chrome has exited, to what it printed and how it ended. */
function watchExit(child: ChildProcess): Promise<StartError> {
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (text: Buffer) => {
      log = (log + text).slice(-MAX_LOG_LENGTH);
    });
  }
  // A hung GPU process may outlive Chrome. Its group is killed now, since later the id may be another process's.
  child.on('exit', () => {
    try {
      if (process.platform !== 'win32') process.kill(-(child.pid as number), 'SIGKILL');
    } catch {
      // The group is empty.
    }
  });
  return new Promise((resolve) => {
    const end = (ending: string): void => resolve(new StartError(log.split(/\r?\n/).filter(Boolean), ending));
    child.on('error', ({ message }) => end(`could not be run (${message})`));
    child.on('close', (code, signal) => end(signal ? `was ended by ${signal}` : `exited with ${code}`));
  });
}
