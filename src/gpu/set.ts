import type { Bulb } from '../core/film.ts';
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
  ground: Body;
  /** The ground's. */
  roughness: number;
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
  const { view } = shoot;
  const shared = { divisor: shoot.effectsDivisor, throughLens: true };
  const bulbs = shoot.debug ? [] : scenery.bulbs;

  const ground: Receiver = {
    ...shared,
    name: 'ground',
    surfaces: [{ body: scenery.ground, area: view.cover(scenery.ground.hull.points) }],
  };
  const onGround = await traceEffects(shoot, ground, influenceOnGround(shoot, scenery.props, scenery.roughness));
  const groundPicture = await drawLayer(shoot, ground, onGround, samples.ground);
  await drawBulbGlow(shoot, bulbs, groundPicture, geometryOf(shoot, ground));

  const surfaces = scenery.props.map((body) => ({ body, area: view.cover(body.hull.points) }));
  const sharp = scenery.props.reduce(
    (sum, { hull }) => sum + view.cover(hull.points, { sharperThan: SOFT_BLUR }).size,
    0,
  );
  const coarser = sharp < SHARP_SHARE * view.frame.width * view.frame.height ? 2 : 1;
  const props: Receiver = { ...shared, name: 'props', divisor: shared.divisor * coarser, surfaces };
  const onProps = await traceEffects(shoot, props, influenceOnBodies(shoot, scenery.props, surfaces));
  const propsPicture = await drawLayer(shoot, props, onProps, samples.props);
  await drawBulbs(shoot, bulbs, propsPicture);

  return {
    scenery,
    ground: { receiver: ground, picture: groundPicture },
    props: { receiver: props, picture: propsPicture },
  };
}
