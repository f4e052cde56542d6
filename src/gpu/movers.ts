import { Area } from './area.ts';
import type { Body } from './body.ts';
import { traceEffects } from './effects.ts';
import { influenceOnBodies, influenceOnGround } from './influence.ts';
import { drawLayer } from './layer.ts';
import type { Receiver } from './receiver.ts';
import type { DrawnSet } from './set.ts';
import type { Shoot } from './shoot.ts';
import { spillOnto } from './spill.ts';
import type { Target } from './target.ts';

/** One whole exposure: the set, all that the movers cast on it, and the movers among its props. */
export async function drawMovers(shoot: Shoot, set: DrawnSet, movers: Body[], samples: number): Promise<Target> {
  const { workshop, view } = shoot;
  const { scenery, ground, props } = set;
  const [drProps, drPropsDefocus] = props.picture.textures;
  const picture = workshop.target('exposure');
  const still = { drGround: ground.picture.textures[0], drProps, drBackdrop: shoot.lighting.drWalls };
  await workshop.device.run({
    name: 'composite',
    target: picture,
    draws: [{ program: workshop.program('composite-set'), uniforms: still }],
  });
  await spillOnto(shoot, picture, ground, drProps, influenceOnGround(shoot, movers, scenery.roughness));
  await spillOnto(shoot, picture, props, workshop.blank, influenceOnBodies(shoot, movers, props.receiver.surfaces));

  const surfaces = movers
    .map((body) => ({ body, area: view.cover(body.hull.points) }))
    .filter(({ area }) => !area.isEmpty);
  if (surfaces.length === 0) return picture;
  const receiver: Receiver = { name: 'dice', divisor: shoot.effectsDivisor, throughLens: false, surfaces };
  const effects = await traceEffects(
    shoot,
    receiver,
    influenceOnBodies(shoot, [...scenery.props, ...movers], surfaces),
  );
  const [drMovers, drMoversDefocus] = (await drawLayer(shoot, receiver, effects, samples)).textures;
  const uniforms = { drMovers, drMoversDefocus, drProps, drPropsDefocus };
  const regions = Area.disjoint(surfaces.map(({ area }) => area.pad(4)));
  await workshop.device.run({
    name: 'composite',
    target: picture,
    blend: 'over',
    draws: regions.map((area) => ({ program: workshop.program('composite-movers'), uniforms, area })),
  });
  return picture;
}
