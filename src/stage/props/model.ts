import type { ModelShape, ModelSolid } from '../../core/baked-model.ts';
import type { Collider } from '../../core/collider.ts';
import { srgb } from '../../core/color.ts';
import type { Surface } from '../../core/film.ts';
import { carried, type Pose } from '../../core/pose.ts';
import { add, scale, subtract, type Vec3 } from '../../core/vector.ts';
import type { OwnProp, Piece } from './piece.ts';

/** Each finish's colour and sound, unless the prop gives its own. On a glTF's own materials the colour is a tint. */
const FINISHES: Record<NonNullable<OwnProp['finish']> | 'own', { color: string; surface: Surface }> = {
  primer: { color: '#8e9093', surface: 'plastic' },
  plastic: { color: '#6f7a86', surface: 'plastic' },
  metal: { color: '#b8babd', surface: 'stone' },
  resin: { color: '#9fb3ad', surface: 'plastic' },
  own: { color: '#ffffff', surface: 'plastic' },
};
/** In voxels: the most that the drawn surface stands off the mesh. */
const MARGIN: Vec3 = [1.5, 1.5, 1.5];

function colliderOf({ shape, pose }: ModelSolid, { foot, voxel }: ModelShape, by: Pose, surface: Surface): Collider {
  return {
    shape:
      shape.type === 'box'
        ? { ...shape, half: scale(shape.half, voxel) }
        : { ...shape, radius: shape.radius * voxel, halfHeight: shape.halfHeight * voxel },
    pose: carried(by, { ...pose, position: scale(subtract(pose.position, foot), voxel) }),
    surface,
  };
}

/** A prop with a `model`, which has been given its `shape`. Its origin is the middle of its foot. */
export function modelPiece(prop: OwnProp, pose: Pose, key: string): Piece {
  const { model, up, height, shape } = prop;
  if (!model || !shape) throw new Error(`The model of ${key} has not been read.`);
  const { voxel, bounds, foot, shading } = shape;
  const finish = prop.finish ?? (shading === 'materials' ? 'own' : 'primer');
  const { color = FINISHES[finish].color, surface = FINISHES[finish].surface } = prop;
  const inProp = (point: Vec3): Vec3 => scale(subtract(point, foot), voxel);
  return {
    prop: {
      shader: {
        contract: 'field',
        file: `objects/props/model/${finish}.glsl`,
        ...(shading && { defines: { [`DR_MODEL_${shading.toUpperCase()}`]: '' } }),
      },
      bounds: { min: inProp(subtract(bounds.min, MARGIN)), max: inProp(add(bounds.max, MARGIN)) },
      // As objects/props/common.glsl and model/field.glsl read them.
      params: [
        prop.scale,
        ...srgb(color),
        ...srgb(color),
        0,
        voxel,
        ...foot,
        ...shape.nodes,
        shape.slices,
        shape.roughness,
      ],
      pose,
      bulbs: [],
    },
    model: { request: { model, up, height, scale: prop.scale }, key },
    colliders: shape.solids.map((solid) => colliderOf(solid, shape, pose, surface)),
  };
}
