import type { Rect } from '../core/camera.ts';
import type { Body } from './body.ts';
import { influenceOnBodies, influenceOnGround, type Receiver, traceEffects } from './effects.ts';
import { drawLayer } from './layer.ts';
import { enclose, isEmpty, pad } from './rect.ts';
import type { DrawnSet, Scenery } from './set.ts';
import { RAYS, type Shoot } from './shoot.ts';
import { traceSpill } from './spill.ts';
import type { Target } from './target.ts';

export interface Composite {
  target: Target;
  /** This exposure's share of the picture. */
  weight: number;
  first: boolean;
}

/** Draws what moves, and adds it to `into` with the set and all that it casts on the set. */
export async function drawMovers(
  shoot: Shoot,
  { scenery, set }: { scenery: Scenery; set: DrawnSet },
  movers: Body[],
  samples: number,
  into: Composite,
): Promise<void> {
  const { workshop, view } = shoot;
  const onGround = await traceSpill(shoot, set.ground.receiver, influenceOnGround(shoot, movers));
  const onProps = await traceSpill(
    shoot,
    set.props.receiver,
    influenceOnBodies(shoot, movers, set.props.receiver.surfaces),
  );

  const surfaces = movers.map((body) => ({ body, rect: view.cover(body.hull) })).filter(({ rect }) => !isEmpty(rect));
  const receiver: Receiver = {
    name: 'dice',
    mode: RAYS.camera,
    divisor: shoot.effectsDivisor,
    throughLens: false,
    surfaces,
  };
  const effects = await traceEffects(
    shoot,
    receiver,
    influenceOnBodies(shoot, [...scenery.props, ...movers], surfaces),
  );
  const layer = await drawLayer(shoot, receiver, effects, samples);

  const uniforms = {
    drGround: set.ground.picture.textures[0],
    drProps: set.props.picture.textures[0],
    drPropsDefocus: set.props.picture.textures[1],
    drMovers: layer.textures[0],
    drMoversDefocus: layer.textures[1],
    drMoversEdges: edges(surfaces.map(({ rect }) => pad(rect, 8))),
    drGroundLoss: onGround.target.textures[0],
    drGroundGain: onGround.target.textures[1],
    drGroundEdges: edges(onGround.regions),
    drPropsLoss: onProps.target.textures[0],
    drPropsGain: onProps.target.textures[1],
    drPropsEdges: edges(onProps.regions),
    drSpillUv: onGround.target.toUv,
    drBackdrop: shoot.lighting.drWalls,
    drWeight: into.weight,
  };
  await workshop.device.run({
    name: 'composite',
    target: into.target,
    blend: into.first ? undefined : 'add',
    draws: [{ program: workshop.program('composite'), uniforms }],
  });
}

/** Left, top, right and bottom of the part of the frame in which a texture is worth reading. */
function edges(rects: Rect[]): number[] {
  if (rects.length === 0) return [0, 0, 0, 0];
  const { x, y, width, height } = rects.reduce(enclose);
  return [x, y, x + width, y + height];
}
