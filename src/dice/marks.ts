import { dot, length, type Vec2 } from '../core/vector.ts';
import { inFaceFrame } from './hull.ts';
import type { DieType, Mark, Side, Solid } from './solid.ts';

/** The distance from a point inside a convex outline to its nearest edge. */
function clearance(outline: Vec2[], [x, y]: Vec2): number {
  const gaps = outline.map(([ax, ay], i) => {
    const [bx, by] = outline[(i + 1) % outline.length];
    return ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / length([bx - ax, by - ay, 0]);
  });
  return Math.min(...gaps);
}

/** The centre of the largest circle in an outline, by ternary search: on a kite it lies in the wide part. */
function incenter(outline: Vec2[]): Vec2 {
  let [low, high] = [-1, 1];
  for (let step = 0; step < 80; step++) {
    const third = (high - low) / 3;
    if (clearance(outline, [0, low + third]) < clearance(outline, [0, high - third])) low += third;
    else high -= third;
  }
  return clearance(outline, [0, low]) > clearance(outline, [0, 0]) + 1e-6 ? [0, low] : [0, 0];
}

function isAmbiguous(label: string, sides: Side[]): boolean {
  const turned = label === '6' ? '9' : label === '9' ? '6' : undefined;
  return sides.some((side) => side.label === turned);
}

/** One mark a face, placed alike on all of them. */
function faceMarks(solid: Solid, sides: Side[]): Mark[][] {
  const center = incenter(solid.outline);
  const room = clearance(solid.outline, center);
  return sides.map(({ label }, side) => [{ label, side, center, turn: 0, room, ambiguous: isAmbiguous(label, sides) }]);
}

/** Three equal circles fill a triangle when their centres lie this fraction of the way to its corners. */
const TOWARD_CORNER = 1 / (1 + Math.sqrt(3));

/** Each corner's label on the three faces that meet there, upright when that corner is on top. */
function cornerMarks(solid: Solid, sides: Side[]): Mark[][] {
  return solid.faces.map((face) =>
    sides
      .map((side, index) => ({ ...side, index }))
      .filter(({ direction }) => dot(direction, face.normal) > 0)
      .map(({ label, direction, index }) => {
        const [x, y] = inFaceFrame(face, direction);
        const reach = solid.circumradius * TOWARD_CORNER;
        const center: Vec2 = [x * reach, y * reach];
        const room = clearance(solid.outline, center);
        return { label, side: index, center, turn: Math.atan2(-x, y), room, ambiguous: isAmbiguous(label, sides) };
      }),
  );
}

export const marksOf = (solid: Solid, sides: Side[], read: DieType['read']): Mark[][] =>
  read === 'corner' ? cornerMarks(solid, sides) : faceMarks(solid, sides);
