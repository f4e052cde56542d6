import { leastBy } from '../../core/least.ts';
import { readFfmpeg } from '../ffmpeg.ts';
import type { MediaFacts } from '../probe.ts';
import type { FootageInput } from './input.ts';

export interface FootageTiming {
  fps: number;
  seconds: number;
  /** The length that the header gives, if the file breaks off before it. */
  statedSeconds?: number;
  /** The file has only decoding timestamps (DTS), as AVI does, so its first frame comes out late. */
  lacksTimes: boolean;
}

const STANDARD_RATES = [23.976, 24, 25, 29.97, 30, 48, 50, 59.94, 60, 100, 120, 240];
/** The most that Reels and TikTok take. */
const MAX_FPS = 60;
/** In seconds. Some containers count whole milliseconds. */
const TIME_TOLERANCE = 0.0015;
/** ffmpeg's flag on a packet that an edit list leaves out. */
const DISCARDED = 4;
/** A packet's missing time is printed as the lowest 64-bit number. */
const NO_TIMESTAMP = -(2 ** 63);

/** In seconds. */
interface Packet {
  start: number;
  length: number;
}

/** The packets that are shown, in order, from ffmpeg's list of them. */
function packetsIn(list: string): { packets: Packet[]; lacksTimes: boolean } {
  const [ticks, perSeconds] = /^#tb 0: (\d+)\/(\d+)/m.exec(list)?.slice(1).map(Number) ?? [1, 1];
  const rows = [...list.matchAll(/^0, *(-?\d+), *(-?\d+), *(\d+), *\d+, \w+(?:, F=(\w+))?/gm)]
    .map((row) => row.slice(1).map(Number))
    .filter(([, , , flags]) => !(flags & DISCARDED));
  const [firstDts, firstPts] = rows[0] ?? [];
  const lacksTimes = firstPts === NO_TIMESTAMP;
  // MPEG program streams give only some packets a presentation timestamp (PTS).
  const usesDts = rows.some(([, pts]) => pts === NO_TIMESTAMP);
  const delay = (lacksTimes ? 0 : firstPts) - firstDts;
  const packets = rows.map(([dts, pts, length]) => ({
    start: ((usesDts ? dts + delay : pts) * ticks) / perSeconds,
    length: usesDts ? 0 : (length * ticks) / perSeconds,
  }));
  return { packets: packets.sort((a, b) => a.start - b.start), lacksTimes };
}

/** A phone's rate varies, so there the median is snapped to a standard rate. `steps` are sorted. */
function rateOf(steps: number[], statedRate: number): number {
  if (steps[steps.length - 1] - steps[0] < TIME_TOLERANCE) {
    const span = steps.reduce((sum, step) => sum + step);
    // The header's rate is the more exact where it fits, but it may be missing or be that of the fields.
    const fits = Math.abs(steps.length / statedRate - span) < TIME_TOLERANCE;
    return fits ? statedRate : Number((steps.length / span).toFixed(2));
  }
  return leastBy(STANDARD_RATES, (rate) => Math.abs(rate * steps[steps.length >> 1] - 1));
}

/** The footage's rate and length; undefined for a picture. Nothing is decoded. */
export async function timingOf(input: FootageInput, media: MediaFacts): Promise<FootageTiming | undefined> {
  if (media.tileGrid !== undefined) return undefined;
  const listing = ['-map', input.picture, '-c', 'copy', '-f', 'framecrc', 'pipe:1'];
  const { bytes, log } = await readFfmpeg('Listing', [...input.open, ...listing, ...input.last]);
  const { packets, lacksTimes } = packetsIn(bytes.toString());
  const last = packets[packets.length - 1];
  if (packets.length < 2 || last.start === packets[0].start) return undefined;
  const steps = packets
    .slice(1)
    .map(({ start }, at) => start - packets[at].start)
    .sort((a, b) => a - b);
  const rate = rateOf(steps, media.video?.fps ?? 0);
  // Dividing the rate by a whole number keeps motion even. A rate that is only just too high is not halved.
  const fps = Math.min(MAX_FPS, Math.max(1, rate / Math.ceil(rate / (MAX_FPS + 1))));
  const seconds = last.start + (last.length || steps[steps.length >> 1]);
  // A header's length also counts longer sound, so alone it proves nothing.
  const isCutOff = log !== '' && (media.seconds ?? 0) > seconds + 0.1;
  return { fps, seconds, statedSeconds: isCutOff ? media.seconds : undefined, lacksTimes };
}
