import type { FrameSize } from '../../core/camera.ts';
import { Area } from '../gl/area.ts';
import type { Uniforms } from '../gl/program.ts';
import type { Target, TargetOptions } from '../gl/target.ts';
import { type PassContext, rayUniforms } from './context.ts';
import type { InstanceArea } from './influence.ts';

/** Surfaces that take shadows, bounce light and reflections together. */
export interface Receiver {
  name: string;
  /** Tells apart the targets of the sets that are kept at one time. */
  slot?: number;
  isGround?: boolean;
  /** The size of the target, if the receiver is drawn into the ground map and not into the frame. */
  groundMap?: FrameSize;
  divisor: number;
  /** Whether the 4x4 pattern also samples the lens, for secondary light that is added after the blur. */
  throughLens: boolean;
  surfaces: InstanceArea[];
  /** The result of `traceBehind`, if the surfaces may include clear dice. */
  behind?: Uniforms;
}

/** Under a blur of this radius in pixels, secondary light looks the same when traced at half the resolution. */
export const SOFT_BLUR = 6;

export const TWO_TEXTURES: TargetOptions = { formats: ['RGBA16F', 'RGBA16F'] };
/** Fractions of light that are blocked, which need no more than 8 bits before they are averaged; and bounced light. */
export const OCCLUSION: TargetOptions = { formats: ['RGBA8', 'RGBA16F'] };
const THREE_TEXTURES: TargetOptions = { formats: ['RGBA16F', 'RGBA16F', 'RGBA16F'] };

/** The name of a target that is this receiver's alone. */
export const ownName = ({ name, slot = 0 }: Receiver, part: string): string => `${name} ${slot} ${part}`;

/** `options.divisor` counts in the receiver's own texels. */
export function receiverTarget(context: PassContext, receiver: Receiver, name: string, options: TargetOptions): Target {
  const divisor = receiver.divisor * (options.divisor ?? 1);
  return context.resources.target(`${name} ${divisor}`, { ...options, divisor }, receiver.groundMap);
}

/** Scratch targets are shared by all receivers of one size. */
export function scratchTarget(context: PassContext, receiver: Receiver, name: string, options: TargetOptions): Target {
  return receiverTarget(context, receiver, `${name} ${receiver.groundMap?.width}`, options);
}

export const gBufferOf = (context: PassContext, receiver: Receiver): Target =>
  receiverTarget(context, receiver, ownName(receiver, 'g-buffer'), { ...THREE_TEXTURES, depth: true });

export const secondaryLightOf = (context: PassContext, receiver: Receiver): Target =>
  receiverTarget(context, receiver, ownName(receiver, 'secondary light'), { ...THREE_TEXTURES, divisor: 2 });

export const fractionsOf = (context: PassContext, receiver: Receiver): Target =>
  receiverTarget(context, receiver, ownName(receiver, 'fractions'), { formats: Array(4).fill('RGBA16F'), divisor: 2 });

/** Where a receiver has surfaces, with a margin of one 4x4 block of rays. */
export const regionsOf = ({ surfaces, divisor }: Receiver): Area[] =>
  Area.disjoint(surfaces.map(({ area }) => area.pad(4 * divisor)));

/** The uniforms of lib/rays.glsl. */
export function receiverRays(context: PassContext, { divisor, throughLens, groundMap }: Receiver): Uniforms {
  const lensSpread = throughLens ? context.view.lensRadius : 0;
  return rayUniforms(context, { divisor, lensSpread, groundMap: groundMap !== undefined });
}

/** The uniforms of fast/lib/receiver.glsl. */
export function receiverUniforms(context: PassContext, receiver: Receiver): Uniforms {
  const [drPositions, drNormals] = gBufferOf(context, receiver).textures;
  return { ...receiverRays(context, receiver), drPositions, drNormals };
}

/** Blocked, ambient and reflected light. */
export type SecondaryLight = Pick<Target, 'textures' | 'toUv'>;

/** The uniforms of fast/lib/secondary-light.glsl. */
export function secondaryLightUniforms(secondaryLight: SecondaryLight): Uniforms {
  const [drBlocked, drAmbient, drReflected] = secondaryLight.textures;
  return { drBlocked, drAmbient, drReflected, drSecondaryUv: secondaryLight.toUv };
}
