import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { footageFacts } from '../../src/media/footage/facts.ts';
import { FootageReader } from '../../src/media/footage/reader.ts';
import { folderWith } from './scratch.ts';
import { ffmpeg } from './video.ts';

/** Makes a file in a folder of its own. The arguments are split at spaces; those in a list are taken whole. */
export function saved(name: string, ...args: (string | string[])[]): string {
  const folder = folderWith();
  const [plain, path] = [join(folder, name.replaceAll('%', '')), join(folder, name)];
  ffmpeg(...args.flatMap((arg) => (typeof arg === 'string' ? arg.split(' ') : arg)), plain);
  if (plain !== path) copyFileSync(plain, path);
  return path;
}

/** The same file as a store keeps it, with no extension. */
export function stored(path: string): string {
  const copy = join(folderWith(), 'f'.repeat(64));
  copyFileSync(path, copy);
  return copy;
}

/** These frames of the footage as RGBA, at its own size and rate. */
export async function framesOf(path: string, ...frames: number[]): Promise<Buffer[]> {
  const facts = await footageFacts(path);
  const reader = new FootageReader(path, facts, facts.timing?.fps ?? 24);
  const pictures: Buffer[] = [];
  try {
    for (const frame of frames) pictures.push(await reader.frame(frame));
  } finally {
    reader.close();
  }
  return pictures;
}

export const colorAt = (rgba: Uint8Array, width: number, x: number, y: number): number[] => [
  ...rgba.subarray((y * width + x) * 4, (y * width + x) * 4 + 3),
];

export const farthest = (a: number[], b: number[]): number =>
  Math.max(...a.map((level, at) => Math.abs(level - b[at])));
