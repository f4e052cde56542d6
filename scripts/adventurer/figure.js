// A ranger with a sword and a round shield, on a 25 mm base of flagstones. Each part is one colour of paint.
import { blend, brick, carve, clamp, egg, frame, mirrored, rope, size, smax, smin } from './clay.js';
import { HEAD } from './head.js';

const { abs, atan2, max, min, sin } = Math;

const base = (x, y, z) => smax(size(x, z) - 12.5 + 0.25 * y, abs(y - 1.3) - 1.3, 0.3);
function flagstones(x, y, z) {
  const [u, v] = [0.9 * x + 0.44 * z + 0.15 * sin(z), 0.9 * z - 0.44 * x + 0.15 * sin(1.3 * x) + 51];
  const row = Math.floor(v / 5.5);
  const along = u + 3.1 * row + 50;
  const joint = min(2.75 - abs((v % 5.5) - 2.75), 3.5 - abs((along % 7) - 3.5));
  const top = 3.3 + 0.12 * sin(7 * row + 3 * Math.floor(along / 7)) + 0.04 * sin(1.9 * x + sin(2.1 * z)) * sin(1.6 * z);
  return smax(smax(max(y - top, 2.2 - y), 0.16 - joint, 0.4), size(x, z) - 11.4, 0.4);
}

const boot = (x, z, out) =>
  blend(
    0.7,
    rope([x * 0.9, 9.2, z + 0.3, 1.55], [x * 0.95, 7.4, z, 1.5], [x, 5, z - 0.1, 1.15]),
    rope([x, 4.2, z - 0.3, 1.25], [x + out, 3.9, z + 2.3, 1.15]),
  );
const cuff = (x, z) => (px, y, pz) =>
  smax(size(px - x * 0.9, pz - z - 0.3) - 1.85 - 0.14 * (y - 9.4), abs(y - 9.4 - 0.12 * (pz - z)) - 0.85, 0.3);
const wrinkled = (shape, depth) => (x, y, z) =>
  shape(x, y, z) + depth * sin(3.4 * y + 2 * sin(1.3 * x + 1.1 * z)) * (0.6 + 0.4 * sin(1.7 * x - z + y));
const boots = blend(
  0.1,
  wrinkled(blend(0.1, boot(-3.9, 1.4, -0.7), boot(3.9, -1, 1.2)), 0.07),
  cuff(-3.9, 1.4),
  cuff(3.9, -1),
);
const legs = wrinkled(
  blend(
    0.5,
    rope([-1.2, 16, 0.2, 1.5], [-3.1, 11.4, 1.9, 1.6], [-3.5, 9.5, 1.7, 1.4]),
    rope([1.2, 16, 0, 1.6], [3.1, 11.3, -0.2, 1.65], [3.5, 9.5, -0.7, 1.4]),
  ),
  0.11,
);

const torso = blend(1.4, egg([0, 22, 0.2], 3.7, 3.2, 2.55), egg([0, 18.2, 0.2], 3, 2.6, 2.2));
function skirt(x, y, z) {
  const around = atan2(x, z);
  const drop = max(17.6 - y, 0);
  const cone =
    size(x * 0.76, z - 0.3 - 0.06 * drop) - 2.2 - 0.36 * drop - 0.07 * drop * sin(11 * around + 1.5 * sin(3 * around));
  const slit = min(0.16 * (15.8 - y) - abs(x + 0.2), z - 2);
  return smax(0.8 * cone, max(y - 18, 12.9 + 0.25 * sin(5 * around) - y, slit), 0.25);
}
const ELBOWS = [
  [-6.1, 20, 0.7],
  [5.8, 19.9, 0.4],
];
const WRISTS = [
  [-7.2, 20.2, 3.9],
  [5.4, 18.6, 3.3],
];
const sleeves = ELBOWS.map((elbow, side) =>
  rope([side ? 3.7 : -3.7, 23.5, 0.1, 1.6], [...elbow, 1.35], [...WRISTS[side], 0.9]),
);
const tunic = blend(0.3, skirt, wrinkled(blend(0.1, ...sleeves), 0.12));

