import { shaderLibrary } from '../../src/browser/shader-library.ts';
import { mean, pixelsIn } from './compare.ts';
import { drawFilm, filmOf } from './pictures.ts';

/** A change to one of the renderer's GLSL files: its path, some of its text, and what replaces that. */
export type Edit = [file: string, from: string, to: string];

/** The film, drawn with these changes to the renderer's own GLSL. */
export function edited(film, ...edits: Edit[]) {
  const glsl = { ...film.glsl };
  for (const [file, from, to] of edits) {
    const text = glsl[file] ?? shaderLibrary()[file];
    if (!text.includes(from)) throw new Error(`${file} has no "${from}"`);
    glsl[file] = text.replace(from, to);
  }
  return { ...film, glsl };
}

/** Shows `color`, a GLSL expression that may use `declarations`, in place of the developed picture. */
export const showing = (color: string, declarations = ''): Edit => [
  'post/develop.glsl',
  'void main()',
  `${declarations}\nvoid main() { drColor = ${color}; }\nvoid unused()`,
];

const LINEAR = showing('vec4(drTraced().rgb * drExposure, 1)');

/** The mean radiance of each channel at `master`, in the middle of the picture. It must be under `most`. */
export async function radianceOf(
  film,
  { most = 1, samples = 32, edits = [] as Edit[], box = [0.25, 0.25, 0.5, 0.5] } = {},
) {
  const linear = edited({ ...film, finish: { ...film.finish, exposure: 1 / most } }, LINEAR, ...edits);
  const [pixels] = await drawFilm(linear, [0], { quality: 'master', samples });
  return [0, 1, 2].map((channel) => (mean(pixelsIn(film, box).map((at) => pixels[at + channel])) / 255) * most);
}

export const UPRIGHT = { position: [0, 0, 0], rotation: [0, 0, 0, 1] };

/** One die at the origin, with no floor and no lamps, in a room of radiance 1 all round. */
export async function inFurnace(roll: string, dice: object, fov = 5) {
  const film = await filmOf({ roll, dice, caption: false, stage: { preset: 'studio' }, film: { size: '16x16' } });
  const lights = film.setups[0].lights.map((light) => ({ ...light, color: [0, 0, 0] }));
  const camera = { position: [7, 9, 16], target: [0, 0, 0], fov, aperture: 0, focus: 20 };
  return {
    ...film,
    ground: null,
    props: [],
    room: { ceiling: [1, 1, 1], walls: [1, 1, 1], shadow: 1 },
    setups: [{ camera, lights, poses: [UPRIGHT] }],
    drawings: [{ ...film.drawings.at(-1), setup: 0 }],
  };
}

export const withSetup = (film, changes) => ({ ...film, setups: [{ ...film.setups[0], ...changes }] });

export const seenFrom = (film, position, target, fov = 0.1) =>
  withSetup(film, { camera: { position, target, fov, aperture: 0, focus: 20 } });

const MATTE = `
vec4 drGroundCheapMaterial() { return vec4(vec3(.5), 1); }
DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  DrSurface surface = drBaseSurface(vec3(.5), vec3(0, 1, 0), 1.);
  surface.f0 = 0.;
  return surface;
}`;

/** A softbox of even radiance, as the closed forms assume. */
export const EVEN_KEY: Edit = ['path/lib/light-sampling.glsl', 'DR_RECT_FALLOFF = .6', 'DR_RECT_FALLOFF = 0.'];

/** The same film over a Lambertian floor of albedo 0.5, in a black room, with the key for its only light. */
export function underKey(film, key) {
  const lights = film.setups[0].lights.map((light) => (light.role === 'key' ? { ...light, ...key } : light));
  const ground = {
    shader: { contract: 'ground', file: 'own/matte.glsl' },
    bounds: { min: [-2000, 0, -2000], max: [2000, 0, 2000] },
    params: [1],
    textures: [],
    roughness: 1,
  };
  const room = { ceiling: [0, 0, 0], walls: [0, 0, 0], shadow: 1 };
  return withSetup({ ...film, ground, room, glsl: { 'own/matte.glsl': MATTE } }, { lights });
}

export const WHITE = { color: '#ffffff', second_color: '#ffffff', ink: '#ffffff', number_style: 'painted' };
