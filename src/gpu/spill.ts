import type { Rect } from '../core/camera.ts';
import {
  effectsOf,
  effectUniforms,
  type Influence,
  type Receiver,
  receiverTarget,
  receiverUniforms,
  resolve,
  scratchTarget,
  traceSecondaryRays,
} from './effects.ts';
import { disjoint, pad } from './rect.ts';
import type { Shoot } from './shoot.ts';
import type { Target, TargetOptions } from './target.ts';

/** What moving things change in a layer that is already drawn: a share of its light to take away, and light to add. */
export interface Spill {
  target: Target;
  regions: Rect[];
}

const LOSS_AND_GAIN: TargetOptions = { formats: ['RGBA16F', 'RGBA16F'] };

/** Differential rendering (Debevec 1998): it lets the set be traced once, while shadows and reflections move over it. */
export async function traceSpill(shoot: Shoot, receiver: Receiver, influence: Influence): Promise<Spill> {
  const name = `dice on ${receiver.name}`;
  const target = receiverTarget(shoot, receiver, name, LOSS_AND_GAIN);
  const rects = [...influence.casters, ...influence.reflected].map(({ rect }) => rect);
  const regions = disjoint(disjoint(rects).map((rect) => pad(rect, 4 * receiver.divisor)));
  if (regions.length === 0) return { target, regions };

  const { blocked, mirrored } = await traceSecondaryRays(shoot, receiver, influence, name);
  const raw = scratchTarget(shoot, receiver, 'gathered', LOSS_AND_GAIN);
  const uniforms = {
    ...receiverUniforms(shoot, receiver),
    ...effectUniforms(shoot, effectsOf(shoot, receiver)),
    ...shoot.lighting,
    drRawBlocked: blocked.textures[0],
    drRawBounce: blocked.textures[1],
    drRawMirrored: mirrored.textures[0],
    drDebug: shoot.debug,
  };
  await shoot.workshop.device.run({
    name: `${name}: spill`,
    target: raw,
    clear: true,
    draws: regions.map((rect) => ({ program: shoot.workshop.program('spill'), uniforms, rect })),
  });
  await resolve(shoot, `${name}: resolve`, raw.textures, target, regions);
  return { target, regions };
}
