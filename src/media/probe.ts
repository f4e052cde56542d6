import type { FrameSize } from '../core/camera.ts';
import { readFfmpeg, source } from './ffmpeg.ts';

/** The size is that of the picture once it is turned upright. */
export interface VideoFacts extends FrameSize {
  codec: string;
  pixelFormat: string;
  /** The range, matrix, primaries and transfer, as ffmpeg names them; one name stands for all three. */
  colorTags: string[];
  fps: number;
  kilobits: number;
}

export interface MediaFacts {
  video?: VideoFacts;
  audio?: { codec: string; rate: number };
  comment?: string;
  /** ffmpeg's name for the kind of file. */
  container?: string;
  /** The length that the header gives. */
  seconds?: number;
  /** The codec of each sound track. */
  tracks: string[];
  /** For a photo that is stored in tiles, as HEIC is, the number of their group of streams. */
  tileGrid?: number;
  /** WebM keeps alpha beside the picture, so the pixel format does not show it. */
  hasSideAlpha: boolean;
  /** Dolby Vision with no HLG or PQ picture under it. */
  isDolbyOnly: boolean;
}

/** A file of tags in ffmpeg's own format. Unlike an argument, it has no limit on its length. */
export const tagFile = (comment?: string): string =>
  `;FFMETADATA1\n${comment ? `comment=${comment.replace(/[=;#\\\n]/g, '\\$&')}\n` : ''}`;

const numberIn = (line: string, pattern: RegExp): number => Number(pattern.exec(line)?.[1] ?? 0);

function videoFacts(line: string, details: string): VideoFacts {
  // The tags may hold brackets of their own: "top coded first (swapped)".
  const [, pixelFormat = '', tags = ''] = /, (\w+)(?:\(((?:[^()]|\([^()]*\))*)\))?, \d+x\d+/.exec(line) ?? [];
  const size = [numberIn(line, /, (\d+)x\d+/), numberIn(line, /, \d+x(\d+)/)];
  const [width, height] = /rotation of -?(90|270)\.00/.test(details) ? size.reverse() : size;
  return {
    codec: line.split(/\W/)[0],
    pixelFormat,
    colorTags: tags.split(', '),
    width,
    height,
    fps: numberIn(line, /([\d.]+) fps/) || numberIn(line, /([\d.]+) tbr/),
    kilobits: numberIn(line, /(\d+) kb\/s/),
  };
}

/** Each stream of a kind: its number, its own line, and the indented lines under that. */
function streams(log: string, kind: string): string[][] {
  const stream = new RegExp(`^( {2,4})Stream (?:group )?#0:(\\d+)\\S* ${kind}: (.*)\\r?\\n((?:\\1 .*\\r?\\n)*)`, 'gm');
  return [...log.matchAll(stream)].map((match) => match.slice(2));
}

/** The length that ffmpeg's log gives for its first input. */
export const secondsInHeader = (log: string): number | undefined =>
  /^ {2}Duration: (\d+):(\d+):([\d.]+)/m
    .exec(log)
    ?.slice(1)
    .map(Number)
    .reduce((sum, part) => sum * 60 + part);

/** What ffmpeg says of a file, opened with these options. ffprobe would be neater, but ffmpeg-static has none. */
export async function probe(path: string, options: string[] = []): Promise<MediaFacts> {
  const args = [...options, ...source(path), '-f', 'ffmetadata', 'pipe:1'];
  const { bytes, log } = await readFfmpeg(`Reading ${path}`, args, { logLevel: 'info' });
  const grids = streams(log, 'Tile Grid');
  const grid = grids.find(([, line]) => line.includes('(default)')) ?? grids[0];
  const [, video, details = ''] =
    grid ?? streams(log, 'Video').find(([, line]) => !line.includes('attached pic')) ?? [];
  const sounds = streams(log, 'Audio').map(([, line]) => ({
    codec: line.split(/\W/)[0],
    rate: numberIn(line, /(\d+) Hz/),
  }));
  const comment = /^comment=([^\n]*)/im.exec(bytes.toString())?.[1];
  return {
    video: video ? videoFacts(video, details) : undefined,
    audio: sounds[0],
    comment: comment?.replace(/\\(.)/gs, '$1'),
    container: /^Input #0, (\S+), from/m.exec(log)?.[1],
    seconds: secondsInHeader(log),
    tracks: sounds.map(({ codec }) => codec),
    tileGrid: grid && Number(grid[0]),
    hasSideAlpha: /^vp[89]/.test(video ?? '') && /alpha_mode *: 1/i.test(details),
    isDolbyOnly: /DOVI .*compatibility id: 0/.test(details),
  };
}
