import type { Bulb, Setup, Shader, SilentFilm } from '../../core/film.ts';
import { remembered } from '../../core/memo.ts';
import { GROUND_ID, ROOM_ID, SHUTTER_POSES } from '../../core/shader-constants.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Uniforms } from '../gl/program.ts';
import type { GlResources } from '../gl/resources.ts';
import type { Instance } from '../objects/instance.ts';
import { moversOf, sceneryOf } from '../objects/instances.ts';

export const FIRST_OBJECT = ROOM_ID + 1;

/** An object as the path tracer's passes need it. */
export interface TracedObject {
  id: number;
  shader: Shader;
  uniforms: Uniforms;
  /** Where it stands: once, or at instants through the open shutter. */
  instances: Instance[];
  /** Points whose hull holds it all that time. */
  hull: Vec3[];
  /** Whether light passes through it. */
  isClear: boolean;
}

/** Everything that a setup's rays can hit. */
export interface TracedScene {
  ground?: TracedObject;
  props: TracedObject[];
  movers: TracedObject[];
  bulbs: Bulb[];
}

const blurredShaders = new WeakMap<Shader, Shader>();
const blurred = (shader: Shader): Shader =>
  remembered(blurredShaders, shader, () => ({ ...shader, defines: { ...shader.defines, DR_MOTION_BLUR: '' } }));

export function tracedSceneOf(film: SilentFilm, setup: Setup, resources: GlResources): TracedScene {
  if (FIRST_OBJECT + film.props.length + film.movers.length > GROUND_ID)
    throw new Error(`The quality master can draw up to ${GROUND_ID - FIRST_OBJECT} objects. Use final.`);

  const traced = (instances: Instance[], id: number): TracedObject => {
    const [{ object, uniforms }] = instances;
    const moves = instances.length > 1;
    const drShutter = instances.flatMap(({ pose }) => [...pose.position, 0, ...pose.rotation]);
    return {
      id,
      shader: moves ? blurred(object.shader) : object.shader,
      uniforms: { ...uniforms, drId: id, ...(moves && { drShutter }) },
      instances,
      hull: instances.flatMap(({ hull }) => hull.points),
      isClear: resources.isClearDie(object.shader),
    };
  };

  const { ground, props, bulbs } = sceneryOf(film, resources);
  const times = setup.shutter ? Array.from({ length: SHUTTER_POSES }, (_, i) => i / (SHUTTER_POSES - 1)) : [undefined];
  const instants = times.map((time) => moversOf(film, setup, resources, time));
  const movers = instants[0].map((_, index) => instants.map((all) => all[index]));
  return {
    ground: ground ? traced([ground.instance], GROUND_ID) : undefined,
    props: props.map((prop, index) => traced([prop], FIRST_OBJECT + index)),
    movers: movers.map((instances, index) => traced(instances, FIRST_OBJECT + props.length + index)),
    bulbs: [...bulbs, ...(setup.bulbs ?? [])],
  };
}

export const objectsOf = ({ props, movers }: TracedScene): TracedObject[] => [...props, ...movers];
