import type { Collider } from '../../core/collider.ts';
import { leastBy } from '../../core/least.ts';
import { type Box, boxAround, carried, NO_ROTATION, ORIGIN, type Pose, toWorld } from '../../core/pose.ts';
import { lerp, mix, scale, subtract, type Vec3 } from '../../core/vector.ts';
import { type FigureDesign, figureSchema } from '../../scene/figure.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import type { Style } from '../../scene/style.ts';
import { boxCollider, hullPoints, transformColliders } from '../props/colliders.ts';
import { cornersOf, fromAngles, type OwnProp, type Piece, yaw } from '../props/piece.ts';
import { piecesOf } from '../props/pieces-of.ts';

/** A living prop at rest, facing +z. Lengths are centimetres at its scale, from the point of the desk that it stands on. */
export interface Figure extends Omit<Required<FigureDesign>, 'as' | 'text' | 'stand' | 'curve' | 'hinge'> {
  /** From the prop's own frame. */
  stand: Pose;
  /** Round its body, without the limbs. */
  box: Box;
  /** The middle of the body's base, about which it leans. */
  hips: Vec3;
  curve?: [number, number];
  hinge?: Vec3;
  /** True if the shoulders' place is a guess, so that the arms must start from the body's axis to be sure to touch it. */
  isGuessed: boolean;
}

/** A face is this many eyes wide. */
export const FACE_WIDTH = 2.1;
/** A thing is flat if its height is under this fraction of its width and its depth. */
const FLAT = 0.3;
const UNDESIGNED = figureSchema.parse({});

const designOf = ({ type }: OwnProp, style: Style): FigureDesign => style.props[type ?? '']?.alive ?? UNDESIGNED;

/** The prop whose shape a living one has. */
export function bodyOf(prop: OwnProp, style: Style): OwnProp {
  if (!isAlive(prop)) return prop;
  const { as: type = prop.type, text } = designOf(prop, style);
  return { ...prop, type: type as OwnProp['type'], text: prop.text ?? text };
}

/** Leaves out the crumbs that lie round a prop, which could not move with it. */
export const withoutCrumbs = (pieces: Piece[]): Piece[] => pieces.filter((one, i) => i === 0 || one.colliders.length);

/** Points on the outside of some pieces. */
export const outlineOf = (pieces: Piece[]): Vec3[] =>
  pieces.flatMap((piece) => (piece.colliders.length > 0 ? piece.colliders.flatMap(hullPoints) : cornersOf(piece)));

/** The turn that stands a prop up to face +z. */
export function uprightOf(prop: OwnProp, style: Style): Pose {
  const { min, max } = boxAround(outlineOf(withoutCrumbs(piecesOf(prop, style, ORIGIN))));
  const [width, height, depth] = subtract(max, min);
  const tilt = height < FLAT * Math.min(width, depth) ? 90 : 0;
  const { stand = { tilt, roll: 0, turn: 0 } } = style.props[prop.type ?? '']?.alive ?? {};
  return { ...ORIGIN, rotation: fromAngles(stand) };
}

/** The box round a built-in prop's largest solid, which leaves out a handle or a dish. */
function trunkOf(solids: Collider[]): Box {
  const boxes = solids.map((solid) => boxAround(hullPoints(solid)));
  return leastBy(boxes, ({ min, max }) => -subtract(max, min).reduce((volume, side) => volume * side));
}

/** A living prop's build: what the scene says, or else its entry, or else a guess from its shape. */
export function figureOf(prop: OwnProp, style: Style): Figure {
  const design = designOf(prop, style);
  const body = bodyOf(prop, style);
  const sized = (length?: number): number | undefined => length && length * prop.scale;
  const placed = (point?: Vec3): Vec3 | undefined => point && scale(point, prop.scale);
  const legs = design.legs * prop.scale;
  const upright = uprightOf(prop, style);
  const stood = boxAround(outlineOf(withoutCrumbs(piecesOf(body, style, upright))));
  const isAsItWas = upright.rotation.every((part, i) => part === NO_ROTATION[i]);
  // One that is modelled about its axis is lying on the desk beside that axis.
  const [x, , z] = isAsItWas || design.stand?.turn ? [0, 0, 0] : lerp(stood.min, stood.max, 0.5);
  const stand = { ...upright, position: [-x, isAsItWas ? 0 : legs - stood.min[1], -z] as Vec3 };
  const pieces = withoutCrumbs(piecesOf(body, style, stand));
  const box = boxAround(outlineOf(pieces));
  const { min, max } = prop.type ? trunkOf(pieces[0].colliders) : box;
  const [width, height] = subtract(max, min);
  const [across, , deep] = lerp(min, max, 0.5);

  const given = prop.face_at && toWorld(stand, scale(prop.face_at, prop.scale));
  const faceAt = given ?? placed(design.face_at) ?? [across, mix(min[1], max[1], 0.64), max[2]];
  const faceSize = sized(prop.face_size ?? design.face_size) ?? Math.min(0.62 * width, 0.5 * height);
  const arm = sized(design.arm) ?? Math.max(0.42 * Math.min(height, 2 * width), 0.9 * faceSize);
  const shoulderY = Math.max(faceAt[1] - 0.55 * faceSize, mix(min[1], max[1], 0.25));
  return {
    ...design,
    stand,
    box,
    legs,
    hips: [design.legs ? 0 : across, box.min[1], design.legs ? 0 : deep],
    face_at: faceAt,
    face_size: faceSize,
    curve:
      given && design.eyes !== 'balls'
        ? undefined
        : design.curve && [design.curve[0] / prop.scale, design.curve[1] / prop.scale],
    hinge: placed(design.hinge),
    shoulder: placed(design.shoulder) ?? [across + 0.47 * width, shoulderY, deep],
    arm,
    limb: sized(design.limb) ?? 0.06 * arm,
    hand: sized(design.hand) ?? 0.42 * arm,
    skin: placed(design.skin) ?? [faceAt[0], faceAt[1] - 0.2 * faceSize, faceAt[2]],
    isGuessed: !design.shoulder,
  };
}

/** From the frame of a figure, to that in which the scene places it. */
export const headingOf = ({ turn, hips }: Figure): Pose => {
  const turned = { ...ORIGIN, rotation: yaw(turn) };
  return { ...turned, position: subtract(hips, toWorld(turned, hips)) };
};

/** From a living prop's own frame, to that in which the scene places it. */
export const standingPose = (figure: Figure): Pose => carried(headingOf(figure), figure.stand);

/** A body's solids as it stands, and one for its legs. */
export function standingSolids(figure: Figure, solids: Collider[]): Collider[] {
  const { box, legs } = figure;
  const underneath = { min: [box.min[0], 0, box.min[2]], max: [box.max[0], legs, box.max[2]] } as const;
  const feet = legs > 0 && solids.length > 0 ? [boxCollider(underneath, ORIGIN, 1, solids[0].surface)] : [];
  return [...transformColliders(solids, standingPose(figure)), ...feet];
}
