import { linear, srgb } from '../../core/color.ts';
import { aboutAxis, compose } from '../../core/pose.ts';
import { distance, lerp, multiply, normalize, scale, subtract, UP, type Vec3 } from '../../core/vector.ts';
import type { PropModel } from '../../scene/style.ts';
import { type Piece, rotationBetween } from './piece.ts';

const BULB_RADIUS = 0.12;
/** Diodes shine more along one axis, so no two in a string look equally bright. */
const RADIANCES = [45, 62, 26, 42, 105, 80, 24, 38, 46, 70, 30];

/** A bulb at each point, and a span of wire from each to the next. Short spans keep the boxes to be traced small. */
export function stringLights(points: Vec3[], size: number, color: string, model: PropModel): Piece[] {
  return points.map((from, i) => {
    const to: Vec3 = points[i + 1] ?? [from[0] + 4 * size, 0.1 * size, from[2] - 2 * size];
    const span = distance(from, to);
    const along = normalize(subtract(to, from));
    const heading = aboutAxis(UP, Math.atan2(-along[2], along[0]));
    const bowUp = Math.min(from[1], to[1]) > 0.12 * span && i % 3 === 0 ? -0.08 * span : 0.07 * span;
    const bowAside = (i % 2 ? 0.13 : -0.1) * span;
    const margin = 0.11 * size;
    const radiance = RADIANCES[i % RADIANCES.length];
    // The dim ones are seen through more resin, and are yellower.
    const tint: Vec3 = radiance < 40 ? [1, 0.92, 0.76] : [1, 1, 1];
    return {
      prop: {
        shader: { contract: 'field', file: `props/${model.shader}.glsl` },
        bounds: {
          min: [-margin, Math.min(0, bowUp) - margin, Math.min(0, bowAside) - margin],
          max: [span + margin, Math.max(0, bowUp) + margin, Math.max(0, bowAside) + margin],
        },
        params: [size, ...srgb(color), ...srgb(model.second_color), 0, span, bowUp, bowAside],
        pose: { position: from, rotation: compose(heading, aboutAxis([0, 0, 1], Math.asin(along[1]))) },
        bulbs: [{ position: from, radius: BULB_RADIUS * size, color: scale(multiply(linear(color), tint), radiance) }],
      },
      colliders: [
        {
          shape: { type: 'capsule', radius: 0.09 * size, halfHeight: span / 2 },
          pose: { position: lerp(from, to, 0.5), rotation: rotationBetween(UP, along) },
          surface: model.surface,
        },
      ],
    };
  });
}
