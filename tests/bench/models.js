import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compare, render } from './clips.js';
import { measure, ratio } from './measure.js';

const ADVENTURER = fileURLToPath(
  new URL('../../styles/tabletop3d/templates/miniature/adventurer.glb', import.meta.url),
);
const ALONG = 2500;
const AROUND = 100;

/** A binary STL of 500,000 triangles: a ribbed knot 3 cm across, with as much surface as a figure. */
export function knot(phase = 0) {
  const point = (along, around) => {
    const [t, a] = [(2 * Math.PI * along) / ALONG, (2 * Math.PI * around) / AROUND];
    const tube = 2.6 + 0.15 * Math.sin(150 * t + phase) * Math.sin(9 * a);
    const radius = 8.5 + 4 * Math.cos(3 * t) + tube * Math.cos(a);
    return [radius * Math.cos(2 * t), 4 * Math.sin(3 * t) + tube * Math.sin(a), radius * Math.sin(2 * t)];
  };
  const bytes = Buffer.alloc(84 + 100 * ALONG * AROUND);
  bytes.writeUInt32LE(2 * ALONG * AROUND, 80);
  for (let quad = 0; quad < ALONG * AROUND; quad++) {
    const [i, j] = [Math.floor(quad / AROUND), quad % AROUND];
    const [a, b, c, d] = [point(i, j), point(i + 1, j), point(i + 1, j + 1), point(i, j + 1)];
    for (const [half, corners] of [
      [a, b, c],
      [a, c, d],
    ].entries())
      for (const [nth, value] of corners.flat().entries())
        bytes.writeFloatLE(value, 96 + 100 * quad + 50 * half + 4 * nth);
  }
  return bytes;
}

/** A close shot of dice before one prop. */
const beside = (prop) =>
  `2d6 --set stage.props.0.${prop} --set stage.props.0.at=-1,0,-4 --set camera.position=0,8,11 --set camera.target=0,1,-2`;

const overBuiltIn = (model) => compare(beside(`model=${model}`), beside('type=miniature'), 'at most 1.3');

export const modelCases = {
  /** The knot is new each time, so that no cache holds it. */
  async 'model-bake'(bench) {
    writeFileSync(join(bench.folder, 'new.stl'), knot(Math.random()));
    const rolled = async () =>
      (await measure(bench.folder, ['roll', '2d6', '--seed', 'bench', '--set', 'stage.props.0.model=new.stl'])).seconds;
    const baking = (await rolled()) - (await rolled());
    return ratio('baking 500,000 triangles over 2d6', baking, (await render(bench, '2d6')).seconds, 's', 'at most 2');
  },

  model(bench) {
    writeFileSync(join(bench.folder, 'knot.stl'), knot());
    return overBuiltIn('knot.stl')(bench);
  },

  'model-painted'(bench) {
    copyFileSync(ADVENTURER, join(bench.folder, 'adventurer.glb'));
    return overBuiltIn('adventurer.glb')(bench);
  },
};
