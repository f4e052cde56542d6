import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gltfOf, sheet, textured } from '../support/meshes.ts';
import { drawRest } from '../support/pictures.ts';
import { mapOf } from '../support/scans.ts';
import { folderWith } from '../support/scratch.ts';

const SIDE = 48;
const [RED, GREEN, BLUE] = [
  [200, 30, 30],
  [30, 160, 60],
  [40, 60, 200],
];

test('a glTF sheet stands at its real size, with its picture the right way round and finer than its voxels', async () => {
  const label = mapOf((x, y) => (y > 0 ? BLUE : x < 0 ? RED : GREEN), 1024, 1024);
  const { text } = gltfOf(
    sheet(1, 1, (u, v) => [u, v - 1, 0]),
    (json) => {
      textured('label.png')(json);
      json.nodes[0].scale = [0.4, 0.4, 0.4];
    },
  );
  const model = join(folderWith({ 'card.gltf': text, 'label.png': label }), 'card.gltf');
  // The frame is 7 mm wide, which is a few voxels, about the middle of the card.
  const camera = { position: [0, 20, 8], target: [0, 20, 0], fov: 5 };
  const keys = {
    film: { size: `${SIDE}x${SIDE}` },
    camera,
    stage: { preset: 'studio', props: [{ model, at: [0, 0, 0] }] },
  };
  const { pixels } = await drawRest(keys, { debug: 'albedo', dof: false });
  const colorAt = (x, y) => [...pixels.subarray(4 * (y * SIDE + x), 4 * (y * SIDE + x) + 3)];
  // Within 16 levels.
  const near = (color) => color.map((level) => expect.closeTo(level, -1.5));
  expect([colorAt(19, 19), colorAt(29, 19), colorAt(24, 29)]).toEqual([RED, GREEN, BLUE].map(near));
  expect(colorAt(29, 19)).not.toEqual(near(RED));
});
