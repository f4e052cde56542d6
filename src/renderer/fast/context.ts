import type { Bulb, Light } from '../../core/film.ts';
import type { Vec2 } from '../../core/vector.ts';
import type { Uniforms } from '../gl/program.ts';
import type { GlResources } from '../gl/resources.ts';
import type { View } from '../view.ts';
import type { Sampling } from './sampling.ts';

/** What every pass of one setup shares. */
export interface PassContext {
  resources: GlResources;
  view: View;
  /** The lights that cast shadows. */
  shadowLights: Light[];
  /** The small lights, which light what is near them and cast none. */
  bulbs: Bulb[];
  /** The uniforms of lib/lights.glsl and lib/environment.glsl. */
  lighting: Uniforms;
  sampling: Sampling;
  /** How many pixels wide a sample of shadow, bounce and reflection is. */
  secondaryDivisor: number;
  /** Whether the film has clear dice. */
  hasCaustics: boolean;
  /** Whether the ground is unseen, so that the picture keeps its alpha. */
  transparent: boolean;
  /** 0, or 1 plus the index in DEBUG_VIEWS. */
  debug: number;
}

export interface RayOptions {
  /** Straight down onto the ground map, instead of from the camera. */
  groundMap?: boolean;
  divisor: number;
  /** The width in pixels below which patterns fade; the divisor, unless given. */
  footprint?: number;
  pixelJitter?: Vec2;
  /** A point of the lens, in centimetres. */
  lensJitter?: Vec2;
  /** The radius of the lens over which the 4x4 pattern spreads its rays. */
  lensSpread?: number;
}

/** The uniforms of lib/rays.glsl. */
export function rayUniforms(context: PassContext, options: RayOptions): Uniforms {
  return {
    ...context.view.uniforms(),
    drIsGroundMap: options.groundMap ?? false,
    drDivisor: options.divisor,
    drFootprint: options.footprint ?? options.divisor,
    drPixelJitter: options.pixelJitter ?? [0, 0],
    drLensJitter: options.lensJitter ?? [0, 0],
    drLensSpread: options.lensSpread ?? 0,
  };
}
