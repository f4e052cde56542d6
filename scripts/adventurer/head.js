// The head, about a point between the ears at the height of the eyes.
import { blend, carve, clamp, egg, frame, mirrored, rope, size, smax, smin } from './clay.js';

const onNeck = frame([0, 28.7, 0.5], [-8, -11, 2], 1.1);
const EYE = [0.88, -0.02, 1.4];

const cranium = egg([0, 0.5, -0.25], 2.15, 2.3, 2.45);
const jaw = blend(0.6, egg([0, -1.15, 0.4], 1.8, 1.85, 1.75), egg([0, -2.45, 1.35], 0.85, 0.65, 0.7));
const cheek = egg([1.15, -0.7, 1.3], 0.66, 0.52, 0.62);
const brow = rope([0.25, 0.48, 1.86, 0.34], [0.95, 0.62, 1.76, 0.33], [1.5, 0.48, 1.3, 0.26]);
const skull = blend(0.45, cranium, jaw, cheek, brow);
const socket = egg([0.88, 0, 2.15], 0.72, 0.42, 0.58);
const opening = (x, y) => Math.abs(y + 0.02 - 0.06 * (x - EYE[0])) - 0.215 * (1 - ((x - EYE[0]) / 0.52) ** 2);
const lids = carve(egg(EYE, 0.66), opening, 0.05);
const nose = blend(
  0.16,
  rope([0, 0.2, 1.98, 0.19], [0, -0.35, 2.28, 0.22], [0, -0.8, 2.5, 0.3]),
  egg([0.33, -0.93, 2.2], 0.25),
);
const nostril = egg([0.24, -1.14, 2.34], 0.11, 0.1, 0.14);
const lips = blend(
  0.02,
  rope([0, -1.55, 2.12, 0.16], [0.35, -1.55, 2.05, 0.14], [0.7, -1.56, 1.82, 0.07]),
  rope([0, -1.86, 2.06, 0.2], [0.3, -1.82, 2.0, 0.18], [0.66, -1.65, 1.8, 0.07]),
);
const ear = carve(egg([2.14, -0.3, -0.1], 0.3, 0.66, 0.45), egg([2.42, -0.3, 0], 0.2, 0.4, 0.24), 0.1);
const neck = rope([0, -1.5, -0.4, 1.3], [0, -4, -0.2, 1.45]);
const face = blend(0.1, blend(0.22, carve(skull, socket, 0.25), nose, neck), lids, lips, ear);
const skin = mirrored(carve(face, nostril, 0.08));

/** Ridges with sharp furrows between them, from 0 to 1. */
const strands = (phase) => Math.abs(Math.sin(phase));

function crop(x, y, z) {
  const hairline = Math.min(1.6 + 0.08 * x * x, 0.75 + 1.15 * z, z < -0.4 ? 0.2 + 2.2 * (z + 0.3) : 9);
  const combed = strands(10 * Math.atan2(x - 0.4, y + 1.2) + 0.9 * Math.sin(1.7 * z + x));
  const mass = smin(cranium(x, y, z) - 0.2, nape(x, y, z), 0.8) - 0.17 * combed;
  return smax(mass, Math.max(hairline, -3) - y, 0.2);
}
const nape = egg([0, -1.3, -1.2], 2, 1.6, 1.45);
const forelocks = blend(
  0.08,
  rope([0.5, 2.3, 1.1, 0.5], [-0.4, 2.2, 1.75, 0.42], [-1.2, 1.6, 1.8, 0.26], [-1.45, 1.05, 1.6, 0.07]),
  rope([0.4, 2.5, 0.5, 0.5], [-0.9, 2.4, 1.05, 0.45], [-1.8, 1.6, 1.1, 0.3], [-2.1, 0.7, 0.9, 0.1]),
  rope([0.8, 2.3, 1, 0.42], [1.45, 1.85, 1.3, 0.34], [1.95, 1, 1.05, 0.1]),
);

function beard(x, y, z) {
  const side = Math.abs(x);
  const top = -2.16 + 1.0 * clamp((side - 0.55) / 0.8) + 1.6 * clamp((side - 1.55) / 0.4);
  const mass = smin(jaw(x, y, z) - 0.12, point(x, y, z), 0.6);
  const combed = strands(15 * Math.atan2(x, z + 0.3) + 0.8 * Math.sin(2.5 * y + 2 * x));
  return smax(mass - 0.12 * combed, Math.max(y - top, 0.3 - z), 0.14);
}
const point = egg([0, -2.95, 1.45], 0.8, 0.85, 0.7);
const moustache = mirrored(
  rope([0.12, -1.33, 2.24, 0.13], [0.55, -1.4, 2.1, 0.17], [0.92, -1.7, 1.85, 0.14], [1, -2.1, 1.7, 0.1]),
);
const eyebrows = mirrored(rope([0.4, 0.48, 2.15, 0.16], [1, 0.62, 2.03, 0.17], [1.56, 0.46, 1.62, 0.1]));

const gaze = (radius, depth) => (x, y, z) =>
  smax(
    size(Math.abs(x) - EYE[0], y - EYE[1], z - EYE[2]) - depth,
    Math.max(size(Math.abs(x) - 0.87, y) - radius, 1.5 - z),
    0.02,
  );

const AROUND = [
  [-3.6, 23, -4],
  [3.6, 33, 4.4],
];
const EYES = [
  [-2.6, 28, 1],
  [2.2, 30.2, 3.4],
];
const flush = onNeck(
  mirrored(
    blend(
      0.1,
      (x, y, z) => lips(x, y, z) - 0.05,
      (x, y, z) => cheek(x, y, z) + 0.03,
    ),
  ),
);

export const HEAD = [
  { shape: onNeck(skin), box: AROUND, edge: 0.034, paint: 'skin', tint: [flush, '#c4705e'] },
  { shape: onNeck(blend(0.1, crop, forelocks, beard, moustache, eyebrows)), box: AROUND, edge: 0.07, paint: 'hair' },
  { shape: onNeck(mirrored(egg(EYE, 0.55))), box: EYES, edge: 0.06, paint: 'white' },
  { shape: onNeck(gaze(0.22, 0.59)), box: EYES, edge: 0.035, paint: 'iris' },
];
