import { linear, srgb } from '../../core/color.ts';
import { compose, type Pose, toWorld } from '../../core/pose.ts';
import { scale, type Vec3 } from '../../core/vector.ts';
import type { PropModel, Style } from '../../scene/style.ts';
import { toCollider } from './colliders.ts';
import { fromAngles, type Piece } from './piece.ts';
import { stringLights } from './string-lights.ts';

/** A prop as a scene or a stage asks for it. */
export interface PropRequest {
  type: string;
  pose: Pose;
  scale: number;
  color?: string;
  text?: string;
  isOwnText?: boolean;
  font?: string;
  picture?: string;
  surface?: PropModel['surface'];
  /** For string lights: the bulbs' positions in the world, instead of the model's own. */
  through?: Vec3[];
  /** The prop's scene key, for errors. */
  key: string;
  /** Varies the prop's markings; from 0 to 1. */
  seed: number;
}

const GOLDEN = 0.618034;
/** A low-discrepancy sequence from 0 to 1, so that neighbours get very different seeds. */
export const nthSeed = (index: number, from = 0): number => (from + (index + 1) * GOLDEN) % 1;

export function buildProp(style: Style, request: PropRequest): Piece[] {
  const model = style.props[request.type];
  const { color = model.color, surface = model.surface } = request;
  const place = (point: Vec3): Vec3 => toWorld(request.pose, scale(point, request.scale));
  if (model.through) {
    return stringLights(request.through ?? model.through.map(place), request.scale, { ...model, color, surface });
  }
  const parts = model.parts.flatMap((part, i) =>
    buildProp(style, {
      ...request,
      // A part shows the whole prop's text and picture unless it has its own.
      ...((part.own || part.text !== undefined) && {
        text: part.text,
        isOwnText: false,
        font: undefined,
        picture: undefined,
      }),
      type: part.type,
      pose: { position: place(part.at), rotation: compose(request.pose.rotation, fromAngles(part)) },
      scale: request.scale * part.scale,
      color: part.color ?? color,
      seed: nthSeed(i, request.seed),
    }),
  );
  return model.bounds ? [mainPiece({ ...model, color, surface }, model.bounds, request), ...parts] : parts;
}

function mainPiece(model: PropModel, [min, max]: [Vec3, Vec3], request: PropRequest): Piece {
  const { pose, scale: size, isOwnText, font, picture, key, seed } = request;
  const bulbs = (model.bulb ? [model.bulb] : []).map(({ at, radius, color, radiance }) => ({
    position: toWorld(pose, scale(at, size)),
    radius: radius * size,
    color: scale(linear(color), radiance),
  }));
  const text = request.text ?? (picture ? '' : model.text);
  return {
    prop: {
      shader: { contract: 'field', file: `objects/props/${model.shader ?? request.type}.glsl` },
      bounds: { min: scale(min, size), max: scale(max, size) },
      ...(model.shader === 'paper' && { isSheet: true }),
      params: [size, ...srgb(model.color ?? '#ffffff'), ...srgb(model.second_color), seed, ...model.extra],
      pose,
      bulbs,
    },
    print: model.print && { layout: model.print, text, isOwnText, font, picture, key },
    colliders: model.colliders.map((solid) => toCollider(solid, pose, size, model.surface)),
  };
}
