import type { FrameSize, Rect } from '../core/camera.ts';
import type { Body } from './body.ts';
import type { Draw } from './device.ts';
import type { Uniforms } from './program.ts';
import { disjoint, enclose, isEmpty, pad } from './rect.ts';
import { RAYS, rayUniforms, type Shoot } from './shoot.ts';
import type { Target, TargetOptions } from './target.ts';

/** A body, and the part of the frame in which a pass must consider it. */
export interface Reach {
  body: Body;
  rect: Rect;
}

/** Surfaces that take shadows, bounce light and reflections. */
export interface Receiver {
  name: string;
  /** The size of its picture, when that is not the frame. */
  size?: FrameSize;
  mode: number;
  divisor: number;
  /** Whether the 4x4 pattern also samples the lens, for effects that are added after the blur. */
  throughLens: boolean;
  surfaces: Reach[];
}

/** What other bodies do to a receiver. */
export interface Influence {
  casters: Reach[];
  reflected: Reach[];
}

const TWO: TargetOptions['formats'] = ['RGBA16F', 'RGBA16F'];

export function receiverTarget(shoot: Shoot, receiver: Receiver, name: string, options: TargetOptions): Target {
  return shoot.workshop.target(name, { ...options, divisor: receiver.divisor }, receiver.size);
}

/** Scratch targets are shared by all receivers of one size. */
export function scratchTarget(shoot: Shoot, receiver: Receiver, name: string, options: TargetOptions): Target {
  return receiverTarget(shoot, receiver, `${name} ${receiver.mode}`, options);
}

export const geometryOf = (shoot: Shoot, receiver: Receiver): Target =>
  receiverTarget(shoot, receiver, `${receiver.name} geometry`, { formats: TWO, depth: true });

export const effectsOf = (shoot: Shoot, receiver: Receiver): Target =>
  receiverTarget(shoot, receiver, `${receiver.name} effects`, { formats: ['RGBA16F', 'RGBA16F', 'RGBA16F'] });

/** The uniforms of lib/rays.glsl and lib/receiver.glsl. */
export function receiverUniforms(shoot: Shoot, receiver: Receiver, mode = receiver.mode): Uniforms {
  const [drPlaces, drNormals] = geometryOf(shoot, receiver).textures;
  return { ...rayUniforms(shoot, { mode, divisor: receiver.divisor }), drPlaces, drNormals };
}

/** The uniforms of lib/effects.glsl; without a target, nothing shadows the surface. */
export function effectUniforms(shoot: Shoot, effects?: Target): Uniforms {
  const { blank } = shoot.workshop;
  const [drBlocked, drAmbient, drMirrored] = effects?.textures ?? [blank, blank, blank];
  return { drBlocked, drAmbient, drMirrored, drEffectsUv: effects?.toUv ?? [0, 0] };
}

/** Finds the receiver's surfaces, and what `influence` does to them, smoothed into `effectsOf(receiver)`. */
export async function traceEffects(shoot: Shoot, receiver: Receiver, influence: Influence): Promise<Target> {
  const { workshop, view } = shoot;
  const { device } = workshop;
  const lensSpread = receiver.throughLens ? view.lensRadius : 0;
  const rays = rayUniforms(shoot, { mode: receiver.mode, divisor: receiver.divisor, lensSpread });
  await device.run({
    name: `${receiver.name}: geometry`,
    target: geometryOf(shoot, receiver),
    clear: true,
    draws: objectDraws(shoot, 'geometry', receiver.surfaces, rays),
  });

  const { blocked, mirrored } = await traceSecondaryRays(shoot, receiver, influence);
  const regions = disjoint(receiver.surfaces.map(({ rect }) => pad(rect, 4 * receiver.divisor)));
  const gathered = scratchTarget(shoot, receiver, 'gathered', { formats: TWO });
  const [drRawBlocked, drRawBounce] = blocked.textures;
  const gather = { ...receiverUniforms(shoot, receiver), ...shoot.lighting, drRawBlocked, drRawBounce };
  await device.run({
    name: `${receiver.name}: gather`,
    target: gathered,
    clear: true,
    draws: regions.map((rect) => ({ program: workshop.program('gather'), uniforms: gather, rect })),
  });

  const effects = effectsOf(shoot, receiver);
  await resolve(shoot, `${receiver.name}: resolve`, [...gathered.textures, ...mirrored.textures], effects, regions);
  return effects;
}

