import type { Shot } from '../camera/shot.ts';
import { type Camera, type FrameSize, rayThrough } from '../core/camera.ts';
import { linear, luminance } from '../core/color.ts';
import { InputError } from '../core/errors.ts';
import type { Ground } from '../core/film.ts';
import { boxAround } from '../core/pose.ts';
import { between } from '../core/random.ts';
import { addScaled, mix, multiply, radians, scale, smoothstep, type Vec3 } from '../core/vector.ts';
import { chosenGround } from '../scene/grounds.ts';
import type { Look } from '../scene/look.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { tableKindOf } from '../scene/schema/table.ts';
import { headingOf, variantStream } from '../scene/variant.ts';
import type { FilmAssets } from './film-assets.ts';

/** Half the width of the ground, in centimetres. */
const HORIZON = 2000;
/** The share of desks whose grain runs toward the wall, and not along it. */
const CROSS_GRAINED = 0.35;

/** That of sweep.glsl, whose backdrop is dyed with it. */
const SWEEP_ALBEDO = 0.74;
/** The factor on the studio's exposure over a dark ground, and any other stage's exposure over a white one. */
const [BRIGHTEST, ON_WHITE] = [1.7, 0.5];
/** The luminance above which a ground takes a dark caption. */
const PALE_GROUND = 0.42;

/** The ground that glsl/objects/grounds/`name`.glsl draws. */
function groundObject(name: string, { roughness, backdrop }: { roughness: number; backdrop?: Vec3 }): Ground {
  return {
    shader: { contract: 'ground', file: `objects/grounds/${name}.glsl` },
    bounds: { min: [-HORIZON, 0, -HORIZON], max: [HORIZON, 0, HORIZON] },
    params: [roughness],
    textures: [],
    roughness,
    backdrop,
  };
}

/** How many of a ground's parameters are its own, and where those of dye.glsl start. A tray's lie between. */
export const [OWN_PARAMS, DYE_PARAMS] = [5, 16];
/** The deepest view of a photograph, as a share of the camera's focus. Beyond it the desk is a blur. */
const DEEPEST_VIEW = 2.2;

/** The middle of what a camera sees of the ground, and its width and depth. */
function viewOf(camera: Camera, frame: FrameSize): number[] {
  const corners = [0, frame.width].flatMap((x) => [0, frame.height].map((y) => rayThrough(camera, frame, [x, y])));
  const reach = (ray: Vec3): number =>
    Math.min(camera.position[1] / Math.max(1e-3, -ray[1]), DEEPEST_VIEW * camera.focus);
  const { min, max } = boxAround(corners.map((ray) => addScaled(camera.position, ray, reach(ray))));
  return [(min[0] + max[0]) / 2, (min[2] + max[2]) / 2, max[0] - min[0], max[2] - min[2]];
}

/** With the variant's cut of the wood, which wood.glsl reads. */
function dyedDesk(scene: Scene, usual: string, look: Look): Ground {
  const chosen = chosenGround(scene);
  const name = chosen?.file ?? usual;
  const own: Look['grounds'][string] | undefined = look.grounds[name];
  const roughness = chosen?.roughness ?? own.roughness;
  const ground = groundObject(name, { roughness, backdrop: own?.backdrop });
  const random = variantStream(scene, 'wood');
  const angle = radians(headingOf(scene) + (random() < CROSS_GRAINED ? 90 : 0));
  const [place, tone, redness] = [0, 1, 2].map(() => between(random, -1, 1));
  const params = [...ground.params, angle, place, tone, redness];
  const color = own ? scene.stage.color : (scene.stage.color ?? chosen?.color);
  if (!color) return { ...ground, params };

  const dye = linear(color);
  const dyed = { ...ground, params: [...params, ...Array<number>(DYE_PARAMS - OWN_PARAMS).fill(0), ...dye] };
  if (!own) return dyed;
  const defines = { ...deskDefines(ground), DR_DYED: '' };
  const backdrop = own.backdrop && multiply(own.backdrop, scale(dye, 1 / SWEEP_ALBEDO));
  return { ...dyed, backdrop, shader: { ...ground.shader, file: 'objects/grounds/dyed.glsl', defines } };
}

/** The scene's ground, or else the stage's `usual` one. A display's has been dusted. */
export function deskOf(scene: Scene, usual: string, look: Look): Ground {
  const desk = dyedDesk(scene, usual, look);
  return scene.display
    ? { ...desk, shader: { ...desk.shader, defines: { ...desk.shader.defines, DR_SPOTLESS: '' } } }
    : desk;
}

/** The defines by which desk.glsl finds a ground: objects/grounds/oak.glsl gives DR_DESK_OAK. */
export const deskDefines = ({ shader }: Ground): Record<string, string> =>
  shader.defines ?? { [`DR_DESK_${shader.file.replace(/^.*\/|\.glsl$/g, '').toUpperCase()}`]: '' };

/** Lays the scene's photograph, if it has one, over what the first shot sees of its ground. */
export async function withPhoto(desk: Ground, { stage }: Scene, shot: Shot, assets: FilmAssets): Promise<Ground> {
  if (!stage.photo) return desk;
  const textures = [null, await assets.picture(stage.photo, 'stage.photo')];
  return { ...desk, textures, params: [...desk.params, ...viewOf(shot.camera, shot.frame)] };
}

/** The ink that reads on the scene's own ground; undefined if the ground is the stage's. */
export function inkOnGround(scene: Scene): 'light' | 'dark' | undefined {
  const color = scene.stage.color ?? chosenGround(scene)?.color;
  if (scene.stage.photo) return 'light';
  return color === undefined ? undefined : luminance(linear(color)) > PALE_GROUND ? 'dark' : 'light';
}

/** A factor on the exposure that a stage has for its `usual` ground. `paleness` is that of the palest die. */
export function exposureOnGround(scene: Scene, usual: Look['grounds'][string], paleness: number): number {
  const color = scene.stage.photo ? undefined : (scene.stage.color ?? chosenGround(scene)?.color);
  if (!color) return 1;
  const pale = smoothstep(0.1, 0.6, luminance(linear(color)));
  // The studio is exposed for its white sweep, which also lights the dice from below, and the others for dark desks.
  if (usual.backdrop) return mix(mix(BRIGHTEST, 1.15, smoothstep(0.2, 0.7, paleness)), 1, pale);
  return mix(1, Math.min(1, ON_WHITE / usual.exposure), pale);
}

/** Refuses a ground where none is drawn. */
export function requireGround(scene: Scene): void {
  const key = (['ground', 'color', 'photo'] as const).find((name) => scene.stage[name] !== undefined);
  const lacking =
    tableKindOf(scene) === 'none' ? 'table.look' : scene.stage.preset === 'none' ? 'stage.preset' : undefined;
  if (!key || !lacking) return;
  throw new InputError(
    `stage.${key} is for the ground, and ${lacking} "none" draws none. Leave one out.`,
    `stage.${key}`,
  );
}

/** A ground that shows nothing but the shadows on it. */
export const unseenGround = (): Ground => ({ ...groundObject('unseen', { roughness: 1 }), unseen: true });
