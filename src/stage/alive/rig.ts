import type { Shader } from '../../core/film.ts';
import { fromQuat } from '../../core/matrix.ts';
import { aboutAxis, carried, type Pose, toLocal, unturnedAt } from '../../core/pose.ts';
import { PARAM_ROWS } from '../../core/shader-constants.ts';
import {
  addScaled,
  clamp,
  cross,
  dot,
  length,
  lerp,
  mix,
  normalize,
  scale,
  subtract,
  type Vec3,
} from '../../core/vector.ts';
import type { Bearing } from './acting.ts';
import type { Arm } from './arms.ts';
import { type BodyShape, beat, deformed, tremble } from './body.ts';
import { FACE_WIDTH, type Figure } from './figure.ts';

/** How many numbers each of the rig's parameters has. A frame is an origin and three axes, as `local` reads it. */
const SIZES = {
  ...{ BODY: 12, OWN: 12, UNSQUASH: 3, BEND: 3, FLUTTER: 3, BOUND: 1, SKIN: 3 },
  ...{ FACE: 12, UNIT: 1, CURVE: 3, HUGS: 1, DEPTH: 1, EYE_SINK: 1, PUPIL: 3, LID: 1, SQUINT: 1 },
  ...{ BROW: 3, BROW_SLANT: 1, SMILE: 1, GAPE: 1, MOUTH_DROP: 1, MOUTH_SIZE: 1, MOUTH_HEIGHT: 1 },
  ...{ LEFT_ARM: 18, RIGHT_ARM: 18, LIMB: 1, HAND: 1, LEFT_HIP: 3, RIGHT_HIP: 3, KNEE: 3, ANKLE: 3 },
};
type RigParam = keyof typeof SIZES;
export type RigPose = Record<RigParam, number | readonly number[]>;
const NAMES = Object.keys(SIZES) as RigParam[];

/** Where a parameter starts. They fill the end of an object's, after its body's own. */
export const indexInParams = (name: RigParam): number =>
  NAMES.slice(NAMES.indexOf(name)).reduce((index, later) => index - SIZES[later], 4 * PARAM_ROWS);
export const MAX_BODY_PARAMS = indexInParams(NAMES[0]);

/** A number or a vector is read by its name. For a longer parameter, the name is its index. */
const DEFINES = Object.fromEntries(
  NAMES.map((name) => [`DR_RIG_${name}`, `${{ 1: 'PF', 3: 'P3' }[SIZES[name]] ?? ''}(${indexInParams(name)})`]),
);

export const riggedShader = ({ file, defines }: Shader, { legs }: Figure): Shader => ({
  contract: 'alive',
  file,
  defines: { ...defines, ...DEFINES, ...(legs > 0 && { DR_HAS_LEGS: '' }) },
});

export const riggedParams = (own: number[], rig: RigPose): number[] => [
  ...Array.from({ length: MAX_BODY_PARAMS }, (_, i) => own[i] ?? 0),
  ...NAMES.flatMap((name) => rig[name]),
];

/** In eye widths: how far each kind is sunk, how far below the skin a feature may reach, and where the brows lie. */
const EYES = {
  discs: { sink: 0.75, depth: 0.008, brow: [0.8, 0.03], browTravel: 1, gaze: 0.36 },
  domes: { sink: 0.3, depth: 0.3, brow: [0.78, 0.03], browTravel: 1, gaze: 0.38 },
  // These stand clear of the body, so the brows ride on top of them. Lower ones would frown.
  balls: { sink: 0, depth: 0.6, brow: [0.68, 0.22], browTravel: 0.6, gaze: 0.5 },
};
const SHUT_LID = -0.7;
const PUPIL_TRAVEL = 0.23;
/** Radians from its usual angle: a jaw that is clenched, and one that is wide open. */
const JAW = [-0.085, 0.2] as const;
/** Cycles a second. */
const TALK_RATE = 2.2;

const frameOf = ({ position, rotation }: Pose): number[] => [...position, ...fromQuat(rotation)];

/** The angle of a jaw, which chatters as it talks or trembles. */
export function jawOf(figure: Figure, bearing: Bearing): number {
  const { gape, talking, smile } = bearing;
  const chatter = 0.5 * talking * beat(figure, bearing, TALK_RATE) + 0.2 * tremble(bearing);
  return figure.hinge ? mix(...JAW, clamp(gape + 0.2 * Math.max(smile, 0) * (1 - gape) + chatter, 0, 1)) : 0;
}

/** The frame of the face, on the figure at rest. */
export function faceOf({ face_at, hinge }: Figure, jaw: number): Pose {
  if (!hinge) return unturnedAt(face_at);
  return carried({ position: hinge, rotation: aboutAxis([-1, 0, 0], jaw) }, unturnedAt(subtract(face_at, hinge)));
}

