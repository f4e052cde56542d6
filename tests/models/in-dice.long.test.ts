import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unturnedAt } from '../../src/core/pose.ts';
import { binaryStl, box } from '../support/meshes.ts';
import { drawFilm, filmOf } from '../support/pictures.ts';
import { folderWith } from '../support/scratch.ts';

const SIDE = 32;
const model = join(folderWith({ 'wall.stl': binaryStl(box([0, 0, 0], [40, 2, 30])) }), 'wall.stl');
/** The die's near face fills the frame. The wall stands behind the die, or where that face mirrors it. */
const VIEWS = { through: { eye: [0, 1.6, 12], wall: [0, 0, -2.5] }, in: { eye: [8, 1.6, 10], wall: [-2.6, 0, 4] } };

/** How much redder than green the die's face is, in levels. */
async function rednessOf(material, view, quality, color) {
  const film = await filmOf({
    roll: '1d6@6',
    caption: false,
    film: { size: `${SIDE}x${SIDE}` },
    camera: { move: 'locked' },
    dice: { material, color: 'white' },
    stage: { preset: 'studio', props: [{ model, at: [30, 0, 0], color }] },
  });
  const { eye, wall } = VIEWS[view];
  const setup = film.setups.at(-1);
  const half = setup.poses[0].position[1];
  setup.poses = [unturnedAt([0, half, 0])];
  setup.camera = { position: eye, target: [0, half, half], fov: 4, aperture: 0, focus: 12 };
  film.props.find(({ volumes }) => volumes).pose = unturnedAt(wall);
  const [pixels] = await drawFilm(film, [film.drawings.length - 1], { quality });
  return pixels.reduce((sum, level, at) => sum + level * [1, -1, 0, 0][at % 4], 0) / SIDE ** 2;
}

const CASES = [
  ['in', 'metal'],
  ['through', 'gem'],
  ['through', 'resin'],
].flatMap((one) => ['final', 'master'].map((quality) => [...one, quality]));

test.each(CASES)('a model is seen %s a die of %s at %s', async (view, material, quality) => {
  const [red, green] = [
    await rednessOf(material, view, quality, 'red'),
    await rednessOf(material, view, quality, 'lime'),
  ];
  expect(red - green).toBeGreaterThan(20);
});

test.each(['final', 'master'])('but not through an opaque one, at %s', async (quality) => {
  const [red, green] = [
    await rednessOf('metal', 'through', quality, 'red'),
    await rednessOf('metal', 'through', quality, 'lime'),
  ];
  expect(red - green).toBeLessThan(5);
});
