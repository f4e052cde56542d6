import type { Bulb, Ground, Setup, SilentFilm } from '../../core/film.ts';
import { blendPoses, ORIGIN, type Pose } from '../../core/pose.ts';
import type { GlResources } from '../gl/resources.ts';
import { Instance } from './instance.ts';

/** The parts of a film that never move. */
export interface Scenery {
  ground: (Ground & { instance: Instance }) | null;
  props: Instance[];
  bulbs: Bulb[];
}

export function sceneryOf({ ground, props }: SilentFilm, resources: GlResources): Scenery {
  return {
    ground: ground && { ...ground, instance: new Instance(ground, ORIGIN, resources) },
    props: props.map((prop) => new Instance(prop, prop.pose, resources)),
    bulbs: props.flatMap((prop) => prop.bulbs),
  };
}

/** The movers that are on the set. With `time` (0 to 1), each is posed that far through the open shutter. */
export function moversOf(film: SilentFilm, setup: Setup, resources: GlResources, time?: number): Instance[] {
  return setup.poses.flatMap((still, index) => {
    if (!still) return [];
    const instants = setup.shutter?.map((poses) => poses[index] ?? still);
    const pose = instants && time !== undefined ? poseAt(instants, time) : still;
    const mover = film.movers[index];
    const params = setup.params?.[index] ?? mover.params;
    const object = { ...mover, params, textures: setup.textures?.[index] ?? mover.textures };
    return new Instance(object, pose, resources, { dimming: setup.dimming?.[index], glow: setup.glow?.[index] });
  });
}

function poseAt(instants: Pose[], time: number): Pose {
  const at = time * (instants.length - 1);
  return blendPoses(instants[Math.floor(at)], instants[Math.ceil(at)], at % 1);
}
