import type { Bulb, Ground } from '../core/film.ts';
import { layerOf } from './blur.ts';
import type { Body } from './body.ts';
import { drawBulbGlow, drawBulbs } from './bulbs.ts';
import { traceEffects } from './effects.ts';
import { influenceOnBodies, influenceOnGround } from './influence.ts';
import { drawLayer } from './layer.ts';
import { geometryOf, type Receiver } from './receiver.ts';
import type { Shoot } from './shoot.ts';
import type { Target } from './target.ts';

/** Props get half as fine a shadow when all but this share of the frame shows them blurred by so many pixels. */
const [SHARP_SHARE, SOFT_BLUR] = [0.04, 6];

/** What stands still. */
export interface Scenery {
  ground: (Ground & { body: Body }) | null;
  props: Body[];
  bulbs: Bulb[];
}

export interface DrawnLayer {
  receiver: Receiver;
  picture: Target;
}

/** The scenery as one view sees it. It serves every drawing until the camera or a light moves. */
export interface DrawnSet {
  scenery: Scenery;
  ground: DrawnLayer;
  props: DrawnLayer;
}

export async function drawSet(
  shoot: Shoot,
  scenery: Scenery,
  samples: { ground: number; props: number },
): Promise<DrawnSet> {
  const ground = await drawGround(shoot, scenery, samples.ground);
  const { view } = shoot;
  const surfaces = scenery.props.map((body) => ({ body, area: view.cover(body.hull.points) }));
  const sharp = scenery.props.reduce(
    (sum, { hull }) => sum + view.cover(hull.points, { sharperThan: SOFT_BLUR }).size,
    0,
  );
  const coarser = sharp < SHARP_SHARE * view.frame.width * view.frame.height ? 2 : 1;
  const receiver: Receiver = { name: 'props', divisor: shoot.effectsDivisor * coarser, throughLens: true, surfaces };
  const effects = await traceEffects(shoot, receiver, influenceOnBodies(shoot, scenery.props, surfaces));
  const picture = await drawLayer(shoot, receiver, effects, samples.props);
  await drawBulbs(shoot, scenery.bulbs, picture);
  return { scenery, ground, props: { receiver, picture } };
}

/** With the sky beyond it. An unseen ground is left empty. */
async function drawGround(shoot: Shoot, { ground, props, bulbs }: Scenery, samples: number): Promise<DrawnLayer> {
  const { view, workshop } = shoot;
  const surfaces = ground ? [{ body: ground.body, area: view.cover(ground.body.hull.points) }] : [];
  const receiver: Receiver = { name: 'ground', divisor: shoot.effectsDivisor, throughLens: true, surfaces };
  // On an unseen ground the props' shadows are spilled as the movers' are.
  const casters = ground && !ground.unseen ? props : [];
  const effects = await traceEffects(shoot, receiver, influenceOnGround(shoot, casters, ground?.roughness ?? 1));
  if (ground?.unseen) return { receiver, picture: layerOf(shoot, receiver.name) };

  const picture = await drawLayer(shoot, receiver, effects, samples);
  if (ground) await drawBulbGlow(shoot, bulbs, picture, geometryOf(shoot, receiver));
  if (!ground || view.seesHorizon()) {
    const { drCeiling, drWalls, drRoomMap } = shoot.lighting;
    const drBackdrop = ground?.backdrop ? [...ground.backdrop, 1] : [0, 0, 0, 0];
    const uniforms = { ...view.uniforms(), drCeiling, drWalls, drRoomMap, drBackdrop };
    await workshop.device.run({
      name: 'sky',
      target: picture,
      blend: 'under',
      draws: [{ program: workshop.program('sky'), uniforms }],
    });
  }
  return { receiver, picture };
}
