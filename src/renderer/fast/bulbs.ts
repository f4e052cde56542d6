import { luminance } from '../../core/color.ts';
import type { Bulb } from '../../core/film.ts';
import { centroid } from '../../core/places.ts';
import { add, addScaled, clamp, distance, scale, type Vec3 } from '../../core/vector.ts';
import type { Draw } from '../gl/device.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target } from '../gl/target.ts';
import type { Instance } from '../objects/instance.ts';
import { ring } from '../objects/volume.ts';
import { reducedLayerOf } from './blur.ts';
import type { PassContext } from './context.ts';

/** The least and the most that a bulb's pool of light reaches on the ground, in centimetres. */
const POOL_REACH = [4, 20];
/** A pool ends where a white card that faced its bulb would be this bright. */
const POOL_EDGE = 0.03;
/** Between these shares of a bulb's depth, a prop in front stops hiding it. The bulb's own wire must not hide it. */
const [HIDDEN_DEPTH, UNHIDDEN_DEPTH] = [0.84, 0.92];

/** How bright a white card is, facing a bulb 1 cm away. */
const powerOf = ({ color, radius }: Bulb): Vec3 => scale(color, radius * radius);

/** The uniforms of fast/lib/shading.glsl: one soft light that gives an instance's middle what all the bulbs do. */
export function bulbsAsOne(bulbs: Bulb[], { hull }: Instance): Uniforms {
  if (bulbs.length === 0) return { drNearLight: [0, 1e3, 0, 1], drNearPower: [0, 0, 0] };
  const middle = centroid(hull.points);
  const squared = (from: Vec3, to: Vec3): number => distance(from, to) ** 2 + 1;
  const lights = bulbs.map((bulb) => scale(powerOf(bulb), 1 / squared(bulb.position, middle)));
  // Squaring keeps the place near the strongest bulb.
  const weights = lights.map((light) => luminance(light) ** 2 + 1e-20);
  const whole = weights.reduce((sum, weight) => sum + weight);
  const place = bulbs.reduce((sum: Vec3, { position }, i) => addScaled(sum, position, weights[i] / whole), [0, 0, 0]);
  const spread = bulbs.reduce((sum, { position }, i) => sum + (squared(position, place) * weights[i]) / whole, 0);
  const power = scale(lights.reduce(add), distance(place, middle) ** 2 + spread);
  return { drNearLight: [...place, spread], drNearPower: power };
}

/** Adds each bulb as a disc of its true blur size, unless the layer that was blurred last hides it. */
export async function drawBulbs(context: PassContext, bulbs: Bulb[], layer: Target): Promise<void> {
  const { resources, view } = context;
  if (context.debug) return;
  const props = reducedLayerOf(context);
  const halfDiagonal = Math.hypot(view.frame.width, view.frame.height) / 2;
  const draws = view.bokehDiscs(bulbs).map(({ bulb, depth, drDisc: [x, y, radius, blur], area }) => ({
    program: resources.program('fast/passes/bulb'),
    area,
    uniforms: {
      drDisc: [x, y, radius, Math.abs(blur)],
      drOffAxis: [x - view.frame.width / 2, y - view.frame.height / 2].map((away) => away / halfDiagonal),
      drColor: bulb.color,
      drHiddenBefore: [view.defocus(depth * HIDDEN_DEPTH), view.defocus(depth * UNHIDDEN_DEPTH)],
      drPropsDefocus: props.textures[1],
      drPropsUv: props.toUv,
    },
  }));
  await resources.device.run({ name: 'bulbs', target: layer, blend: 'add', draws });
}

/** Adds the bulbs' pools of light and their reflections to the ground's layer. */
export async function drawBulbGlow(
  context: PassContext,
  bulbs: Bulb[],
  layer: Target,
  geometry: Target,
): Promise<void> {
  const { resources, view } = context;
  if (context.debug) return;
  const draws = bulbs.map((bulb): Draw => {
    const { position, radius, color } = bulb;
    const [x, y, z] = position;
    const reach = clamp(Math.sqrt(luminance(powerOf(bulb)) / POOL_EDGE), POOL_REACH[0], POOL_REACH[1]);
    return {
      program: resources.program('fast/passes/bulb-glow'),
      area: view.cover([...ring([x, 0, z], reach), ...ring([x, -y, z], reach)]),
      uniforms: {
        ...view.uniforms(),
        drBulb: [...position, radius],
        drColor: color,
        drPoolRadius: reach,
        drLensRadius: view.lensRadius,
        drPositions: geometry.textures[0],
        drAlbedos: geometry.textures[2],
        drGeometryUv: geometry.toUv,
      },
    };
  });
  await resources.device.run({ name: 'bulbs', target: layer, blend: 'add', draws });
}
