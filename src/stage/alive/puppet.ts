import type { FilmObject } from '../../core/film.ts';
import {
  type Box,
  boxAround,
  boxCorners,
  carried,
  compose,
  ORIGIN,
  type Pose,
  toLocal,
  toWorld,
  unturnedAt,
} from '../../core/pose.ts';
import { add, scale, subtract, type Vec3 } from '../../core/vector.ts';
import type { Action } from '../../throw/action.ts';
import type { PropTween } from '../animation/prop-motion.ts';
import { boxCollider } from '../props/colliders.ts';
import { cornersOf, type Piece, transformPiece, yaw } from '../props/piece.ts';
import type { Bearing } from './acting.ts';
import { type Arm, armOf, type BodySide, type Reach } from './arms.ts';
import { type BodyShape, deformed } from './body.ts';
import type { Figure } from './figure.ts';
import { faceOf, jawOf, type RigPose, riggedParams, riggedShader, rigPoseOf } from './rig.ts';

export const HANDS = [
  { key: 'reach_left', side: 1 },
  { key: 'reach_right', side: -1 },
] as const;

/** A character in one drawing. */
export interface Posture {
  rig: RigPose;
  arms: Arm[];
  jaw: number;
  /** Carries the prop's other pieces, and its flames, from where they stand at rest. */
  carry: Pose;
  /** Points of the puppet's frame that enclose it. */
  extremes: Vec3[];
}

/** What a character does through the film. */
export interface Performance {
  figure: Figure;
  postures: Posture[];
  warnings: string[];
}

/** A hand that stops short by less than this many centimetres has arrived. */
const REACH_TOLERANCE = 0.05;

/** Where a drawing's keys send a wrist. */
export function keyedReach({ from, to, fraction }: PropTween, pose: Pose, side: BodySide): Reach {
  const { key } = HANDS[side > 0 ? 0 : 1];
  const [start, end] = [from[key], to[key]].map((point) => (point ? toLocal(pose, point) : undefined));
  return { from: start, to: end, fraction };
}

const around = (point: Vec3, radius: number): Vec3[] => [
  subtract(point, [radius, radius, radius]),
  add(point, [radius, radius, radius]),
];

/** `body` is the piece that wears the rig, in its own frame. `reaches` are the left hand's and the right's. */
export function postureOf(figure: Figure, body: Piece, shape: BodyShape, bearing: Bearing, reaches: Reach[]): Posture {
  const stood = transformPiece(body, figure.stand);
  const arms = HANDS.map(({ side }, i) => armOf(figure, shape, bearing, side, reaches[i]));
  const jaw = jawOf(figure, bearing);
  const face = faceOf(figure, jaw);
  const { face_size: size, hand, legs, limb, hinge, box } = figure;
  const corners = cornersOf(stood);
  const middles = corners.map(([x, , z]): Vec3 => [x, (box.min[1] + box.max[1]) / 2, z]);
  const lip = hinge ? [toWorld(face, subtract(box.max, figure.face_at))] : [];
  const features = boxCorners({ min: [-0.55 * size, 0, -0.3 * size], max: [0.55 * size, 0.6 * size, 0.3 * size] });
  const ripple = shape.flutter[0] * box.max[1];
  return {
    rig: rigPoseOf(figure, stood.prop.pose, shape, bearing, arms),
    arms,
    jaw,
    carry: carried(
      { ...shape.pose, rotation: compose(shape.pose.rotation, yaw(-figure.turn)) },
      unturnedAt(scale(figure.hips, -1)),
    ),
    extremes: [
      ...[...corners, ...middles, ...lip, ...features.map((corner) => toWorld(face, corner))].flatMap((point) =>
        around(deformed(figure, shape, point), 0.05 + ripple),
      ),
      ...arms.flatMap((arm) => [...around(arm.elbow, 1.2 * limb), ...around(arm.hand, 0.8 * hand)]),
      ...(legs > 0
        ? around([0, 0, 0], Math.max(0.85 * hand, 0.7 * legs)).map(([x, y, z]): Vec3 => [x, Math.max(y, 0), z])
        : []),
    ],
  };
}

const boundsOf = ({ postures }: Performance): Box => boxAround(postures.flatMap(({ extremes }) => extremes));

/** Its pieces, taking up the space of all its gestures, so that the stage's props keep clear of its arms. */
export const withElbowRoom = ([body, ...others]: Piece[], performance: Performance): Piece[] => [
  { ...body, authored: undefined, colliders: [boxCollider(boundsOf(performance), ORIGIN)] },
  ...others,
];

/** An object that wears the rig, with room for all of its postures. */
export function withRig({ isSheet: _isSheet, ...object }: FilmObject, performance: Performance): FilmObject {
  return { ...object, shader: riggedShader(object.shader, performance.figure), bounds: boundsOf(performance) };
}

/** Its parameters in a drawing. Those of a body with a jaw end with the cosine and the sine of its angle. */
export function wornParams({ figure, postures }: Performance, own: number[], drawing: number): number[] {
  const { rig, jaw } = postures[drawing];
  return riggedParams(figure.hinge ? [...own.slice(0, -2), Math.cos(jaw), Math.sin(jaw)] : own, rig);
}

export function reachWarnings(postures: Posture[], tweens: PropTween[], { drawings }: Action, index: number): string[] {
  return HANDS.flatMap(({ key }, hand) => {
    const first = postures.findIndex(({ arms }, i) => tweens[i].from[key] && arms[hand].short > REACH_TOLERANCE);
    if (first < 0) return [];
    const gap = postures[first].arms[hand].short.toFixed(1);
    return [
      `stage.props[${index}].${key} is ${gap} cm out of reach at ${drawings[first].time.toFixed(2)} s, ` +
        'so the hand stops short. Move it or the character nearer.',
    ];
  });
}
