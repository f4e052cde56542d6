import { ballsOf, closestCamera, crowdDepth, expectedComposition, fittedCamera } from '../camera/fit.ts';
import { type Framing, isPlaced } from '../camera/framing.ts';
import { type Disc, Viewfinder } from '../camera/viewfinder.ts';
import type { Camera } from '../core/camera.ts';
import { leastBy } from '../core/least.ts';
import { fromColumns, multiply, toQuat, transpose } from '../core/matrix.ts';
import { centroid } from '../core/places.ts';
import { aboutAxis, compose, ORIGIN, type Pose, type Quat, rotate } from '../core/pose.ts';
import { addScaled, clamp, cross, dot, normalize, radians, scale, UP, type Vec3 } from '../core/vector.ts';
import type { DieType } from '../dice/solid.ts';
import { type Placed, restHeight } from '../physics/body.ts';
import type { Display } from '../scene/schema/display.ts';
import type { DieBody } from '../throw/dice.ts';
import type { DiceBodies } from '../throw/rounds/sequence.ts';
import { LAYOUTS } from './layouts.ts';

/** Degrees by which a solid is turned from square on, which would look like a diagram. */
const ASKEW: Record<string, number> = { cube: 14, tetrahedron: 10, 'elongated-square-bipyramid': 12 };
const USUAL_ASKEW = 4;
/** The least gap between two dice in the picture, as a fraction of their mean radius. */
const GAP = 0.14;
/** From a very low camera, dice that hid nothing would lie too far apart to be a set. */
const WIDEST_SPREAD = 1.5;
/** Views of a turning die, which stand for its whole turn. */
const TURN_SAMPLES = 24;
const DIRECTIONS = Array.from({ length: 24 }, (_, i) => [Math.cos((i * Math.PI) / 12), Math.sin((i * Math.PI) / 12)]);

/** The rotation that lays a die with this side up and its numeral upright for a camera toward +z. */
function showing({ sides, solid, read }: DieType, side: number): Quat {
  const top = sides[side].direction;
  const beside = solid.faces[(side + 1) % solid.faces.length].normal;
  const away = read === 'face' ? solid.faces[side].up : scale(normalize(addScaled(beside, top, -dot(beside, top))), -1);
  const own = fromColumns(cross(away, top), away, top);
  const square = toQuat(multiply(fromColumns([1, 0, 0], [0, 0, -1], UP), transpose(own)));
  return compose(aboutAxis(UP, radians(ASKEW[solid.name] ?? USUAL_ASKEW)), square);
}

/** A pose after a fraction of one turn on the spot, clockwise from above. */
export const turned = ({ position, rotation }: Pose, fraction: number): Pose => ({
  position,
  rotation: fraction === 0 ? rotation : compose(aboutAxis(UP, -2 * Math.PI * fraction), rotation),
});

/** The dice's indices in the order that they are laid. A hero or a ring starts from the d20. */
function orderOf({ bodies, layout }: Display & DiceBodies): number[] {
  const all = [...bodies.keys()];
  const rank = (die: number): number => (bodies[die].type.sides.length === 20 ? -100 : -bodies[die].type.sides.length);
  const first = leastBy(all, rank);
  if (layout === 'ring') return [...all.slice(first), ...all.slice(0, first)];
  return layout === 'hero' ? [first, ...all.filter((die) => die !== first)] : all;
}

/** The mean radius of a die's outline, seen from `pitch` radians above the desk, over all of its `rotations`. */
function seenRadius({ core, edgeRadius }: DieBody, rotations: Quat[], pitch: number): number {
  const seen = rotations.flatMap((rotation) => core.map((corner) => rotate(rotation, corner)));
  const reaches = DIRECTIONS.map(([across, up]) =>
    Math.max(...seen.map(([x, y, z]) => across * x + up * (y * Math.cos(pitch) - z * Math.sin(pitch)))),
  );
  return reaches.reduce((sum, reach) => sum + reach) / reaches.length + edgeRadius;
}

/** The least gap between any two outlines, as a fraction of their mean radius; below 0 if one hides another. */
function leastGap(outlines: Disc[][]): number {
  const reaches = outlines.map((discs) =>
    DIRECTIONS.map(([x, y]) => Math.max(...discs.map((disc) => disc.x * x + disc.y * y + disc.radius))),
  );
  const opposite = (way: number): number => (way + DIRECTIONS.length / 2) % DIRECTIONS.length;
  const radiusOf = (reach: number[]): number => (reach[0] + reach[opposite(0)]) / 2;
  let least = Infinity;
  for (const [i, one] of reaches.entries()) {
    for (const other of reaches.slice(0, i)) {
      const gap = Math.max(...one.map((reach, way) => -reach - other[opposite(way)]));
      least = Math.min(least, (2 * gap) / (radiusOf(one) + radiusOf(other)));
    }
  }
  return least;
}

/** Lays the dice out as close together as leaves each in clear view, and fills the framing's box with them. */
export function arrange(plan: Display & DiceBodies, framing: Framing): { dice: Placed<DieBody>[]; camera: Camera } {
  const { bodies, dieResults, layout, turntable } = plan;
  // From lower than this, no layout that fits a frame keeps the rows apart.
  const pitch = radians(Math.max(framing.pitch, 30));
  const rotations = bodies.map(({ type }, die) => showing(type, dieResults[die].side));
  const order = orderOf(plan);
  const fractions = Array.from({ length: turntable ? TURN_SAMPLES : 1 }, (_, i) => i / TURN_SAMPLES);
  const radii = order.map((die) => {
    const views = fractions.map((fraction) => turned({ ...ORIGIN, rotation: rotations[die] }, fraction).rotation);
    return seenRadius(bodies[die], views, pitch);
  });
  const seen = LAYOUTS[layout](radii, framing.box.width / framing.box.height);
  const places = bodies.map((body, die): Vec3 => {
    const [x, y] = seen[order.indexOf(die)];
    return [x, 0, (restHeight(body) * Math.cos(pitch) - y) / Math.sin(pitch)];
  });
  const middle = centroid(places);

  function spreadBy(factor: number) {
    const dice = bodies.map((body, die) => {
      const [x, , z] = scale(addScaled(places[die], middle, -1), factor);
      return { body, pose: { position: [x, restHeight(body), z] as Vec3, rotation: rotations[die] } };
    });
    const swept = dice.map(({ body, pose }) =>
      fractions.flatMap((fraction) => ballsOf({ body, pose: turned(pose, fraction) })),
    );
    const camera = isPlaced(framing)
      ? fittedCamera(framing, expectedComposition(framing, bodies).camera, dice)
      : closestCamera(framing, swept, crowdDepth(framing, bodies));
    const finder = new Viewfinder(camera, framing.frame);
    const gap = leastGap(swept.map((balls) => balls.map(({ centre, radius }) => finder.discOf(centre, radius))));
    return { dice, camera, gap };
  }

  let factor = 1;
  let laid = spreadBy(factor);
  for (let iteration = 0; iteration < 5 && bodies.length > 1; iteration++) {
    // Two centres lie about two radii and a gap apart.
    factor = clamp((factor * (2 + GAP)) / Math.max(1, 2 + laid.gap), 0.8, WIDEST_SPREAD);
    laid = spreadBy(factor);
  }
  return laid;
}
