import type { Shot } from '../camera/shot.ts';
import { type Camera, type FrameSize, rayThrough } from '../core/camera.ts';
import { linear, luminance } from '../core/color.ts';
import { InputError } from '../core/errors.ts';
import type { Ground } from '../core/film.ts';
import { boxAround } from '../core/pose.ts';
import { between } from '../core/random.ts';
import { addScaled, mix, multiply, radians, scale, smoothstep, type Vec3 } from '../core/vector.ts';
import { chosenGround, stageGround } from '../scene/grounds.ts';
import { SCAN_SIZE } from '../scene/schema/grounds.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { tableKindOf } from '../scene/schema/table.ts';
import type { StageDesign } from '../scene/style.ts';
import { headingOf, variantStream } from '../scene/variant.ts';
import type { FilmAssets } from './film-assets.ts';
import { drawableRoughness } from './roughness.ts';

/** Half the width of the ground, in centimetres. */
const HALF_WIDTH = 2000;
/** The fraction of desks whose grain runs toward the wall, and not along it. */
const CROSS_GRAIN_CHANCE = 0.35;
/** The albedo of sweep.glsl. Its backdrop is dyed by the same factor as its surface. */
const SWEEP_ALBEDO = 0.74;
/** The factor on the studio's exposure over a dark ground. */
const STUDIO_GAIN_ON_DARK = 1.7;
/** The exposure of any other stage over a white ground. */
const EXPOSURE_ON_WHITE = 0.5;
/** The luminance above which a ground takes a dark caption. */
const PALE_GROUND = 0.42;
/** The luminance above which a light caption needs a plate. */
const MIDDLING_GROUND = 0.25;
/** How far a photograph must reach, in multiples of the focus distance. Beyond that the ground is a blur. */
const MAX_PHOTO_DEPTH = 2.2;

/** How many of a ground's parameters are its own. A tray's follow them. */
export const OWN_PARAMS = 5;
/** The index at which the parameters of dye.glsl start. */
export const DYE_PARAMS = 16;

const fileOf = (name: string): string => `objects/grounds/${name}.glsl`;

function groundObject(name: string, roughness: number, defines?: Record<string, string>): Ground {
  return {
    shader: { contract: 'ground', file: fileOf(name), defines },
    bounds: { min: [-HALF_WIDTH, 0, -HALF_WIDTH], max: [HALF_WIDTH, 0, HALF_WIDTH] },
    params: [roughness],
    textures: [],
    roughness,
  };
}

/** The centre of what a camera sees of the ground, and its width and depth. */
function visibleArea(camera: Camera, frame: FrameSize): number[] {
  const corners = [0, frame.width].flatMap((x) => [0, frame.height].map((y) => rayThrough(camera, frame, [x, y])));
  const reach = (ray: Vec3): number =>
    Math.min(camera.position[1] / Math.max(1e-3, -ray[1]), MAX_PHOTO_DEPTH * camera.focus);
  const { min, max } = boxAround(corners.map((ray) => addScaled(camera.position, ray, reach(ray))));
  return [(min[0] + max[0]) / 2, (min[2] + max[2]) / 2, max[0] - min[0], max[2] - min[2]];
}

/** How the variant turns, shifts and stains the pattern, as pattern.glsl reads it. */
function patternParams(scene: Scene): number[] {
  const random = variantStream(scene, 'wood');
  const angle = radians(headingOf(scene) + (random() < CROSS_GRAIN_CHANCE ? 90 : 0));
  const [offset, tone, redness] = [0, 1, 2].map(() => between(random, -1, 1));
  return [angle, offset, tone, redness];
}

/** The scene's ground, or else the stage's. */
export function deskOf(scene: Scene, design: StageDesign): Ground {
  const { name, roughness, backdrop, color, own_colors } = chosenGround(scene) ?? stageGround(scene, design);
  const tint = scene.stage.color ?? (own_colors ? undefined : color);
  const isDyed = own_colors && tint !== undefined;
  const ground = groundObject(isDyed ? 'dyed' : name, roughness, {
    DR_GROUND_FILE: fileOf(name),
    DR_DYE_PARAMS: String(DYE_PARAMS),
    ...(backdrop && { DR_BACKDROP: `vec3(${backdrop})` }),
    ...(isDyed && { DR_DYED: '' }),
    ...(scene.display && { DR_SPOTLESS: '' }),
  });
  const params = [...ground.params, ...patternParams(scene)];
  if (!tint) return { ...ground, params, backdrop };
  return {
    ...ground,
    params: [...params, ...Array<number>(DYE_PARAMS - OWN_PARAMS).fill(0), ...linear(tint)],
    backdrop: backdrop && multiply(backdrop, scale(linear(tint), 1 / SWEEP_ALBEDO)),
  };
}

