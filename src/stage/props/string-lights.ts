import { linear, srgb } from '../../core/color.ts';
import { aboutAxis, compose, invert, ORIGIN, rotate } from '../../core/pose.ts';
import { clamp, distance, lerp, multiply, normalize, scale, subtract, UP, type Vec3 } from '../../core/vector.ts';
import type { PropModel } from '../../scene/style.ts';
import { toCollider } from './colliders.ts';
import type { Piece } from './piece.ts';

const BULB_RADIUS = 0.12;
/** LEDs are directional, so no two in a string look equally bright. */
const RADIANCES = [34, 52, 22, 36, 105, 75, 20, 32, 42, 64, 27];
/** The wire's greatest slope at a bulb, relative to the chord of its span. wire.glsl's distance bound relies on it. */
const MAX_SLOPE = 0.9;

/** A smooth wire through the points with a bulb at each but the last. One piece for each span keeps the bounds tight. */
export function stringLights(points: Vec3[], size: number, model: PropModel): Piece[] {
  const { color = '#ffffff', surface } = model;
  const chords = points.slice(1).map((to, i) => normalize(subtract(to, points[i])));
  return chords.map((along, i) => {
    const [from, to] = [points[i], points[i + 1]];
    const span = distance(from, to);
    const rotation = compose(aboutAxis(UP, Math.atan2(-along[2], along[0])), aboutAxis([0, 0, 1], Math.asin(along[1])));
    const slopes = [chords[i - 1] ?? along, chords[i + 1] ?? along].map((neighbour) => {
      const [x, y, z] = rotate(invert(rotation), lerp(along, neighbour, 0.5));
      return [y, z].map((rise) => clamp(rise / Math.max(x, 0.05), -MAX_SLOPE, MAX_SLOPE));
    });
    // Wire that lies on the desk cannot bow into it.
    if (from[1] < 0.1 * span) slopes[0][0] = Math.max(slopes[0][0], -along[1]);
    if (to[1] < 0.1 * span) slopes[1][0] = Math.min(slopes[1][0], -along[1]);
    const offsets = (axis: number): number[] =>
      [0, 0.2, 0.35, 0.5, 0.65, 0.8].map((t) => span * t * (1 - t) * ((1 - t) * slopes[0][axis] - t * slopes[1][axis]));
    const margin = 0.1 * size + 0.01 * span;
    const radiance = RADIANCES[i % RADIANCES.length];
    // The dim ones are seen through more resin, and are yellower.
    const tint: Vec3 = radiance < 40 ? [1, 0.92, 0.76] : [1, 1, 1];
    return {
      prop: {
        shader: { contract: 'field', file: `objects/props/${model.shader}.glsl` },
        bounds: {
          min: [-margin, Math.min(...offsets(0)) - margin, Math.min(...offsets(1)) - margin],
          max: [span + margin, Math.max(...offsets(0)) + margin, Math.max(...offsets(1)) + margin],
        },
        params: [size, ...srgb(color), ...srgb(model.second_color), 0, span, ...slopes.flat()],
        pose: { position: from, rotation },
        bulbs: [{ position: from, radius: BULB_RADIUS * size, color: scale(multiply(linear(color), tint), radiance) }],
      },
      colliders: [toCollider({ capsule: [[...from], [...to]], radius: 0.09 * size }, ORIGIN, 1, surface)],
    };
  });
}
