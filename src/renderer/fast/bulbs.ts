import { luminance } from '../../core/color.ts';
import type { Bulb } from '../../core/film.ts';
import { centroid } from '../../core/places.ts';
import { add, clamp, distance, scale, type Vec3 } from '../../core/vector.ts';
import type { Draw } from '../gl/device.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target } from '../gl/target.ts';
import { ring } from '../objects/bounding-volume.ts';
import type { Instance } from '../objects/instance.ts';
import { downsampledLayerOf } from './blur.ts';
import type { PassContext } from './context.ts';

/** The limits of the radius of a bulb's pool of light on the ground, in centimetres. */
const POOL_RADIUS = { min: 4, max: 20 };
/** A pool ends where a white card that faced its bulb would be this bright. */
const POOL_EDGE = 0.03;
/** Between these fractions of a bulb's depth, a prop in front stops hiding it. The bulb's own wire must not hide it. */
const OCCLUSION_FADE = [0.84, 0.92];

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
  const weightSum = weights.reduce((sum, weight) => sum + weight);
  const center = bulbs.map(({ position }, i) => scale(position, weights[i] / weightSum)).reduce(add, [0, 0, 0]);
  const spreads = bulbs.map(({ position }, i) => (squared(position, center) * weights[i]) / weightSum);
  const variance = spreads.reduce((sum, spread) => sum + spread);
  const power = scale(lights.reduce(add), distance(center, middle) ** 2 + variance);
  return { drNearLight: [...center, variance], drNearPower: power };
}

/** Adds each bulb as a disc of its true blur size, unless the layer that was blurred last hides it. */
export async function drawBulbs(context: PassContext, bulbs: Bulb[], layer: Target): Promise<void> {
  const { resources, view } = context;
  if (context.debug) return;
  const props = downsampledLayerOf(context);
  const halfDiagonal = Math.hypot(view.frame.width, view.frame.height) / 2;
  const draws = view.bokehDiscs(bulbs).map(({ bulb, depth, drDisc: [x, y, radius, blur], area }) => ({
    program: resources.program('fast/passes/bulb'),
    area,
    uniforms: {
      drDisc: [x, y, radius, Math.abs(blur)],
      drOffAxis: [x - view.frame.width / 2, y - view.frame.height / 2].map((away) => away / halfDiagonal),
      drColor: bulb.color,
      drHiddenBefore: OCCLUSION_FADE.map((fraction) => view.defocus(depth * fraction)),
      drPropsDefocus: props.textures[1],
      drPropsUv: props.toUv,
    },
  }));
  await resources.device.run({ name: 'bulbs', target: layer, blend: 'add', draws });
}

/** Adds the bulbs' pools of light and their reflections to the ground's layer. */
export async function drawBulbGlow(context: PassContext, bulbs: Bulb[], layer: Target, gBuffer: Target): Promise<void> {
  const { resources, view } = context;
  if (context.debug) return;
  const draws = bulbs.map((bulb): Draw => {
    const { position, radius, color } = bulb;
    const [x, y, z] = position;
    const poolRadius = clamp(Math.sqrt(luminance(powerOf(bulb)) / POOL_EDGE), POOL_RADIUS.min, POOL_RADIUS.max);
    return {
      program: resources.program('fast/passes/bulb-glow'),
      area: view.cover([...ring([x, 0, z], poolRadius), ...ring([x, -y, z], poolRadius)]),
      uniforms: {
        ...view.uniforms(),
        drBulb: [...position, radius],
        drColor: color,
        drPoolRadius: poolRadius,
        drLensRadius: view.lensRadius,
        drPositions: gBuffer.textures[0],
        drAlbedos: gBuffer.textures[2],
        drGeometryUv: gBuffer.toUv,
      },
    };
  });
  await resources.device.run({ name: 'bulbs', target: layer, blend: 'add', draws });
}
