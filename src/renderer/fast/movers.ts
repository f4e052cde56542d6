import type { Bulb } from '../../core/film.ts';
import { Area } from '../gl/area.ts';
import type { Radiance } from '../integrator.ts';
import type { Instance } from '../objects/instance.ts';
import { drawBulbs } from './bulbs.ts';
import type { PassContext } from './context.ts';
import { addDifferential } from './differential.ts';
import { influenceOnGround, influenceOnInstances, outsideSheets } from './influence.ts';
import { drawLayer } from './layer.ts';
import { type Receiver, SOFT_BLUR } from './receiver.ts';
import { traceBehind } from './refraction.ts';
import type { LayerSampling } from './sampling.ts';
import { sharpParts } from './sampling-passes.ts';
import { traceSecondaryLight } from './secondary-rays.ts';
import type { DrawnSet } from './set.ts';

/** Draws one setup: copies the set, adds the movers' shadows and reflections, then composites the movers. */
export async function drawMovers(
  context: PassContext,
  set: DrawnSet,
  { instances, bulbs }: { instances: Instance[]; bulbs: Bulb[] },
  sampling: LayerSampling,
): Promise<Radiance> {
  const { resources, view, transparent } = context;
  const { scenery, ground, props } = set;
  const [drProps, drPropsDefocus] = props.picture.textures;
  const picture = resources.target('picture');
  const isSetEmpty = transparent && scenery.props.length === 0;
  resources.device.copy(set.picture, picture);
  const everything = [...scenery.props, ...instances];
  const onGround =
    scenery.ground && influenceOnGround(context, transparent ? everything : instances, scenery.ground.roughness);
  const shadowed = onGround
    ? await addDifferential(context, picture, ground, drProps, outsideSheets(context, onGround, scenery.props))
    : [];
  const onProps = influenceOnInstances(context, instances, props.receiver.surfaces);
  await addDifferential(context, picture, props, resources.blank, onProps);

  const surfaces = instances
    .map((instance) => ({ instance, area: view.cover(instance.hull.points) }))
    .filter(({ area }) => !area.isEmpty);
  const isSoft = sampling.halfSizeBlur !== undefined && Area.sizeOf(sharpParts(view, surfaces, SOFT_BLUR)) === 0;
  const divisor = context.secondaryDivisor * (isSoft ? 2 : 1);
  const receiver: Receiver = { name: 'dice', divisor, throughLens: false, surfaces };
  const regions = Area.disjoint(surfaces.map(({ area }) => area.pad(4)));
  if (surfaces.length + bulbs.length > 0) {
    const influence = influenceOnInstances(context, everything, surfaces);
    const secondaryLight = await traceSecondaryLight(context, receiver, influence);
    receiver.behind = await traceBehind(context, receiver, everything);
    const lit = { ...context, bulbs: [...context.bulbs, ...bulbs] };
    const [drMovers, drMoversDefocus] = (await drawLayer(lit, receiver, secondaryLight, sampling)).textures;
    const uniforms = { drMovers, drMoversDefocus, drProps, drPropsDefocus };
    const draws = resources.draws('fast/passes/composite-movers', uniforms, regions);
    await resources.device.run({ name: 'composite', target: picture, blend: 'over', draws });
    await drawBulbs(context, bulbs, picture);
  }
  return { picture, regions: isSetEmpty ? Area.disjoint([...shadowed, ...regions]) : undefined };
}