/** A root, an elbow, and the frame of a hand whose palm is toward the front. The right one's frame is mirrored. */
function armParams({ root, elbow, hand, palmUp }: Arm, side: number): number[] {
  const along = normalize(lerp(normalize(subtract(hand, elbow)), [side, 0, 0.15], palmUp));
  const facing = lerp([0.25 * side, 0.1, 1], [0, 1, 0], palmUp);
  const palm = normalize(addScaled(facing, along, 1e-3 - dot(along, facing)));
  return [...root, ...elbow, ...hand, ...scale(cross(along, palm), side), ...along, ...palm];
}

function pupilOf(figure: Figure, shape: BodyShape, face: Pose, bearing: Bearing, lid: number): Vec3 {
  const toTarget = toLocal(
    { ...carried(shape.pose, face), position: deformed(figure, shape, face.position) },
    bearing.gaze,
  );
  const [x, y] = scale(toTarget, EYES[figure.eyes].gaze / Math.max(length(toTarget), 1e-6));
  const held = Math.min(1, PUPIL_TRAVEL / Math.hypot(x, y, 1e-6));
  // A pupil under a lid would vanish.
  return [x * held, Math.min(Math.max(y * held, bearing.squint - 0.42), lid - 0.7 * bearing.pupil), bearing.pupil];
}

/** The rig's parameters for one drawing. `own` is the frame of the body's first piece, on the figure at rest. */
export function rigPoseOf(
  figure: Figure,
  own: Pose,
  shape: BodyShape,
  bearing: Bearing,
  [left, right]: Arm[],
): RigPose {
  const { hips, curve, box, legs, limb, mouth, manner } = figure;
  const fromHips = (pose: Pose): Pose => ({ ...pose, position: subtract(pose.position, hips) });
  const unit = figure.face_size / FACE_WIDTH;
  const eyes = EYES[figure.eyes];
  const face = faceOf(figure, jawOf(figure, bearing));
  const lid = bearing.lid - manner.weary * clamp(1 - bearing.gape, 0, 1) * Math.min(1, 2 * bearing.lid);
  const stride = 0.45 * Math.min(box.max[0], 3 * legs);
  const hip = (side: number): Vec3 => deformed(figure, shape, [side * stride, hips[1] + limb, 0]);
  const bent = Math.max(0, bearing.crouch) * legs;
  return {
    BODY: frameOf(shape.pose),
    OWN: frameOf(fromHips(own)),
    UNSQUASH: shape.squash.map((factor) => 1 / factor),
    BEND: shape.bend,
    FLUTTER: shape.flutter,
    BOUND: Math.min(...shape.squash) / (1 + 0.6 * box.max[0] * length(shape.bend) + 3 * shape.flutter[0]),
    SKIN: toLocal(own, figure.skin),
    FACE: frameOf(fromHips(face)),
    UNIT: unit,
    CURVE: curve ? [curve[0] * unit, curve[1] * unit, 0] : [0, 0, 0],
    HUGS: curve ? 0 : 1,
    // A face that follows the body's field keeps to the front half of it.
    DEPTH: curve ? eyes.depth : Math.max(face.position[2] - hips[2], 0) / unit,
    EYE_SINK: eyes.sink,
    PUPIL: pupilOf(figure, shape, face, bearing, lid),
    LID: bearing.blink ? SHUT_LID : lid,
    SQUINT: figure.eyes === 'balls' ? 0 : bearing.squint,
    BROW: [0, eyes.brow[0] + eyes.browTravel * (bearing.browLift - (bearing.blink ? 0.06 : 0)), eyes.brow[1]],
    BROW_SLANT: bearing.browSlant,
    SMILE: bearing.smile,
    GAPE: bearing.gape,
    // A jaw is its own mouth, so the rig's is put out of the way.
    MOUTH_DROP: mouth === 'jaw' ? 1000 : figure.mouth_drop,
    MOUTH_SIZE: figure.mouth_size,
    MOUTH_HEIGHT: mouth === 'carved' ? -Math.min(0.1 + 0.1 * bearing.gape, 0.2 / unit) : 0.03,
    LEFT_ARM: armParams(left, 1),
    RIGHT_ARM: armParams(right, -1),
    LIMB: limb,
    HAND: figure.hand,
    LEFT_HIP: hip(1),
    RIGHT_HIP: hip(-1),
    KNEE: [0.4 * bent, 0, 0.6 * bent],
    ANKLE: [stride + 0.1 * legs, 0.2 * figure.hand, 0],
  };
}
