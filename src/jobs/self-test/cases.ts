import { join } from 'node:path';
import type { BrowserRenderer } from '../../browser/browser-renderer.ts';
import { packageRoot } from '../../machine/package-root.ts';
import type { SceneInput } from '../../scene/schema/scene.ts';
import { drawScene } from '../draw-scene.ts';
import type { PictureOptions, StillTime } from '../options.ts';

/** Not a power of two, which could hide a fault at a tile's edge. */
export const SIDE = 120;

export interface PassCase {
  /** The pass that this case is the first to need. */
  pass: string;
  keys?: SceneInput;
  view?: PictureOptions;
  at?: StillTime;
}

/** Nothing is thrown, so the pictures do not depend on the choice of a take. All share most of their programs. */
const DESK = {
  roll: '1d20',
  seed: 'self-test',
  display: {},
  caption: false,
  film: { size: `${SIDE}x${SIDE}`, grain: 0, flicker: 0 },
  camera: { position: [0, 4.5, 7], target: [0, 0.9, 0], fov: 40, aperture: 0.6 },
  dice: { material: 'plastic', color: '#c02020' },
  stage: { preset: 'study', bare: true, props: [{ type: 'eraser', at: [-1.6, 0, -4], color: '#2050d0' }] },
} satisfies SceneInput;
const FOLDER = join(packageRoot, 'self-test');
const withProp = (prop: { type: 'tea-light' } | { model: string; color: string }): SceneInput => ({
  stage: { ...DESK.stage, props: [{ ...prop, at: [-2.2, 0, -5] }] },
});
const GLASS = { dice: { material: 'gem', color: '#40e080' } } satisfies SceneInput;
const MASTER = { film: { ...DESK.film, quality: 'master', samples: 16 } } satisfies SceneInput;

/** Each needs the passes of those before it, so the first that fails names the pass at fault. */
export const CASES: PassCase[] = [
  { pass: 'g-buffer', view: { debug: 'normals' } },
  { pass: 'materials', view: { debug: 'albedo' } },
  { pass: 'shadow', view: { debug: 'shadow' } },
  { pass: 'occlusion', view: { debug: 'occlusion' } },
  { pass: 'shade', view: { dof: false } },
  { pass: 'blur' },
  { pass: 'reprojection', keys: { camera: { ...DESK.camera, keys: [{ time: 1, position: [0.5, 4.5, 7] }] } }, at: 0.5 },
  { pass: 'overlay', keys: { overlay: [{ text: 'Test', size: 2, at: [0.5, 0.12] }] } },
  { pass: 'refraction', keys: GLASS },
  { pass: 'bulb', keys: withProp({ type: 'tea-light' }) },
  { pass: 'volume', keys: withProp({ model: join(FOLDER, 'wedge.obj'), color: '#2050d0' }) },
  { pass: 'alpha', keys: { table: { look: 'none' }, stage: {} } },
  { pass: 'path', keys: MASTER },
  { pass: 'caustics', keys: { ...MASTER, ...GLASS } },
];

export const picturePathOf = ({ pass }: PassCase): string => join(FOLDER, `${pass}.png`);

export async function drawCase(browser: BrowserRenderer, { keys, view, at = 'rest' }: PassCase): Promise<Uint8Array> {
  const [pixels] = await drawScene(browser, { ...DESK, ...keys }, [at], view);
  return pixels;
}
