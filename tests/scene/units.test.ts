import { expect, test } from 'vitest';
import { readPackage } from '../../src/scene/packages/read-package.ts';
import { valueAt } from '../../src/scene/read/document.ts';
import { splitKey } from '../../src/scene/read/key-schema.ts';
import { settingOf } from '../../src/scene/read/settings.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { validate } from '../../src/scene/read/validate.ts';
import { folderWith } from '../support/scratch.ts';

function read(key, ...written) {
  const source = sourceFromData({ roll: 'd6', stage: { props: [{ type: 'mug', keys: [{ time: 1 }] }] } }, 'test');
  const { scene } = validate(
    source,
    written.map((value) => settingOf('--set', key, value)),
  );
  return valueAt(scene, splitKey(key));
}

test.each([
  ['throw.land_at', '2s', 2],
  ['stage.props.0.keys.0.time', '500ms', 0.5],
  ['stage.props.0.keys.0.hop', '15mm', 1.5],
  ['stage.props.0.keys.0.arc', '1cm, 2mm, 0', [1, 0.2, 0]],
  ['stage.props.0.tilt', '30°', 30],
  ['film.nudge', '1mm', 0.1],
  ['dice.gloss', '50%', 0.5],
])('%s = %j is %j', (key, written, value) => {
  expect(read(key, written)).toEqual(value);
});

test.each([
  ['throw.land_at', '50%', 'throw.land_at', 0.5],
  ['throw.repeat', '200％', 'throw.repeat', 2],
  ['stage.props.0.keys.0.time', '50%', 'stage.props[0].keys[0].time', 0.5],
  ['stage.props.0.reach_left', '1, 50%, 0', 'stage.props[0].reach_left[1]', 0.5],
  ['stage.props.0.collider', '[{ cylinder = "50%", height = 2 }]', 'stage.props[0].collider[0].cylinder', 0.5],
])('%s = %j is refused with the number to write', (key, written, place, value) => {
  const percentage = /\d+[%％]/.exec(written)[0];
  expect(() => read(key, written)).toThrow(
    `--set: ${place} "${percentage}" is not allowed: this key takes no percentage. Write ${value},`,
  );
  expect(read(key, written.replace(percentage, value))).toBeDefined();
});

test.each([
  ['throw.land_at', '2cm'],
  ['film.duration', '50%'],
  ['dice.gloss', '1s'],
  ['film.hold', '200%'],
])('%s = %j is refused', (key, written) => {
  expect(() => read(key, written)).toThrow('is not allowed');
});

test("a package's numbers have their units too", () => {
  const open = (line) => {
    const text = `format = 1\nset = { id = "a", name = "A", version = "1" }\n[[die]]\nid = "d6"\nshape = "cube"\nfaces = [1, 2, 3, 4, 5, 6]\n${line}`;
    return readPackage(folderWith({ 'diceset.toml': text }));
  };
  expect(open('size_mm = "2cm"')).toMatchObject({ dice: [{ size_mm: 20 }], warnings: [] });
  for (const line of ['glow = "50%"', 'glow = "50％"', 'density = "2cm"'])
    expect(() => open(line)).toThrow('is not allowed');
});
