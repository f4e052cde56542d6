import type { Surface } from '../core/film.ts';

/** The modal model of a struck body. */
export interface Voice {
  /** The frequencies of its modes, in hertz. */
  modes: number[];
  /** Seconds in which the lowest mode falls to 1/e. Higher ones die sooner. */
  decay: number;
  /** Seconds that this body adds to a contact, for the reference die at 50 cm/s. A long, soft contact lacks high frequencies. */
  contact: number;
  level: number;
}

export const SURFACE_VOICES: Record<Surface, Voice> = {
  felt: { modes: [120, 185, 270, 380, 520, 710, 980], decay: 0.014, contact: 0.0011, level: 1.2 },
  leather: { modes: [160, 245, 360, 510, 700, 950, 1300, 1750], decay: 0.012, contact: 0.0005, level: 1.15 },
  paper: { modes: [210, 340, 520, 760, 1080, 1500, 2100, 2900, 3900], decay: 0.009, contact: 0.00022, level: 1 },
  wood: {
    modes: [190, 305, 440, 590, 760, 985, 1230, 1560, 1940, 2420, 3050, 3870, 4900],
    decay: 0.019,
    contact: 0.00011,
    level: 1,
  },
  plastic: {
    modes: [330, 560, 870, 1260, 1730, 2290, 2960, 3750, 4680, 5800],
    decay: 0.011,
    contact: 0.00007,
    level: 0.9,
  },
  stone: { modes: [1450, 2350, 3420, 4700, 6150, 7800, 9700], decay: 0.004, contact: 0.00002, level: 0.6 },
  glass: { modes: [1180, 2030, 3110, 4380, 5890, 7610, 9540], decay: 0.075, contact: 0.00002, level: 0.45 },
};

/** A die's voice is for one of this size (corner to corner, in centimetres); a larger one is lower. */
export const REFERENCE_SIZE = 2.5;

/** A cheat: a real die's own modes are mostly above hearing, so these stand for the click of its contact. */
const RATIOS = [1, 1.31, 1.72, 2.19, 2.83];

interface DieVoice extends Voice {
  /** Density, relative to resin. */
  weight: number;
}

function die(pitch: number, decay: number, contact: number, weight: number): DieVoice {
  return { modes: RATIOS.map((ratio) => ratio * pitch), decay, contact, level: 0.8, weight };
}

const DIE_VOICES: Record<string, DieVoice> = {
  plastic: die(3300, 0.003, 0.00005, 1),
  marble: die(3600, 0.0035, 0.000045, 1.05),
  pearl: die(3800, 0.0035, 0.000045, 1.05),
  galaxy: die(3500, 0.0038, 0.000045, 1),
  resin: die(3700, 0.004, 0.00004, 1.05),
  wood: die(2000, 0.0025, 0.00009, 0.6),
  stone: die(4500, 0.0028, 0.00002, 2.2),
  gem: die(5100, 0.008, 0.00002, 2.1),
  metal: die(4200, 0.024, 0.000025, 6),
  wireframe: die(3000, 0.06, 0.00003, 1.4),
};

/** A material with no voice of its own, such as `image`, sounds like plastic. */
export const dieVoice = (material: string): DieVoice => DIE_VOICES[material] ?? DIE_VOICES.plastic;
