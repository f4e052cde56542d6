import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { MachineError, WorkError } from '../core/errors.ts';
import { clearOnExit } from '../machine/leftovers.ts';
import { outputOf } from '../machine/programs.ts';
import { requireFfmpeg } from './find.ts';
import { encodersFor } from './formats.ts';

export interface Ffmpeg {
  input: Writable;
  output: Readable;
  /** Gives what ffmpeg logged, or rejects with its complaint. */
  finished: Promise<string>;
  kill(): void;
}

/** Without the prefix, ffmpeg reads a colon or a leading dash in a name as syntax. */
export const fileUrl = (path: string): string => `file:${resolve(path)}`;

/** Opens a user's file, and keeps a playlist in disguise from fetching anything. */
export const source = (path: string): string[] => ['-protocol_whitelist', 'file', '-i', fileUrl(path)];

const LOG_LIMIT = 64 * 1024;

function complaint(log: string, code: number | null, signal: string | null): string {
  if (log.includes('No space left on device')) return 'the disk is full. Free some space, or choose another folder';
  const lastLines = log.trim().split('\n').slice(-3).join('; ');
  return signal ? `ffmpeg was ended by ${signal}` : `ffmpeg failed with code ${code}: ${lastLines}`;
}

/** `task` starts the error's sentence: "Encoding the clip". */
export function startFfmpeg(task: string, args: string[], logLevel: 'error' | 'info' = 'error'): Ffmpeg {
  const child = spawn(requireFfmpeg(), ['-hide_banner', '-nostats', '-nostdin', '-v', logLevel, ...args]);
  const kill = clearOnExit(() => child.kill('SIGKILL'));
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    log = (log + text).slice(-LOG_LIMIT);
  });
  // A broken pipe only says that ffmpeg has gone; its exit says why.
  child.stdin.on('error', () => {});
  const finished = new Promise<string>((done, fail) => {
    child.on('error', ({ message }) => fail(new MachineError(`ffmpeg did not start: ${message}`)));
    child.on('close', (code, signal) => {
      if (code === 0) done(log);
      else fail(new WorkError(`${task} failed: ${complaint(log, code, signal)}.`));
    });
  });
  finished.then(kill, kill);
  return { input: child.stdin, output: child.stdout, finished, kill };
}

/** All that a run of ffmpeg writes to its standard output. */
export async function readFfmpeg(task: string, args: string[]): Promise<Buffer> {
  const { output, finished } = startFfmpeg(task, args);
  const [chunks] = await Promise.all([output.toArray(), finished]);
  return Buffer.concat(chunks);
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

/** Fails before any drawing if this ffmpeg could not make the file. By default, an MP4. */
export async function requireEncoders(names = encodersFor('mp4', true)): Promise<void> {
  const ffmpeg = requireFfmpeg();
  const listed = encoderLists.get(ffmpeg) ?? (await outputOf(ffmpeg, ['-hide_banner', '-encoders']));
  encoderLists.set(ffmpeg, listed);
  const missing = names.filter((name) => !new RegExp(`^ \\S+ ${name} `, 'm').test(listed ?? ''));
  if (missing.length === 0) return;
  const fault = listed === undefined ? 'does not run' : `lacks the encoder ${missing.join(' and ')}`;
  throw new MachineError(`${ffmpeg} ${fault}. Install a full ffmpeg, and set FFMPEG_PATH to it.`);
}