function jerkin(x, y, z) {
  const quilting = min(abs(sin(1.7 * (x + y))), abs(sin(1.7 * (x - y))));
  return smax(torso(x, y, z) - 0.12 * clamp(2.5 * quilting), 17 - y, 0.2);
}
const belt = (x, y, z) => smax(size(x * 0.76, z - 0.3) - 2.62, abs(y - 17.5 + 0.06 * x) - 0.65, 0.2);
const baldric = (x, y, z) => smax(torso(x, y, z) - 0.42, abs(0.75 * (y - 21) + 0.66 * x) - 0.55, 0.15);
const pouch = blend(
  0.08,
  brick([-2.7, 16.2, 2.5], [0.95, 1.05, 0.7], 0.5),
  brick([-2.7, 16.8, 2.6], [1.05, 0.6, 0.8], 0.35),
);
const bracer = rope([-6.55, 20.1, 2, 1.42], [-7.15, 20.2, 3.6, 1.12]);
const buckle = carve(
  brick([0.2, 17.5, 2.95], [0.9, 0.85, 0.25], 0.2),
  mirrored(brick([0.3, 17.5, 3.3], [0.4, 0.45, 0.3], 0.1)),
  0.08,
);

const inHand = frame([-7.5, 20.3, 5], [12, 6, 11]);
const fingers = [-0.85, -0.28, 0.28, 0.85].map((y) =>
  rope([-0.85, y, 0.1, 0.38], [-0.45, y, 0.8, 0.35], [0.45, y, 0.72, 0.31]),
);
const fist = blend(
  0.06,
  brick([-0.15, 0, -0.45], [0.85, 1.1, 0.85], 0.6),
  ...fingers,
  rope([0.5, 0.6, -0.6, 0.45], [0.85, 0.85, 0.35, 0.34]),
);
function blade(x, y, z) {
  const width = min(0.95 - 0.018 * y, 0.45 * (13.2 - y));
  const fuller = 0.1 * clamp(1 - (x / 0.3) ** 2) * clamp(10 - y);
  return smax(0.95 * (abs(z) - 0.3 * (width - abs(x)) - 0.12) + fuller, max(abs(x) - width, 1.5 - y), 0.16);
}
const hilt = blend(
  0.2,
  mirrored(rope([0, 1.55, 0, 0.42], [1.2, 1.6, 0, 0.28], [2, 1.95, 0, 0.36])),
  rope([0, 1.5, 0, 0.35], [0, -1.6, 0, 0.35]),
  egg([0, -1.8, 0], 0.62),
);

const onArm = frame([6.1, 18, 4.7], [30, -6, 8]);
const dished = (x, y, z) => z + 0.03 * (x * x + y * y);
const boards = (x, y, z) =>
  smax(size(x, y) - 4.3, abs(dished(x, y, z)) - 0.3 + 0.13 * clamp(1 - 5 * abs(((x + 20.25) % 1.5) - 0.75)), 0.1);
const rim = (x, y, z) => smax(abs(size(x, y) - 4.25) - 0.36, abs(dished(x, y, z)) - 0.48, 0.22);
const boss = blend(0.1, egg([0, 0, 0.3], 1.1, 1.1, 1), egg([0, 0, 0.25], 1.6, 1.6, 0.3));
const rivets = (x, y, z) =>
  size(size(x, y) - 4.25, (4.25 * Math.asin(sin(6 * atan2(y, x)))) / 6, dished(x, y, z) - 0.45) - 0.22;

const plate = (x, y, radius) => (px, py, z) =>
  smax(size(abs(px) - x, py - y, 0.92 * z) - radius, y - 0.5 - py - 0.55 * (abs(px) - x), 0.15);
const pauldrons = blend(0.04, plate(3.9, 23.6, 2.05), plate(4.55, 22.6, 1.85));