/** One ray of each kind for each texel of the receiver's geometry, object by object. */
export async function traceSecondaryRays(
  shoot: Shoot,
  receiver: Receiver,
  influence: Influence,
  name = receiver.name,
): Promise<{ blocked: Target; mirrored: Target }> {
  const { device } = shoot.workshop;
  const blocked = scratchTarget(shoot, receiver, 'blocked', { formats: TWO });
  const cast = { ...receiverUniforms(shoot, receiver), drConeShare: shoot.coneShare };
  await device.run({
    name: `${name}: shadows`,
    target: blocked,
    clear: true,
    blend: 'screen',
    draws: objectDraws(shoot, 'cast', influence.casters, cast, (body) => ({ drReach: body.reach })),
  });

  const mirrored = scratchTarget(shoot, receiver, 'mirrored', { depth: true });
  const mirror = { ...receiverUniforms(shoot, receiver, RAYS.mirror), ...effectUniforms(shoot), drDebug: 0 };
  await device.run({
    name: `${name}: reflections`,
    target: mirrored,
    clear: true,
    draws: objectDraws(shoot, 'shade', influence.reflected, mirror),
  });
  return { blocked, mirrored };
}

/** Averages each 4x4 pattern of rays in two or three textures. */
export async function resolve(
  { workshop }: Shoot,
  name: string,
  sources: WebGLTexture[],
  target: Target,
  regions: Rect[],
): Promise<void> {
  const uniforms = { drFirst: sources[0], drSecond: sources[1], ...(sources[2] && { drThird: sources[2] }) };
  const program = workshop.program(sources[2] ? 'resolve-three' : 'resolve-two');
  await workshop.device.run({ name, target, clear: true, draws: regions.map((rect) => ({ program, uniforms, rect })) });
}

export function objectDraws(
  shoot: Shoot,
  pass: 'geometry' | 'cast' | 'shade',
  reaches: Reach[],
  shared: Uniforms,
  own?: (body: Body) => Uniforms,
): Draw[] {
  return reaches
    .filter(({ rect }) => !isEmpty(rect))
    .map(({ body, rect }) => ({
      program: shoot.workshop.program(pass, body.object.shader),
      uniforms: { ...shoot.lighting, ...shared, ...body.uniforms, ...own?.(body) },
      rect,
    }));
}

/** Where the shadows and reflections of `bodies` can fall on the ground. */
export function influenceOnGround({ view, shadowLights }: Shoot, bodies: Body[]): Influence {
  return {
    casters: bodies.flatMap((body) =>
      enclosing(body.footprints(shadowLights).map((hull) => view.cover(hull))).map((rect) => ({ body, rect })),
    ),
    reflected: bodies.map((body) => ({ body, rect: view.cover(body.mirrored()) })),
  };
}

/** Which of `bodies` can shadow or show in which `surfaces`. A convex body does not reflect itself. */
export function influenceOnBodies({ shadowLights }: Shoot, bodies: Body[], surfaces: Reach[]): Influence {
  const seen = surfaces.filter(({ rect }) => !isEmpty(rect));
  const reaching = (test: (body: Body, other: Body) => boolean): Reach[] =>
    bodies.flatMap((body) =>
      enclosing(seen.filter((other) => test(body, other.body)).map(({ rect }) => rect)).map((rect) => ({ body, rect })),
    );
  return {
    casters: reaching((body, other) => body.affects(other, shadowLights)),
    reflected: reaching((body, other) => body.showsIn(other) && !(body === other && body.object.hull)),
  };
}

/** One rectangle or none, since a body must not blend into a texel twice. */
function enclosing(rects: Rect[]): Rect[] {
  const real = rects.filter((rect) => !isEmpty(rect));
  return real.length > 0 ? [real.reduce(enclose)] : [];
}
