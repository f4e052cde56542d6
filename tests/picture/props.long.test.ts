import { expect, test } from 'vitest';
import { bundledTables } from '../../src/scene/packages/load.ts';
import { PROPS } from '../../src/scene/schema/stage.ts';
import { difference } from '../support/compare.ts';
import { drawFilm, drawRest, filmOf } from '../support/pictures.ts';
import { folderWith } from '../support/scratch.ts';

const film = { size: '128x128', grain: 0, flicker: 0 };
const albedo = async (shot) => (await drawFilm(shot, [0], { debug: 'albedo', dof: false }))[0];

function resized(shot, by) {
  const grow = ({ bounds: { min, max }, ...object }) => {
    const margin = (axis) => by * (max[axis] - min[axis]);
    const bounds = {
      min: min.map((low, axis) => (axis === 1 ? low : low - margin(axis))),
      max: max.map((high, axis) => high + margin(axis)),
    };
    return { ...object, bounds };
  };
  return { ...shot, props: shot.props.map(grow), movers: shot.movers.map(grow) };
}

test.each(PROPS.filter((type) => type !== 'wall'))('the %s lies within its bounds', async (type) => {
  // Small print would alias, and hide the outline's own change.
  const blank = ['letter', 'sheet'].includes(type) && { text: '' };
  const shot = await filmOf({
    film,
    camera: { angle: 30 },
    stage: { preset: 'studio', props: [{ type, turn: 25, color: '#2040a0', ...blank }] },
  });
  const whole = await albedo(resized(shot, 0.2));
  const lost = async (by) => difference(shot, whole, await albedo(resized(shot, by)));
  expect(await lost(0)).toBeLessThan(0.25 * (await lost(-0.3)));
});

test('each bundled table, and each field of a look, gives a different picture', { timeout: 200_000 }, async () => {
  const fields = [
    'floor_color = "#aa2222"',
    'wall_color = "#2222aa"',
    'roughness = 0.2',
    'metallic = 1',
    'light = "dim"',
    '',
  ];
  const own = fields.map((field) => ({
    package: folderWith({
      'diceset.toml': `format = 1\n[set]\nid = "a"\nname = "A"\nversion = "1"\n[[table]]\nid = "b"\n${field}`,
    }),
  }));
  // The automatic camera goes in on the die, and leaves out the walls.
  const camera = { position: [0, 42, 16], target: [0, 0, 0] };
  const pictures = [];
  for (const table of [...bundledTables().map(({ id }) => ({ look: id })), ...own]) {
    pictures.push((await drawRest({ roll: '1d6', film, table, camera, caption: false, stage: { bare: true } })).pixels);
  }
  const frame = { width: 128, height: 128 };
  for (const [i, picture] of pictures.entries()) {
    for (const other of pictures.slice(0, i)) expect(difference(frame, picture, other)).toBeGreaterThan(0.5);
  }
});
