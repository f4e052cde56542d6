import type { Collider } from '../../core/collider.ts';
import { toQuat } from '../../core/matrix.ts';
import { ORIGIN, type Pose, type Quat } from '../../core/pose.ts';
import { mix } from '../../core/vector.ts';
import type { PropCue, PropKey } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { fromAngles, type OwnProp } from '../props/piece.ts';
import { liftedOutOfDesk, solidsOf } from './solids.ts';
import { isHop, Track, type Tween, travel } from './track.ts';

export type PropTween = Tween<PropCue, PropKey>;

export const trackOf = (prop: OwnProp, index: number, restTime?: number): Track<PropCue, PropKey> =>
  new Track<PropCue, PropKey>(prop, prop.keys, restTime, `stage.props.${index}.keys`);

/** Where a prop stands when the dice are released. Keys that wait for the dice to rest come later. */
export function poseAtRelease(prop: OwnProp, index: number, { throw: { start } }: Scene, style: Style): Pose {
  const keys = prop.keys.filter(({ time }) => typeof time === 'number');
  return poseOf(trackOf({ ...prop, keys }, index).at(start), solidsOf(prop, style));
}

function rotationOf(from: PropCue, to: PropCue, fraction: number): Quat {
  const angle = (name: 'turn' | 'tilt' | 'roll'): number => mix(from[name] ?? 0, to[name] ?? 0, fraction);
  if (from.rotation) return toQuat(from.rotation);
  return fromAngles({ turn: angle('turn'), tilt: angle('tilt'), roll: angle('roll') });
}

/** A prop's pose, with its `solids` kept out of the desk. */
export function poseOf({ from, to, fraction, key }: PropTween, solids: Collider[]): Pose {
  const [start, end] = [from, to].map((state) => {
    const position = state.at ?? ORIGIN.position;
    // A hop rises from where the prop rests, so that the lift for a tilt takes nothing from its height.
    return isHop(key)
      ? liftedOutOfDesk(solids, { position, rotation: rotationOf(state, state, 0) }).position
      : position;
  });
  return liftedOutOfDesk(solids, {
    position: travel(start, end, fraction, key),
    rotation: rotationOf(from, to, fraction),
  });
}

export function paramsOf({ from, to, fraction }: PropTween): number[] {
  const [start, end] = [from, to].map(({ params = [] }) => params);
  return Array.from({ length: Math.max(start.length, end.length) }, (_, i) =>
    mix(start[i] ?? 0, end[i] ?? 0, fraction),
  );
}
