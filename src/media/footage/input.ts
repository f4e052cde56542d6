import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { source } from '../ffmpeg.ts';
import type { MediaFacts } from '../probe.ts';

/** How ffmpeg is to read one file of footage. Every run takes the same, so that all agree on its times. */
export interface FootageInput {
  /** The arguments that open the file. */
  open: string[];
  /** The stream specifier of its picture. */
  picture: string;
  /** It is an animation, such as a GIF, which starts again at its end. */
  loops: boolean;
  /** The arguments that end the command. */
  last: string[];
}

const HEAD_BYTES = 256 * 1024;

/** The start of a file, as one character per byte. */
export async function headOf(path: string): Promise<string> {
  return (await createReadStream(path, { end: HEAD_BYTES - 1, encoding: 'latin1' }).toArray()).join('');
}

/** Targa has no signature, so this matches its colour map type, image type and bits per pixel. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the header is binary.
const TARGA = /^.[\0\x01][\x01-\x03\x09-\x0b].{13}[\x08\x10\x18\x20]/s;
const PICTURE_NAME = /\.(png|jpe?g|webp|bmp|tiff?|exr|dpx)$/i;

/** Options that make ffmpeg go by a picture's contents where it would go by its name, which a store does not keep. */
export function formatOptions(path: string, head: string): string[] {
  // A size of 256 to 511 bytes in an MP4's first box would pass for Targa's header.
  if (TARGA.test(head) && !head.startsWith('ftyp', 4)) return ['-f', 'image2pipe', '-c:v', 'targa'];
  // To ffmpeg, these characters in a picture's path stand for a numbered series of files.
  return PICTURE_NAME.test(path) && /[%*?{]/.test(resolve(path)) ? ['-f', 'image2pipe'] : [];
}

/** An MPEG stream's clock starts with the first of the tracks in use, so picture and sound must both be in use. */
const BOTH_IN_USE = ['-map', '0:V:0', '-map', '0:a:0?', '-c', 'copy', '-t', '0', '-f', 'null', '-'];

export function inputOf(path: string, options: string[], media: MediaFacts): FootageInput {
  // ffmpeg's own VP9 and VP8 decoders drop alpha.
  const decoder = media.hasSideAlpha ? ['-c:v', media.video?.codec === 'vp8' ? 'libvpx' : 'libvpx-vp9'] : [];
  return {
    open: [...options, ...decoder, ...source(path)],
    picture: media.tileGrid === undefined ? '0:V:0' : `0:g:${media.tileGrid}`,
    loops: /^(gif|apng|webp_anim)$/.test(media.container ?? ''),
    last: /^mpeg(ts)?$/.test(media.container ?? '') ? BOTH_IN_USE : [],
  };
}
