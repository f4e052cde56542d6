import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { box, textStl } from './meshes.ts';
import { withKeys } from './scene-keys.ts';
import { folderWith } from './scratch.ts';
import { ffmpeg } from './video.ts';

const folder = folderWith({
  'cube.stl': textStl(box([0, 0, 0], [30, 30, 30])),
  'step.stl': textStl([...box([0, 0, 0], [40, 30, 12]), ...box([0, 0, 0], [14, 16, 34])]),
  'ball.glsl': shape('sdSphere(p - vec3(0, 1, 0), 1.)', 'vec3(PF(0), .3, .3)'),
  'block.glsl': shape('sdBox(p - vec3(0, 1, 0), vec3(1))', 'textureLod(uTex0, p.xy * .5 + vec2(.5, 0), 0.).rgb'),
});

export const file = (name: string): string => join(folder, name);

function shape(distance: string, albedo: string): string {
  return `vec2 map(vec3 p) { return vec2(${distance}, 1.); }
vec3 albedo(float m, vec3 p, vec3 n) { return ${albedo}; }
vec4 material(float m) { return vec4(.5, 0., 0., 0.); }
float relief(float m, vec3 p) { return 0.; }
`;
}

/** Makes the pictures, sounds and packages that the cases name. */
export function writeMedia(): void {
  const from = (source: string) => ['-f', 'lavfi', '-i', source];
  ffmpeg(...from('testsrc=s=64x64'), '-frames:v', '1', file('card.png'));
  ffmpeg(...from('color=blue:s=64x64'), '-frames:v', '1', file('blue.png'));
  ffmpeg(...from('sine=d=2'), file('tone.wav'));
  writeFileSync(file('tea.txt'), 'Tea\nMilk\n');
  writeFileSync(file('ale.txt'), 'Ale\nRum\n');
  const tracks = [...from('sine=d=2'), ...from('sine=220:d=2'), ...'-map 0 -map 1 -map 2'.split(' ')];
  ffmpeg(...from('smptebars=s=64x64:d=2'), ...tracks, file('bars.mp4'));
  mkdirSync(file('scan'));
  ffmpeg(...from('testsrc=s=64x64'), '-frames:v', '1', file('scan/card_diff_1k.png'));
  mkdirSync(file('set'));
  writeFileSync(
    file('set/diceset.toml'),
    `format = 1
set = { id = "red", name = "Red", version = "1.0.0" }
die = [{ id = "d6", shape = "cube", faces = [1, 2, 3, 4, 5, 6], color = "#c02020" }]
table = [{ id = "slate", floor_color = "#33383d" }]
`,
  );
}

const QUIET = {
  seed: 'test',
  caption: false,
  stage: { preset: 'studio' },
  film: { size: '48x48', quality: 'draft', grain: 0, flicker: 0 },
};

/** The scenes in which the options are tried. Few kinds of thing appear, since each costs a shader. */
export const D6 = withKeys(QUIET, { roll: '1d6' });
export const D20 = withKeys(QUIET, { roll: '1d20@6', 'dice.material': 'plastic', 'dice.frame_share': 0.5 });
export const HAKO = withKeys(QUIET, { roll: '1dH', result: ['split'], 'dice.frame_share': 0.5 });
export const TRAY = withKeys(D6, { table: {} });
export const CAPTIONED = withKeys(D6, { 'film.size': '54x96', caption: {} });
export const OVER = withKeys(D6, { 'over.clip': file('bars.mp4') });
export const SEATED = withKeys(QUIET, {
  'film.size': '72x128',
  seat: [
    { name: 'Ann', roll: '1d6@2', chips: 20 },
    { name: 'Bo', roll: '1d6@5', chips: 200 },
  ],
  'seating.order': 'together',
});

/** No dice, so nothing to simulate, and a camera that does not reframe when the prop changes. */
export const staged = (prop, keys = {}) =>
  withKeys(QUIET, {
    'film.duration': 2,
    'film.nudge': 0,
    camera: { position: [0, 6, 11], target: [0, 2, 0], fov: 35, aperture: 0 },
    'stage.props': [prop],
    ...keys,
  });

const BOUNDS = [
  [-1.1, 0, -1.1],
  [1.1, 2.1, 1.1],
];
export const ball = { glsl: file('ball.glsl'), bounds: BOUNDS, params: [0.9] };
export const block = { glsl: file('block.glsl'), bounds: BOUNDS, textures: [file('card.png')] };

export const BALL = staged(ball);
export const BLOCK = staged(block);
export const MODEL = staged({ model: file('step.stl'), turn: 25 });
export const NOTE = staged({ type: 'sticky-note', text: 'Roll' }, { 'camera.target': [0, 0, 0] });
export const CHARACTER = staged({ type: 'character' }, { 'film.size': '64x64' });
export const WATCHER = withKeys(CHARACTER, {
  roll: '1d6@6',
  'film.duration': undefined,
  'stage.props.0.at': [-3, 0, -3],
  'stage.props.0.collider': false,
  'camera.target': [-2, 2, -2],
});
