import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { BrowserRenderer } from '../../src/browser/browser-renderer.ts';
import { render } from '../../src/index.ts';
import { folderWith } from '../support/scratch.ts';

afterEach(() => void vi.unstubAllEnvs());

const HEAD = 'format = 1\n[set]\nid = "bone"\nname = "Bone"\nversion = "1"\n';
const CUBE = '[[die]]\nid = "d6"\nshape = "cube"\nfaces = [1, 2, 3, 4, 5, 6]\n';
const cutShort = createCanvas(300, 200).toBuffer('image/png').subarray(0, 120);
const packageWith = (entries) => folderWith({ 'diceset.toml': HEAD + entries, 'art.png': cutShort });
const mug = (keys) => ({ props: [{ type: 'mug', at: [40, 0, 0], keys }] });

/** A missing Chrome is reported only after the throw, so this also watches for the attempt to start it. */
async function renderWithoutChrome(keys) {
  const folder = folderWith();
  vi.stubEnv('CHROME_PATH', join(folder, 'nothing'));
  const open = vi.spyOn(BrowserRenderer.prototype, 'open');
  onTestFinished(() => open.mockRestore());
  const scene = { roll: '1d6', seed: 'a', film: { size: '72x128' }, ...keys };
  const { exitCode, message } = await render(scene, { at: [0], out: join(folder, 'a.png') }).catch((error) => error);
  return { exitCode, message, triedChrome: open.mock.calls.length > 0 };
}

test.each([
  ['a tray with no desk', { stage: { preset: 'none' }, table: {} }, 'A tray needs a desk'],
  ['light keys out of order', { light: { keys: [{ time: 2 }, { time: 1 }] } }, 'in order of time'],
  ['camera keys out of order', { camera: { keys: [{ time: 'rest' }, { time: 0.1 }] } }, 'in order of time'],
  ['prop keys out of order', { stage: mug([{ time: 'rest' }, { time: 0 }]) }, 'in order of time'],
  ['"rest" with no dice', { roll: undefined, stage: mug([]), light: { keys: [{ time: 'rest' }] } }, 'needs dice'],
  ['a camera under the desk', { camera: { keys: [{ time: 1, position: [0, -5, 9] }] } }, 'under the desk'],
  ['a camera on its target', { camera: { keys: [{ time: 1, position: [0, 5, 0], target: [0, 5, 0] }] } }, 'own target'],
  ["a package's damaged die", { dice: { package: packageWith(`${CUBE}texture = "art.png"`) } }, 'art.png is damaged'],
  [
    "a package's label that no font has",
    { dice: { package: packageWith(`${CUBE}labels = ["𓂀", "2", "3", "4", "5", "6"]`) } },
    'U+13080',
  ],
  [
    "a package's damaged tray",
    { table: { package: packageWith('[[table]]\nid = "oak"\nname = "Oak"\nwall_texture = "art.png"') } },
    'art.png is damaged',
  ],
])('%s is refused before Chrome starts', async (_, keys, words) => {
  const refusal = { exitCode: 2, message: expect.stringContaining(words), triedChrome: false };
  expect(await renderWithoutChrome(keys)).toEqual(refusal);
});

test('a script needs the throw, so it is refused while Chrome starts', async () => {
  const refusal = { exitCode: 2, message: expect.stringContaining('no prop has the name'), triedChrome: true };
  expect(await renderWithoutChrome({ animate: () => ({ props: { nobody: {} } }) })).toEqual(refusal);
});

test('a camera key that a script overrides is let through', async () => {
  const keys = [{ time: 1, position: [0, -5, 9] }];
  const animate = () => ({ camera: { position: [0, 15, 9] } });
  expect(await renderWithoutChrome({ camera: { keys }, animate })).toMatchObject({
    message: expect.stringContaining('CHROME_PATH'),
  });
});
