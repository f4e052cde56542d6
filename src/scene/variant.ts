import { between, pick, type Random, stream } from '../core/random.ts';
import type { Rig } from './look.ts';
import type { Scene, UndecidedScene } from './schema/scene.ts';
import { tableKindOf } from './schema/table.ts';

/** A random stream for the set. It is apart from the throw's, so that `stage.variant` keeps one set for many seeds. */
export const variantStream = ({ stage, seed }: Pick<UndecidedScene, 'stage' | 'seed'>, purpose: string): Random =>
  stream(stage.variant ?? seed, `variant ${purpose}`);

/** The variant's pick. A series such as "day 1", "day 2" takes the items in turn, so that it does not soon repeat. */
export function pickInTurn<T>({ stage, seed }: Pick<UndecidedScene, 'stage' | 'seed'>, purpose: string, items: T[]): T {
  const [, series, number = 0] = /^(.*?)(\d{1,9})?$/s.exec(stage.variant ?? seed) as RegExpExecArray;
  const first = Math.floor(stream(series, `variant ${purpose}`)() * items.length);
  return items[(first + Number(number)) % items.length];
}

/**
 * 1 if the softbox stands on the left and the lamp on the right, and -1 for the mirror image. A scene that places
 * things of its own was arranged for the first, and keeps it unless it names a variant.
 */
export function sideOf(scene: Scene): 1 | -1 {
  const { stage, light, animate } = scene;
  const isArranged = stage.props.length > 0 || light.keys.length > 0 || light.angle !== 0 || animate !== undefined;
  if (stage.variant === undefined && (isArranged || tableKindOf(scene) === 'none')) return 1;
  return variantStream(scene, 'side')() < 0.5 ? 1 : -1;
}

/** The least and most degrees by which the room is turned. Seen square on, a desk's grain would look like ruled lines. */
const HEADING_RANGE = [12, 38] as const;
/** How much more red, and less blue, the warmest variant's lights have. The coolest has as much the other way. */
const WARMTH = { red: 0.04, blue: 0.1 };

/** Degrees anticlockwise by which the desk and the wall are turned. The camera itself stays toward +z. */
export function headingOf(scene: Scene): number {
  const random = variantStream(scene, 'heading');
  return pick(random, [1, -1]) * between(random, ...HEADING_RANGE);
}

/** A rig with the variant's colour temperature. Lighting that is meant to be neutral stays so. */
export function warmed(rig: Rig, scene: Scene): Rig {
  if (scene.stage.preset === 'studio' || scene.light.preset === 'neutral' || tableKindOf(scene) === 'none') return rig;
  const warmth = between(variantStream(scene, 'warmth'), -1, 1);
  const lights = rig.lights.map(({ color: [red, green, blue], ...light }): Rig['lights'][number] => ({
    ...light,
    color: [red * (1 + WARMTH.red * warmth), green, blue * (1 - WARMTH.blue * warmth)],
  }));
  return { ...rig, lights };
}
