import type { Collider } from '../../core/collider.ts';
import { normalized, ORIGIN, type Pose } from '../../core/pose.ts';
import type { PropKey } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { isUnplaced } from '../../scene/unplaced.ts';
import type { MovingProp, PropMove } from '../../throw/moving-props.ts';
import { holdsOf } from '../alive/holders.ts';
import { ownPieces } from '../props/own-props.ts';
import { collidersOf } from '../props/piece.ts';
import { poseOf, trackOf } from './prop-motion.ts';
import { solidsOf } from './solids.ts';

/** By a prop's index, its pose in each drawing, as an earlier run of `animate` had it. */
export type ScriptedPoses = Map<number, Pose[]>;

/** Sines differ in their last bit between machines, and that would change a throw. */
const round = (value: number): number => Math.round(value * 1e6) / 1e6;

const rounded = (exact: Collider): Collider =>
  JSON.parse(JSON.stringify(exact), (_, value) => (typeof value === 'number' ? round(value) : value));

const roundedPose = ({ position: [x, y, z], rotation: [a, b, c, d] }: Pose): Pose => ({
  position: [round(x), round(y), round(z)],
  rotation: normalized([round(a), round(b), round(c), round(d)]),
});

const movesProp = ({ at, turn, tilt, roll, arc, hop }: PropKey): boolean =>
  [at, turn, tilt, roll, arc, hop].some((value) => value !== undefined);

/** What dice can hit of one of the scene's props, under the name that `impacts` gives it. */
export function collidersOfProp(scene: Scene, style: Style, index: number, at?: Pose): Collider[] {
  const { type = `stage.props[${index}]`, name = type } = scene.stage.props[index];
  const pieces = ownPieces(scene, style, index, at);
  // Where a character has it, or a model with no position stands, is worked out after the throw.
  const isHeld = !at && holdsOf(scene.stage.props).some(({ held }) => held === index);
  if (isHeld || isUnplaced(scene.stage.props[index])) return [];
  return collidersOf(pieces).map((collider) => ({ ...rounded(collider), name }));
}

/** The colliders of the scene's props that never move. */
export const ownColliders = (scene: Scene, style: Style, scripted?: ScriptedPoses): Collider[] =>
  scene.stage.props.flatMap(({ keys }, index) => {
    const colliders = collidersOfProp(scene, style, index);
    return keys.some(movesProp) || scripted?.has(index) ? [] : colliders;
  });

function keyedMotion(scene: Scene, style: Style, index: number, restTime: number): Omit<MovingProp, 'colliders'> {
  const prop = scene.stage.props[index];
  const track = trackOf(prop, index, restTime);
  const solids = solidsOf(prop, style);
  const moves = prop.keys.flatMap((key, i): PropMove[] => {
    const knocks = [key.time, prop.keys[i - 1]?.time].every((time) => typeof time !== 'string');
    const to = track.times[i];
    return movesProp(key) ? [{ from: key.ease === 'step' ? to : (track.times[i - 1] ?? 0), to, knocks }] : [];
  });
  return { moves, poseAt: (time) => roundedPose(poseOf(track.at(time), solids)) };
}

function scriptedMotion({ film }: Scene, poses: Pose[]): Omit<MovingProp, 'colliders'> {
  const step = film.hold / film.fps;
  const moves = poses.flatMap((pose, i) =>
    i > 0 && JSON.stringify(pose) !== JSON.stringify(poses[i - 1])
      ? { from: (i - 1) * step, to: i * step, knocks: false }
      : [],
  );
  return { moves, poseAt: (time) => roundedPose(poses[Math.min(poses.length - 1, Math.floor(time / step + 1e-6))]) };
}

/** The scene's solid props that do move. */
export const movingPropsOf = (scene: Scene, style: Style, restTime: number, scripted?: ScriptedPoses): MovingProp[] =>
  scene.stage.props.flatMap(({ keys }, index) => {
    const poses = scripted?.get(index);
    const colliders = poses || keys.some(movesProp) ? collidersOfProp(scene, style, index, ORIGIN) : [];
    if (colliders.length === 0) return [];
    return { colliders, ...(poses ? scriptedMotion(scene, poses) : keyedMotion(scene, style, index, restTime)) };
  });
