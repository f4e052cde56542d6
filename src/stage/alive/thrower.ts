import { InputError } from '../../core/errors.ts';
import { levelDistance } from '../../core/places.ts';
import { angleBetween, ORIGIN, type Pose, toLocal, toWorld } from '../../core/pose.ts';
import { add, distance, smoothstep, type Vec3 } from '../../core/vector.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import type { Action } from '../../throw/action.ts';
import type { Thrower } from '../../throw/launchers/hand.ts';
import { poseAtRelease } from '../animation/prop-motion.ts';
import { type Figure, headingOf } from './figure.ts';
import { ballOf, silhouettesOf } from './silhouette.ts';

/** Centimetres from the hand within which it is at a die, and beyond which it has let go. */
const IN_HAND = 1.6;
const LET_GO = 5;
/** A thrower may be this many centimetres and radians from its place, as it is when it is nudged. */
const STILL = 0.15;

/** The character that throws the dice, if one does. */
export function throwerOf(scene: Scene, style: Style): Thrower | undefined {
  const { props } = scene.stage;
  const cast = silhouettesOf(props, style);
  const one = cast.find(({ index }) => props[index].throws);
  if (!one) return undefined;
  const { index, figure, face, body } = one;
  const { shoulder, hips, arm, hand } = figure;
  const poseOf = (at: number): Pose => poseAtRelease(props[at], at, scene, style);
  // A tall frame has room for the thrower alone.
  const neighbours = scene.film.size.width > scene.film.size.height ? cast.filter((other) => other !== one) : [];
  return {
    key: `stage.props.${index}.throws`,
    pose: poseOf(index),
    shoulder: toWorld(headingOf(figure), [2 * hips[0] - shoulder[0], shoulder[1], shoulder[2]]),
    arm,
    hand,
    side: -Math.min(body.min[0], face.min[0]),
    front: body.max[2],
    face: ballOf(face, ORIGIN),
    neighbours: neighbours.map((other) => ballOf(other.face, poseOf(other.index))),
  };
}

/** In a drawing: how much its hand is under the dice, from 0 to 1, and where that puts the wrist in its own frame. */
export function palmOf(thrower: Thrower, figure: Figure, { drawings }: Action, drawing: number, pose: Pose) {
  const { poses, holder: [palm] = [], time } = drawings[drawing];
  if (!palm) return undefined;
  const nearest = Math.min(...poses.map((die) => (die ? distance(die.position, palm.position) : Infinity)));
  const weight = 1 - smoothstep(IN_HAND, LET_GO, nearest);
  if (weight === 0) return undefined;
  const strays = Math.max(
    levelDistance(pose.position, thrower.pose.position),
    angleBetween(pose.rotation, thrower.pose.rotation),
  );
  if (weight === 1 && strays > STILL) {
    const message = `This character has the dice at ${time.toFixed(2)} s, and its keys move it from where it throws them.`;
    throw new InputError(`${message} Hold it with a key { time = "rest" }, and move it after that.`, thrower.key);
  }
  const wrist: Vec3 = add(toLocal(pose, palm.position), [0.3 * figure.hand, -0.15 * figure.hand, 0]);
  return { weight, wrist };
}
