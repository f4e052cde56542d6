import { toLocal, toWorld } from '../../src/core/pose.ts';
import { distance, lerp, scale } from '../../src/core/vector.ts';
import { makeBody } from '../../src/physics/body.ts';
import { highestMarks } from './throws.ts';

// The distance fields of glsl/objects/vessels/, from the numbers that the film hands to them. They share no code with
// the colliders. Eased edges are taken as sharp, and windows as closed.
const corner = (a, b) => Math.hypot(Math.max(a, 0), Math.max(b, 0)) + Math.min(Math.max(a, b), 0);

function cupField({ sizes: [radius, height], defines: { FLOOR, WALL, FLARE } }, [x, y, z]) {
  const out = Math.hypot(x, z) - radius - FLARE * y;
  const wall = corner(Math.abs(out - WALL / 2) - WALL / 2, Math.abs(y - (height - 0.25) / 2) - (height - 0.25) / 2);
  const floor = corner(out, Math.abs(y - FLOOR / 2) - FLOOR / 2);
  return Math.min(
    wall,
    floor,
    Math.hypot(out - 0.21, y - height + 0.25) - 0.25,
    Math.hypot(out - WALL + 0.06, y - 0.2) - 0.2,
  );
}

function towerField({ sizes: [across, along], defines }, [x, y, z]) {
  const { HALF_WIDTH, DEPTH, HEIGHT, BOARD, UPPER_TIP, LOWER_TIP, BAFFLE_DROP, RAMP, DOOR, RIM } = defines;
  const box = ([x0, y0, z0], [x1, y1, z1], at = [Math.abs(x), y, z]) =>
    corner(
      corner(Math.max(x0 - at[0], at[0] - x1), Math.max(y0 - at[1], at[1] - y1)),
      Math.max(z0 - at[2], at[2] - z1),
    );
  const back = -DEPTH - BOARD;
  const baffle = (side, tip) => {
    const run = Math.hypot(HALF_WIDTH, BAFFLE_DROP);
    const [u, v] = [HALF_WIDTH / run, -BAFFLE_DROP / run];
    return box([-run, -BOARD, back], [0, 0, -BOARD], [side * x * u + (y - tip) * v, -side * x * v + (y - tip) * u, z]);
  };
  const slope = (z * RAMP - y * back) / Math.hypot(RAMP, back);
  return Math.min(
    box([HALF_WIDTH, 0, back - BOARD], [HALF_WIDTH + BOARD, HEIGHT, 0]),
    box([-9, 0, back - BOARD], [HALF_WIDTH, HEIGHT, back]),
    box([-9, DOOR + 1, -BOARD], [HALF_WIDTH, HEIGHT, 0]),
    baffle(1, UPPER_TIP),
    baffle(-1, LOWER_TIP),
    Math.max(slope, z, back - z, Math.abs(x) - HALF_WIDTH),
    box([HALF_WIDTH, 0, -BOARD], [across + BOARD, RIM, 0]),
    box([across, 0, -BOARD], [across + BOARD, RIM, 2 * along + BOARD]),
    box([-9, 0, 2 * along], [across + BOARD, RIM, 2 * along + BOARD]),
  );
}

/** From a point of the world to the vessel of a drawing, in centimetres. */
export function toVessel({ vessel }, { holder: [pose] }, point) {
  const field = vessel.type === 'cup' ? cupField : towerField;
  return vessel.scale * field(vessel, scale(toLocal(pose, point), 1 / vessel.scale));
}

/** The deepest that any die goes into the vessel as it is drawn, in centimetres, and when. */
export function deepestInVessel(action) {
  const bodies = action.dice.map(({ type, size, edgeRadius }) => makeBody(type.solid, size, edgeRadius));
  // Points along every chord of a die's core, so that its edges and faces are tried as well as its corners.
  const probes = bodies.map(({ core }) =>
    core.flatMap((a, i) => [a, ...core.slice(0, i).flatMap((b) => [0.25, 0.5, 0.75].map((t) => lerp(a, b, t)))]),
  );
  let worst = { depth: 0, time: 0 };
  for (const drawing of action.drawings) {
    for (const [die, pose] of drawing.poses.entries()) {
      if (!pose || toVessel(action, drawing, pose.position) > bodies[die].radius) continue;
      const gap = Math.min(...probes[die].map((point) => toVessel(action, drawing, toWorld(pose, point))));
      const depth = bodies[die].edgeRadius - gap;
      if (depth > worst.depth) worst = { depth, time: drawing.time };
    }
  }
  return worst;
}

function* faultsAt(action, drawing) {
  const { vessel, dice } = action;
  for (const [die, pose] of drawing.poses.entries()) {
    if (!pose) continue;
    const [x, , z] = scale(toLocal(drawing.holder[0], pose.position), 1 / vessel.scale);
    const [across, along] = vessel.sizes;
    if (vessel.type === 'cup' ? Math.hypot(x, z) < across + 1 : z < 0) yield 'stays inside';
    if (vessel.type === 'tower' && (Math.abs(x) > across || z > 2 * along)) yield 'leaves the tray';
    const eye = drawing.camera.position;
    const isBehind = ({ middle }) => {
      const steps = Math.ceil(distance(eye, middle) / 0.1);
      const between = Array.from({ length: steps }, (_, i) => lerp(middle, eye, i / steps));
      return between.some((point) => toVessel(action, drawing, point) < 0);
    };
    if (highestMarks(dice[die], pose).every(isBehind)) yield 'behind the vessel';
  }
}

/** What is wrong with dice that came from a cup or a tower, besides what can be wrong with any. */
export function vesselFaults(action) {
  const { depth, time } = deepestInVessel(action);
  const results = action.restingResults.map(({ until }) => action.drawings.findLast((one) => one.time <= until));
  return [
    ...(depth > 0.05 ? [`sinks ${(10 * depth).toFixed(2)} mm at ${time.toFixed(2)} s`] : []),
    ...results.flatMap((drawing) => [...faultsAt(action, drawing)]),
  ];
}
