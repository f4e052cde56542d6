const PERCENT = { '%': 0.01 };

/** Each unit that a key can have, with the suffixes that a number in it may be written with, and their factors. */
export const UNITS = {
  seconds: { s: 1, sec: 1, secs: 1, second: 1, seconds: 1, ms: 0.001, min: 60 },
  degrees: { '°': 1, deg: 1, degrees: 1 },
  centimetres: { cm: 1, mm: 0.1, m: 100 },
  millimetres: { mm: 1, cm: 10 },
  fps: { fps: 1 },
  LUFS: { lufs: 1 },
  ratio: PERCENT,
  /** Only the user's GLSL knows what the number means. */
  any: PERCENT,
};

export type Unit = keyof typeof UNITS;
