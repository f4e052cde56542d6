import type { Ball } from '../../camera/fit.ts';
import { type Box, boxAround, boxCorners, type Pose, toWorld } from '../../core/pose.ts';
import { distance, lerp, type Vec3 } from '../../core/vector.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import type { Style } from '../../scene/style.ts';
import type { OwnProp } from '../props/piece.ts';
import { type Figure, figureOf, headingOf } from './figure.ts';
import { holdsOf } from './holders.ts';
import { carriedBox, gripOf } from './holding.ts';

/** The space that a character takes, in the frame in which the scene places it. */
export interface Silhouette {
  index: number;
  figure: Figure;
  /** From brows to mouth. */
  face: Box;
  /** Between its eyes. */
  eyes: Vec3;
  /** Round each thing that it ever holds. */
  held: Box[];
  /** Round its body alone, and round all that it does. */
  body: Box;
  whole: Box;
}

/** A sphere that takes in all but the corners of a box. */
export const ballOf = ({ min, max }: Box, pose: Pose): Ball => ({
  centre: toWorld(pose, lerp(min, max, 0.5)),
  radius: 0.42 * distance(min, max),
});

/** The characters that stand on their own feet, and are not only held by another. */
export function silhouettesOf(props: OwnProp[], style: Style): Silhouette[] {
  const holds = holdsOf(props);
  return props.flatMap((prop, index) => {
    if (!isAlive(prop) || holds.some(({ held }) => held === index)) return [];
    const figure = figureOf(prop, style);
    const { box, shoulder, arm, hand, hips, face_size: size, manner } = figure;
    const turned = (points: Vec3[]): Vec3[] => points.map((point) => toWorld(headingOf(figure), point));
    const [x, y, z] = figure.face_at;
    // A jaw lifts the face as it opens.
    const top = y + (figure.hinge ? 1.1 : 0.55) * size;
    const face = boxAround(turned(boxCorners({ min: [x - size / 2, y - 0.8 * size, z], max: [x + size / 2, top, z] })));
    const held = holds
      .filter(({ holder }) => holder === index)
      .map((hold) => carriedBox(figure, gripOf(figure, props[hold.held], style)));
    const span = shoulder[0] - hips[0] + 0.68 * arm + 0.6 * hand;
    const hands = [-1, 1].map(
      (side): Vec3 => [hips[0] + side * span, shoulder[1] + 0.8 * arm + 0.6 * hand, shoulder[2]],
    );
    const body = boxAround(turned([...boxCorners(box), [hips[0], 0, hips[2]]]));
    const { min, max } = boxAround([...turned(hands), ...[body, face, ...held].flatMap(boxCorners)]);
    const whole = { min, max: [max[0], max[1] + 0.7 * manner.jump * box.max[1], max[2]] } as const;
    return { index, figure, face, eyes: turned([figure.face_at])[0], held, body, whole };
  });
}
