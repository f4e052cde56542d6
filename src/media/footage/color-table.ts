/**
 * A 3D LUT that maps HDR or wide-gamut colours to BT.709, for ffmpeg's `haldclut` to apply. Every ffmpeg has that
 * filter, whereas `zscale`, which `tonemap` needs, is left out of many; so all machines of a farm give one picture.
 */

import { remembered } from '../../core/memo.ts';
import { dot, scale, type Vec3 } from '../../core/vector.ts';

/** How footage's colours differ from BT.709's. */
export interface ColorSpace {
  transfer: 'hlg' | 'pq' | 'sdr';
  primaries: 'bt709' | 'bt2020' | 'p3';
}

/** Rows of the matrix to BT.709's primaries, in linear light. */
const TO_BT709: Record<ColorSpace['primaries'], [Vec3, Vec3, Vec3]> = {
  bt709: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  bt2020: [
    [1.6605, -0.5876, -0.0729],
    [-0.1246, 1.1329, -0.0083],
    [-0.0182, -0.1006, 1.1188],
  ],
  p3: [
    [1.2249, -0.2249, 0],
    [-0.042, 1.042, 0],
    [-0.0196, -0.0786, 1.0982],
  ],
};

/** BT.1886. */
const GAMMA = 2.4;
/** Diffuse white in HDR (BT.2408). */
const WHITE_NITS = 203;
/** The peak of the display that HLG is rendered for. */
const HLG_PEAK_NITS = 1000;
const BT2020_LUMINANCE: Vec3 = [0.2627, 0.678, 0.0593];
/** Light below this fraction of diffuse white is left as it is. White itself then comes to 235 of 255. */
const KNEE = 0.65;
/** How fast colours brighter than white desaturate. Without it, a lamp or a sunset is one flat patch. */
const DESATURATION = 0.12;

/** BT.2100's transfer functions, from a signal to light: the scene's for HLG, and otherwise the display's with white at 1. */
const TO_LIGHT: Record<ColorSpace['transfer'], (signal: number) => number> = {
  sdr: (signal) => signal ** GAMMA,
  hlg: (signal) => (signal <= 0.5 ? signal ** 2 / 3 : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12),
  pq(signal) {
    const root = signal ** (1 / 78.84375);
    return (
      (10_000 / WHITE_NITS) * (Math.max(0, root - 0.8359375) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578)
    );
  },
};

/** HLG's OOTF, from scene light to display light. */
const displayHlg = (scene: Vec3): Vec3 =>
  scale(scene, (HLG_PEAK_NITS / WHITE_NITS) * dot(scene, BT2020_LUMINANCE) ** 0.2);

/** Reinhard's curve above the knee. It scales the channels alike, which keeps the hue of skin and sky. */
function rollOff(light: number[]): number[] {
  const peak = Math.max(...light);
  if (peak <= KNEE) return light;
  const excess = (peak - KNEE) / (1 - KNEE);
  const shown = KNEE + ((1 - KNEE) * excess) / (1 + excess);
  const saturation = 1 / (1 + DESATURATION * Math.max(0, peak - 1));
  return light.map((level) => shown * (1 - saturation * (1 - level / peak)));
}

const STEPS = 64;
/** ffmpeg's arguments for reading a table from its standard input, as a square picture of `STEPS` cubed pixels. */
export const TABLE_INPUT = ['-f', 'rawvideo', '-pix_fmt', 'rgb48le', '-s', '512x512', '-i', 'pipe:0'];

function makeTable({ transfer, primaries }: ColorSpace): Buffer {
  const levels = Array.from({ length: STEPS }, (_, step) => TO_LIGHT[transfer](step / (STEPS - 1)));
  const table = Buffer.alloc(STEPS ** 3 * 6);
  let at = 0;
  for (const blue of levels) {
    for (const green of levels) {
      for (const red of levels) {
        const wide: Vec3 = transfer === 'hlg' ? displayHlg([red, green, blue]) : [red, green, blue];
        const light = TO_BT709[primaries].map((row) => Math.max(0, dot(row, wide)));
        for (const level of transfer === 'sdr' ? light : rollOff(light)) {
          at = table.writeUInt16LE(Math.round(65_535 * Math.min(1, level) ** (1 / GAMMA)), at);
        }
      }
    }
  }
  return table;
}

const tables = new Map<string, Buffer>();

export const colorTable = (space: ColorSpace): Buffer =>
  remembered(tables, `${space.transfer} ${space.primaries}`, () => makeTable(space));
