import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { MachineError, WorkError } from '../core/errors.ts';
import { onAbort } from '../machine/abort.ts';
import { DISK_FULL, DiskFull } from '../machine/atomic-write.ts';
import { clearOnExit } from '../machine/leftovers.ts';
import { outputOf } from '../machine/programs.ts';
import { onStall } from '../machine/stall.ts';
import { hangSeconds } from '../machine/variables.ts';
import { requireFfmpeg } from './find.ts';

export interface Ffmpeg {
  input: Writable;
  output: Readable;
  /** Gives what ffmpeg logged, or rejects with its error. */
  finished: Promise<string>;
  kill(): void;
}

/** Without the prefix, ffmpeg reads a colon or a leading dash in a name as syntax. */
export const fileUrl = (path: string): string => `file:${resolve(path)}`;

/** The arguments that open a user's file. The whitelist stops a playlist under another name from fetching anything. */
export const source = (path: string): string[] => ['-protocol_whitelist', 'file', '-i', fileUrl(path)];

const LOG_LIMIT = 64 * 1024;
/** ffmpeg 5 exits with 0 even if it could not write the end of its file. */
const WRITE_ERROR = /^Error (writing trailer|closing file)/m;

/** ffmpeg catches SIGTERM and SIGINT, and exits with this, as newer ones also do for EPERM. */
const EXIT_ON_SIGNAL = 255;

/** ffmpeg ran to its end and could not do the work, as with a file that it cannot read. */
export class FfmpegRefusal extends WorkError {}

/** For a `catch`: gives the refusal, and rethrows any other failure, which says nothing about the file. */
export function refusalOnly(error: unknown): FfmpegRefusal {
  if (error instanceof FfmpegRefusal) return error;
  throw error;
}

function failure(task: string, log: string, code: number | null, signal: string | null): WorkError {
  if (log.includes('No space left on device')) return new DiskFull(`${task} failed: ${DISK_FULL}.`);
  if (signal) return new WorkError(`${task} failed: ffmpeg was ended by ${signal}.`);
  if (code === EXIT_ON_SIGNAL && !log.includes('not permitted'))
    return new WorkError(`${task} failed: ffmpeg was ended by a signal.`);
  const lastLines = log.trim().split(/\r?\n/).slice(-3).join('; ');
  return new FfmpegRefusal(`${task} failed: ffmpeg ${code ? `failed with code ${code}` : 'says'}: ${lastLines}.`);
}

interface FfmpegOptions {
  logLevel?: 'error' | 'info';
  /** Added to the deadline, for work that is known to give no output for a long time. */
  silentSeconds?: number;
}

/** `task` starts an error's sentence: "Encoding the clip". An ffmpeg that hangs is killed, and `finished` rejects. */
export function startFfmpeg(task: string, args: string[], options: FfmpegOptions = {}): Ffmpeg {
  const { logLevel = 'error', silentSeconds = 0 } = options;
  const seconds = hangSeconds() + silentSeconds;
  const child = spawn(requireFfmpeg(), ['-hide_banner', '-nostats', '-nostdin', '-v', logLevel, ...args]);
  const kill = clearOnExit(() => child.kill('SIGKILL'));
  child.on('close', onAbort(kill));
  if (!args.includes('pipe:0')) child.stdin.end();
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    log = (log + text).slice(-LOG_LIMIT);
  });
  // A broken pipe only says that ffmpeg has gone; `finished` says why.
  for (const pipe of [child.stdin, child.stdout]) pipe.on('error', () => {});
  const finished = new Promise<string>((done, fail) => {
    child.on('error', ({ message }) => fail(new MachineError(`ffmpeg did not start: ${message}`)));
    child.on('close', (code, signal) => {
      if (code === 0 && !WRITE_ERROR.test(log)) done(log);
      else fail(failure(task, log, code, signal));
    });
    onStall(child, seconds, () => {
      const error = new WorkError(
        `${task} failed: ffmpeg hung for ${seconds} s. On a very slow machine, raise DBC_HANG_SECONDS.`,
      );
      fail(error);
      // An ffmpeg that is stuck on a dead disk may never close its pipes, even when it is killed.
      for (const pipe of [child.stdin, child.stdout]) pipe.destroy(error);
      child.stderr.destroy();
      child.unref();
    });
  });
  finished.then(kill, kill);
  return { input: child.stdin, output: child.stdout, finished, kill };
}

/** Runs ffmpeg to its end, and gives its standard output and its log. */
export async function readFfmpeg(task: string, args: string[], options?: FfmpegOptions) {
  const { output, finished } = startFfmpeg(task, args, options);
  const [chunks, log] = await Promise.all([output.toArray(), finished]);
  return { bytes: Buffer.concat(chunks), log };
}

/** Cuts a stream into pieces of one size. */
export async function* chunksOf(stream: Readable, size: number): AsyncGenerator<Buffer> {
  let piece = Buffer.allocUnsafe(size);
  let filled = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    for (let from = 0; from < chunk.length; ) {
      const copied = chunk.copy(piece, filled, from);
      from += copied;
      filled += copied;
      if (filled < size) break;
      yield piece;
      piece = Buffer.allocUnsafe(size);
      filled = 0;
    }
  }
}

const encoderLists = new Map<string, string | undefined>();

/** Fails before any drawing if this ffmpeg could not make the file. */
export async function requireEncoders(names: string[]): Promise<void> {
  const ffmpeg = requireFfmpeg();
  const listed = encoderLists.get(ffmpeg) ?? (await outputOf(ffmpeg, ['-hide_banner', '-encoders']));
  encoderLists.set(ffmpeg, listed);
  const missing = names.filter((name) => !new RegExp(`^ \\S+ ${name} `, 'm').test(listed ?? ''));
  if (missing.length === 0) return;
  const fault = listed === undefined ? 'does not run' : `lacks the encoder ${missing.join(' and ')}`;
  throw new MachineError(`${ffmpeg} ${fault}. Install a full ffmpeg, and set FFMPEG_PATH to it.`);
}