export interface LaidGround {
  ground: Ground;
  /** Its mean albedo, if the scene chose it. A photograph has its own light in it, and so no albedo. */
  color?: Vec3;
}

/** Lays the scene's scan over its ground, or its photograph over what the first shot sees of it. */
export async function layGround(desk: Ground, scene: Scene, shot: Shot, assets: FilmAssets): Promise<LaidGround> {
  const { photo, scan, scan_size = SCAN_SIZE } = scene.stage;
  if (photo) {
    const textures = [null, await assets.picture(photo, 'stage.photo')];
    return { ground: { ...desk, textures, params: [...desk.params, ...visibleArea(shot.camera, shot.frame)] } };
  }
  const chosen = scene.stage.color ?? chosenGround(scene)?.color;
  const color = chosen === undefined ? undefined : linear(chosen);
  if (!scan || !color) return { ground: desk, color };
  const { textures, meanColor, meanRoughness } = await assets.scan(scan);
  const roughness = drawableRoughness(meanRoughness);
  return {
    ground: {
      ...desk,
      textures: [null, ...textures],
      params: [roughness, ...desk.params.slice(1), scan_size],
      roughness,
    },
    color: multiply(color, meanColor),
  };
}

/** The ink that is legible on the ground, and whether it needs a plate behind it. `color` is a `LaidGround`'s. */
export function inkOnGround(
  scene: Scene,
  design: StageDesign,
  color?: Vec3,
): { ink: 'light' | 'dark'; needsPlate: boolean } {
  if (scene.stage.photo) return { ink: 'light', needsPlate: true };
  const paleness = luminance(color ?? linear(stageGround(scene, design).color));
  const ink = color ? (paleness > PALE_GROUND ? 'dark' : 'light') : design.ink;
  return { ink, needsPlate: ink === 'dark' || paleness > MIDDLING_GROUND || (!color && design.is_pale) };
}

/** A factor on the exposure that a stage has for its own ground. `paleness` is that of the palest die. */
export function exposureOnGround(scene: Scene, design: StageDesign, paleness: number, color?: Vec3): number {
  if (!color) return 1;
  const pale = smoothstep(0.1, 0.6, luminance(color));
  // The studio is exposed for its white sweep, which also lights the dice from below, and the others for dark desks.
  if (stageGround(scene, design).backdrop)
    return mix(mix(STUDIO_GAIN_ON_DARK, 1.15, smoothstep(0.2, 0.7, paleness)), 1, pale);
  return mix(1, Math.min(1, EXPOSURE_ON_WHITE / design.finish.exposure), pale);
}

/** Refuses a ground where none is drawn, and keys of it that disagree. */
export function requireGround(scene: Scene): void {
  const { photo, scan, scan_size } = scene.stage;
  if (photo && scan)
    throw new InputError('stage.scan and stage.photo are both the ground. Leave one out.', 'stage.scan');
  if (scan_size !== undefined && !scan)
    throw new InputError(
      'stage.scan_size is the size of a scan. Name one in stage.scan, or leave it out.',
      'stage.scan_size',
    );
  const key = (['ground', 'color', 'photo', 'scan'] as const).find((name) => scene.stage[name] !== undefined);
  const lacking =
    tableKindOf(scene) === 'none' ? 'table.look' : scene.stage.preset === 'none' ? 'stage.preset' : undefined;
  if (!key || !lacking) return;
  throw new InputError(
    `stage.${key} is for the ground, and ${lacking} "none" draws none. Leave one out.`,
    `stage.${key}`,
  );
}

/** A ground that shows nothing but the shadows on it. */
export const unseenGround = (): Ground => ({ ...groundObject('unseen', 1), unseen: true });
