import { add, cross, dot, subtract, type Vec3 } from '../../core/vector.ts';

/** Ear clipping takes cubic time at worst, so a polygon with more corners is taken to be convex. */
const MAX_CLIPPED = 1000;

/** Cuts a flat polygon, which may be concave, into triangles by ear clipping. Gives indices into `corners`. */
export function triangulate(corners: Vec3[]): number[] {
  const fan = corners.map((corner) => subtract(corner, corners[0]));
  const normal = fan.reduce<Vec3>((sum, edge, at) => add(sum, cross(fan.at(at - 1) as Vec3, edge)), [0, 0, 0]);
  const turn = (a: number, b: number, c: number): number =>
    dot(cross(subtract(corners[b], corners[a]), subtract(corners[c], corners[a])), normal);
  const left = [...corners.keys()];
  const around = (at: number): number[] => [left.at(at - 1) as number, left[at], left[(at + 1) % left.length]];
  const isEar = (_: number, at: number): boolean => {
    const [a, b, c] = around(at);
    const isInside = (other: number): boolean =>
      turn(a, b, other) > 0 && turn(b, c, other) > 0 && other !== a && other !== c && turn(c, a, other) >= 0;
    return turn(a, b, c) > 0 && !left.some(isInside);
  };
  const triangles: number[] = [];
  while (left.length > 3) {
    const ear = corners.length > MAX_CLIPPED ? left.length - 1 : Math.max(0, left.findIndex(isEar));
    triangles.push(...around(ear));
    left.splice(ear, 1);
  }
  return [...triangles, ...left];
}
