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

/** Pale oak with its grain along u. */
function oak(u, v) {
  const bent = v + 0.05 * noise(u, v, 2, 4, 1) + 0.012 * noise(u, v, 4, 13, 2);
  const ring = (((bent * 26 + 2.2 * noise(0, bent, 1, 9, 3)) % 1) + 1) % 1;
  const early = Math.min(1, ring * 12) * (1 - ring) ** 2.2;
  const pore = Math.max(0, Math.min(1, (noise(u, bent, 70, 460, 4) + 0.5 * early - 0.38) * 6));
  const streaks = 0.2 * noise(u, bent, 2, 14, 5) + 0.15 * noise(u, bent, 7, 120, 6) + 0.12 * noise(u, bent, 30, 400, 7);
  const tone = (1 + streaks - 0.2 * early) * (1 - 0.3 * pore);
  return [196 * tone ** 0.85, 158 * tone, 114 * tone ** 1.15];
}

/** Undyed felt: matted clumps. Its single fibres are too fine for a texture, and come from the shader. */
function felt(u, v) {
  const clumps = 0.07 * noise(u, v, 7, 7, 1) + 0.09 * noise(u, v, 29, 29, 2) + 0.12 * noise(u, v, 83, 83, 3);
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
