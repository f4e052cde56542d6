// Draws the seamless textures of the bundled tables into styles/tabletop3d/tables/.
import { writeFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';

function hash(x, y, seed) {
  let h = Math.imul(x, 0x8da6b343) ^ Math.imul(y, 0xd8163841) ^ Math.imul(seed, 0xcb1ab31f);
  h = Math.imul(h ^ (h >>> 15), 0x2c1b3c6d);
  h = Math.imul(h ^ (h >>> 13), 0x297a2d39);
  return (h >>> 8) / 0x1000000;
}

/** Value noise from -0.5 to 0.5, with a whole number of cells each way so that it tiles. */
function noise(u, v, across, down, seed) {
  const [x, y] = [Math.floor(u * across), Math.floor(v * down)];
  const [s, t] = [u * across - x, v * down - y].map((f) => f * f * (3 - 2 * f));
  const at = (i, j) => hash((((x + i) % across) + across) % across, (((y + j) % down) + down) % down, seed);
  return (at(0, 0) * (1 - s) + at(1, 0) * s) * (1 - t) + (at(0, 1) * (1 - s) + at(1, 1) * s) * t - 0.5;
}

/** Pale flat-sawn oak with its grain along u: rings that open into arches, each begun by a band of pores. */
function oak(u, v) {
  const bent = v + 0.018 * noise(u, v, 2, 3, 1) + 0.006 * noise(u, v, 5, 11, 2) + 0.001 * noise(u, v, 23, 37, 8);
  const [stripe, streak] = [noise(u, bent, 14, 170, 6), noise(u, bent, 50, 430, 7)];
  const arches = 7 * Math.cos(2 * Math.PI * bent) + 9 * Math.cos(4 * Math.PI * bent + 1) + 2 * noise(u, v, 2, 3, 9);
  const years = arches + 0.7 * Math.sin(2 * Math.PI * u) + 0.5 * noise(u, v, 6, 13, 10) + 0.2 * stripe + 0.14 * streak;
  const ring = (((years + 0.35 * Math.sin(years * 1.7) + 0.25 * Math.sin(years * 2.9)) % 1) + 1) % 1;
  const early = Math.min(1, ring * 14) * (1 - ring) ** 2;
  const pore = Math.max(0, Math.min(1, (noise(u, bent, 85, 900, 4) + 0.7 * early + 0.2 * stripe - 0.36) * 2.2));
  const mottle = 0.12 * noise(u, v, 5, 9, 11) + 0.08 * noise(u, v, 21, 33, 12) + 0.07 * noise(u, v, 90, 130, 13);
  const streaks = 0.16 * noise(u, bent, 2, 14, 5) + 0.1 * stripe + 0.13 * streak + 0.1 * noise(u, v, 330, 700, 14);
  const tone = (1 + mottle + streaks - 0.1 * early) * (1 - 0.38 * pore);
  return [196 * tone ** 0.85, 158 * tone, 114 * tone ** 1.15];
}

/** Undyed felt: matted clumps. Its single fibres are too fine for a texture, and come from the shader. */
function felt(u, v) {
  const clumps = 0.05 * noise(u, v, 7, 7, 1) + 0.04 * noise(u, v, 29, 29, 2) + 0.06 * noise(u, v, 83, 83, 3);
  return Array(3).fill(222 * (1 + clumps + 0.16 * noise(u + v, v, 61, 220, 4) + 0.16 * noise(u, v - u, 220, 61, 5)));
}

for (const [name, side, shade] of [
  ['oak', 1024, oak],
  ['oak-floor', 1024, (u, v) => oak(v, u)],
  ['felt', 512, felt],
]) {
  const canvas = createCanvas(side, side);
  const image = canvas.getContext('2d').createImageData(side, side);
  for (let i = 0; i < side * side; i++) {
    image.data.set([...shade((i % side) / side, Math.floor(i / side) / side), 255], i * 4);
  }
  canvas.getContext('2d').putImageData(image, 0, 0);
  writeFileSync(
    new URL(`../styles/tabletop3d/tables/${name}.webp`, import.meta.url),
    canvas.toBuffer('image/webp', 86),
  );
}