function cloak(x, y, z) {
  const drop = max(24.6 - y, 0);
  const [across, back] = [(x - 0.007 * drop * drop) * 0.74, z + 0.16 * drop];
  const around = atan2(across, -back);
  const folds = (0.08 + 0.036 * drop) * sin(9 * around + 1.3 * sin(4 * around + 0.14 * y));
  const cloth = abs(size(across, back) - 2.85 - 0.1 * drop - folds + 1.2 * max(y - 23.4, 0) ** 1.5) * 0.7 - 0.3;
  return smax(cloth, max(abs(around) * 3 - 4.3, y - 25, 6 + 0.6 * sin(3 * around + 1) - y), 0.3);
}
const cowl = (x, y, z) =>
  smin(
    size(size(x, z - 0.1) - 2.1, y - 25.1 + 0.26 * z) - 0.62,
    size(size(x * 0.95, z - 0.1) - 2.6, y - 24.45 + 0.34 * z) - 0.58,
    0.12,
  );
const mantle = blend(
  0.2,
  cloak,
  cowl,
  mirrored(rope([1.1, 24.7, -2.4, 1.1], [0.6, 23.2, -3.3, 0.9], [0, 20.8, -3.9, 0.3])),
);
const brooch = carve(egg([1.3, 23.75, 3.1], 0.72, 0.72, 0.35), egg([1.3, 23.75, 3.55], 0.35), 0.1);

const GROUND = [
  [-13, -0.5, -13],
  [13, 4, 13],
];
const BODY = [
  [-9, 11, -4],
  [9, 27, 6],
];
const LEGS = [
  [-7, 2, -4],
  [7.5, 19, 6],
];
const SWORD = [
  [-13, 17, 2],
  [-4, 35, 9],
];
const SHIELD = [
  [1, 12, 0],
  [11, 24, 9],
];

/** `edge` is the size of its finest detail. A part that `isWhole` shows through gaps in another. `tint` is a second colour, inside another shape. */
export const PARTS = [
  ...HEAD,
  { shape: base, box: GROUND, edge: 0.14, paint: 'black', isWhole: true },
  { shape: flagstones, box: GROUND, edge: 0.2, paint: 'stone' },
  { shape: boots, box: LEGS, edge: 0.14, paint: 'darkLeather' },
  { shape: legs, box: LEGS, edge: 0.16, paint: 'linen' },
  { shape: tunic, box: BODY, edge: 0.14, paint: 'green' },
  { shape: jerkin, box: BODY, edge: 0.11, paint: 'leather' },
  { shape: blend(0.02, belt, baldric, pouch, bracer), box: BODY, edge: 0.11, paint: 'darkLeather' },
  {
    shape: blend(0.02, buckle, brooch),
    box: [
      [-2, 16, 2],
      [3, 25, 4],
    ],
    edge: 0.07,
    paint: 'brass',
  },
  { shape: pauldrons, box: BODY, edge: 0.12, paint: 'steel' },
  {
    shape: mantle,
    box: [
      [-8, 4, -10],
      [11, 28, 5],
    ],
    edge: 0.17,
    paint: 'red',
  },
  { shape: inHand(fist), box: SWORD, edge: 0.09, paint: 'skin' },
  { shape: inHand(blade), box: SWORD, edge: 0.055, paint: 'steel' },
  { shape: inHand(hilt), box: SWORD, edge: 0.1, paint: 'brass' },
  ...[1, -1].map((side) => ({
    shape: onArm((x, y, z) => max(boards(x, y, z), (side * (abs(x) - abs(y))) / 1.5)),
    box: SHIELD,
    edge: 0.1,
    paint: side > 0 ? 'blue' : 'linen',
  })),
  { shape: onArm(blend(0.05, rim, boss, rivets)), box: SHIELD, edge: 0.1, paint: 'steel' },
];

/** Colour, roughness and metalness. */
export const PAINTS = {
  skin: ['#e2ad8c', 0.55, 0],
  hair: ['#74421f', 0.6, 0],
  white: ['#f0e8dc', 0.3, 0],
  iris: ['#1d2a33', 0.2, 0],
  black: ['#151515', 0.45, 0],
  stone: ['#85827c', 0.85, 0],
  leather: ['#98602f', 0.55, 0],
  darkLeather: ['#4f3220', 0.5, 0],
  linen: ['#d2c4a2', 0.75, 0],
  green: ['#467a45', 0.7, 0],
  red: ['#a82a22', 0.65, 0],
  blue: ['#2c5690', 0.6, 0],
  steel: ['#c9ced6', 0.38, 0.8],
  brass: ['#e0b455', 0.35, 0.8],
};
