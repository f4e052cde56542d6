import { srgb } from '../../core/color.ts';
import type { FilmObject } from '../../core/film.ts';
import { compose, invert, ORIGIN, type Pose } from '../../core/pose.ts';
import { pick } from '../../core/random.ts';
import { distance, scale, type Vec3 } from '../../core/vector.ts';
import type { Die } from '../../dice/die.ts';
import { dieType } from '../../dice/types.ts';
import { diceSchema } from '../../scene/schema/dice.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { variantStream } from '../../scene/variant.ts';
import { edgeFraction } from '../../throw/dice.ts';
import type { AssetLoaders } from '../asset-loaders.ts';
import type { FilmAssets } from '../film-assets.ts';
import { rotationFromUp, toCollider } from '../props/colliders.ts';
import { type Piece, yaw } from '../props/piece.ts';
import { SPARE_DIE, type StageSet, setOf } from '../props/set.ts';
import { dressDice } from './dress.ts';

const KINDS = ['d6', 'd20', 'd12', 'd8'] as const;
/** Deep and quiet, so that the roll stays the brightest colour. */
const COLORS = ['#96202a', '#2c4c94', '#b87a2c', '#5c3a84', '#2f6644', '#1f6c74', '#2c2c32'];
/** The least distance in hue from any die of the roll. A darker shade of its colour would pass for one of its set. */
const DISTINCT = 0.45;

/** An sRGB colour at full brightness. */
const hueOf = (color: string): Vec3 => scale(srgb(color), 1 / Math.max(0.01, ...srgb(color)));

/** A little smaller than the usual dice, which sets them farther back. */
const SCALE = 0.84;

/** The scene in which spare dice are dressed: none of the roll's own settings applies to them. */
export const spareScene = (scene: Scene): Scene => ({
  ...scene,
  seed: `spare ${scene.stage.variant ?? scene.seed}`,
  dice: diceSchema.parse({}) as Scene['dice'],
});

/** The owner's other dice. They differ from the roll in colour, and in kind as far as they can. */
export function spareDiceOf(scene: Scene, { props }: StageSet, rolled: Die[], rolledColors: string[] = []): Die[] {
  const random = variantStream(scene, 'spare dice');
  const others = KINDS.filter((id) => !rolled.some(({ type }) => type.id === id));
  const kinds = others.length > 1 ? others : KINDS;
  const colors = COLORS.filter((color) => rolledColors.every((own) => distance(hueOf(own), hueOf(color)) > DISTINCT));
  if (colors.length === 0 || rolled.length === 0 || scene.display) return [];
  const first = Math.floor(random() * kinds.length);
  const color = pick(random, colors);
  return props
    .filter(({ type }) => type === SPARE_DIE)
    .map((_, i) => {
      const type = dieType(kinds[(first + i) % kinds.length]);
      const size = (SCALE * type.sizeMm) / 10;
      const edgeRadius = edgeFraction(type) * type.solid.inradius * size;
      return {
        type,
        size,
        edgeRadius,
        hasPips: type.id === 'd6',
        color,
      };
    });
}

/** A dressed die as a piece of the set. `seed`, from 0 to 1, picks the face that is up and how it is turned. */
function sparePiece({ type, size }: Die, object: FilmObject, seed: number): Piece {
  const { faces, inradius, circumradius } = type.solid;
  const { normal } = faces[Math.floor(seed * faces.length)];
  const height = 2 * inradius * size;
  const pose: Pose = {
    position: [0, height / 2, 0],
    rotation: compose(yaw(seed * 3600), invert(rotationFromUp(normal))),
  };
  const radius = Math.min(circumradius, Math.SQRT2 * inradius + 0.1) * size;
  return {
    prop: { ...object, pose, bulbs: [] },
    colliders: [toCollider({ cylinder: radius, height }, ORIGIN, 1, 'plastic')],
  };
}

/** The spare dice that the variant's set has places for, dressed, and standing at the origin. */
export async function dressSpareDice(
  scene: Scene,
  rolled: Die[],
  rolledColors: string[],
  loaders: AssetLoaders,
  assets: FilmAssets,
): Promise<Piece[]> {
  const dice = spareDiceOf(scene, setOf(scene, loaders.style), rolled, rolledColors);
  const random = variantStream(scene, 'spare faces');
  const { movers } = await dressDice(spareScene(scene), dice, loaders, assets);
  return dice.map((die, i) => sparePiece(die, movers[i], random()));
}
