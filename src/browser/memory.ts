import { hostname } from 'node:os';
import type { FrameSize } from '../core/camera.ts';
import { MachineError } from '../core/errors.ts';
import type { PictureSettings, Quality } from '../core/film.ts';
import { tracedScale } from '../core/traced-scale.ts';
import { memoryBytes } from '../machine/variables.ts';

/** One film is too large for this machine. Another may fit. */
export class MemoryError extends MachineError {}

/** What decides how much memory a render takes. */
export interface Workload {
  size: FrameSize;
  settings: PictureSettings;
  /** Whether a video encoder runs beside Chrome. */
  encodes: boolean;
  /** How many views of the set are kept; by default one. */
  sets?: number;
}

// Fitted to the measured peak of Node, Chrome and ffmpeg together, on llvmpipe.
const BASE_BYTES = 450e6;
const TRACED_PIXEL_BYTES: Record<Quality, number> = { draft: 90, final: 90, master: 240 };
const FURTHER_SET_PIXEL_BYTES: Record<Quality, number> = { draft: 40, final: 55, master: 8 };
const PICTURE_PIXEL_BYTES = 30;
const ENCODED_PIXEL_BYTES = 55;

/** The peak of all processes. `traces` is false where the traced pixels are kept elsewhere, as on a graphics card. */
function estimateMemory({ size, settings, encodes, sets = 1 }: Workload, traces: boolean): number {
  const { quality } = settings;
  const traced = traces
    ? tracedScale(size, settings) ** 2 * (TRACED_PIXEL_BYTES[quality] + (sets - 1) * FURTHER_SET_PIXEL_BYTES[quality])
    : 0;
  return BASE_BYTES + size.width * size.height * (traced + PICTURE_PIXEL_BYTES + (encodes ? ENCODED_PIXEL_BYTES : 0));
}

/** How many such renders the memory holds at once; at least one. */
export const rendersInMemory = (work: Workload, traces: boolean): number =>
  Math.max(1, Math.floor(memoryBytes() / estimateMemory(work, traces)));

export const fitsInMemory = (work: Workload, traces: boolean): boolean => estimateMemory(work, traces) <= memoryBytes();

/** Flags with which the same shape of frame would fit, at the largest size possible. */
function smallerFlags(work: Workload, traces: boolean): string | undefined {
  const scale = Math.min(work.settings.scale, 1);
  for (let tenths = 10; tenths > 0; tenths--) {
    const [width, height] = [work.size.width, work.size.height].map((side) => 2 * Math.round((side * tenths) / 20));
    if (Math.min(width, height) < 16) break;
    if (!fitsInMemory({ ...work, size: { width, height }, settings: { ...work.settings, scale } }, traces)) continue;
    const flags = [tenths < 10 && `--size ${width}x${height}`, scale < work.settings.scale && `--scale ${scale}`];
    return flags.filter(Boolean).join(' ');
  }
  return undefined;
}

const gigabytes = (bytes: number, round: (tenths: number) => number): string => `${round(bytes / 1e8) / 10} GB`;

export function requireMemory(work: Workload, traces: boolean): void {
  if (fitsInMemory(work, traces)) return;
  const { size, settings } = work;
  const frame = `${size.width}x${size.height}${settings.scale === 1 ? '' : ` at --scale ${settings.scale}`}`;
  const needed = gigabytes(estimateMemory(work, traces), Math.ceil);
  const owner = process.env.DBC_MEMORY_GB ? 'DBC_MEMORY_GB allows' : `this machine (${hostname()}) allows`;
  const flags = smallerFlags(work, traces);
  throw new MemoryError(
    `${frame} in ${settings.quality} quality needs about ${needed} of memory, and ${owner} ${gigabytes(memoryBytes(), Math.floor)}. ` +
      `${flags ? `Use ${flags}, or give` : 'Give'} it more memory. To try it anyway, set DBC_MEMORY_GB=${parseFloat(needed)}.`,
  );
}
