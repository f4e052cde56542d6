import type { Surface } from '../core/film.ts';

/** The ranges, in hertz, for which a voice gives levels. A phone plays nothing of the first. */
export const BANDS = [
  [150, 220],
  [380, 1000],
  [1000, 3000],
  [3000, 8000],
  [8000, 13000],
];

/** The modal model of a struck body. */
export interface Voice {
  /** The energy in each band, in decibels. */
  bands: number[];
  /** Modes to an octave at 1 kHz: many make a knock, and few a note. */
  density: number;
  /** Seconds in which a mode of 1 kHz falls to 1/e. Higher ones die sooner. */
  decay: number;
  /** A factor on every frequency. */
  pitch: number;
}

export interface SurfaceVoice extends Voice {
  /** How loudly what strikes it is heard, in decibels. A soft surface lengthens the contact, which takes the click away. */
  click: number;
  /** The middle of a slide's noise, in hertz. */
  hiss: number;
  /** Factors on a knock's chatter, and on its echoes. */
  chatter: number;
  room: number;
}

const HARD = { pitch: 1, chatter: 1, room: 1 };
const SOFT = { pitch: 1, chatter: 0.4, room: 0.8 };

/** Wood and felt are fitted to recordings of dice, and the others lie between them and a die's own click. */
export const SURFACE_VOICES: Record<Surface, SurfaceVoice> = {
  felt: { ...SOFT, bands: [-23, -2, -9.5, -36, -50], density: 12, decay: 0.008, pitch: 0.8, click: -33, hiss: 1200 },
  leather: { ...SOFT, bands: [-20, -3, -5, -20, -40], density: 12, decay: 0.009, click: -21, hiss: 1600 },
  paper: { ...SOFT, bands: [-22, -6, -2, -12, -26], density: 14, decay: 0.009, click: -15, hiss: 4000 },
  wood: { ...HARD, bands: [-23.5, -9, -1, -11, -29], density: 14, decay: 0.012, click: -12, hiss: 2500 },
  plastic: { ...HARD, bands: [-26, -11, -3, -4, -18], density: 9, decay: 0.011, click: -9, hiss: 3200 },
  stone: { ...HARD, bands: [-34, -24, -9, -3, -12], density: 12, decay: 0.009, click: -4, hiss: 4500 },
  glass: { ...HARD, bands: [-36, -26, -5, -4, -12], density: 1.5, decay: 0.11, click: -6, hiss: 5500 },
  // The air in a cup rings at about 800 Hz, and the lining takes the click. A tower is a tall box of thin boards.
  cup: { ...SOFT, bands: [-19, -1, -7, -19, -38], density: 5, decay: 0.015, pitch: 1.1, click: -17, hiss: 1500 },
  tower: { ...HARD, bands: [-20, -4, -2, -9, -26], density: 6, decay: 0.024, click: -12, hiss: 2200, room: 1.4 },
};

export const WOODEN_TRAY: SurfaceVoice = {
  ...SURFACE_VOICES.wood,
  bands: [-20.5, -11, -4.5, -4.5, -20],
  density: 11,
  decay: 0.016,
  click: -10,
  room: 1.5,
};

/** A die's voice is for one of this size (corner to corner, in centimetres); a larger one is lower. */
export const REFERENCE_SIZE = 2.5;

export interface DieVoice extends Voice {
  /** Density, relative to resin. */
  weight: number;
}

/** A cheat: a real die's own modes are mostly above hearing, so these stand for the click of its contact. */
const CLICK = { bands: [-38, -70, -40, -2, -5], density: 8 };
const RING = { bands: [-39, -56, -14, -1, -5], density: 1.2 };

const DIE_VOICES: Record<string, DieVoice> = {
  plastic: { ...CLICK, pitch: 0.94, decay: 0.0055, weight: 1 },
  marble: { ...CLICK, pitch: 0.96, decay: 0.0058, weight: 1.05 },
  pearl: { ...CLICK, pitch: 1.0, decay: 0.0058, weight: 1.05 },
  galaxy: { ...CLICK, pitch: 0.95, decay: 0.006, weight: 1 },
  resin: { ...CLICK, pitch: 0.98, decay: 0.006, weight: 1.05 },
  wood: { ...CLICK, pitch: 0.6, decay: 0.004, weight: 0.6 },
  stone: { ...CLICK, pitch: 1.09, decay: 0.004, weight: 2.2 },
  gem: { ...RING, pitch: 1.2, decay: 0.03, weight: 2.1 },
  metal: { ...RING, pitch: 1, decay: 0.14, weight: 6 },
  wireframe: { ...RING, pitch: 0.75, decay: 0.24, weight: 1.4 },
};

/** A material with no voice of its own, such as `image`, sounds like plastic. */
export const dieVoice = (material: string): DieVoice => DIE_VOICES[material] ?? DIE_VOICES.plastic;
