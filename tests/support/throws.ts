import Rapier from '@dimforge/rapier3d-deterministic-compat';
import { checkCamera } from '../../src/camera/framing.ts';
import { safeZone } from '../../src/camera/safe-zone.ts';
import { blurRadius, project } from '../../src/core/camera.ts';
import { leastBy } from '../../src/core/least.ts';
import { neverPause } from '../../src/core/pause.ts';
import { levelDistance } from '../../src/core/places.ts';
import { rotate, toWorld } from '../../src/core/pose.ts';
import { add, addScaled, cross, degrees, dot, lerp, normalize, scale, subtract } from '../../src/core/vector.ts';
import { makeBody } from '../../src/physics/body.ts';
import { loadEngine } from '../../src/physics/engine.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { tableKindOf } from '../../src/scene/schema/table.ts';
import { cutTo } from '../../src/throw/action.ts';
import { refuseUnusedKeys } from '../../src/throw/keys.ts';
import { throwOnto } from '../../src/throw/plan.ts';

export const FELT_TRAY = { table: { friction: 0.6, restitution: 0.2, sound: 'felt' } } as const;

await loadEngine();

/** Throws the dice for some scene keys, and returns the action with its scene. */
export async function thrown(keys, { table: tray, ...inputs } = {}) {
  const scene = sceneSchema.parse({ seed: 'test', table: tray && { aspect: tray.aspect }, ...keys });
  const kind = throwOnto(tableKindOf(scene));
  refuseUnusedKeys(scene, kind);
  checkCamera(scene.camera);
  return { scene, ...(await kind.plan(scene, { obstacles: [], tray, ...inputs }).perform([], neverPause)) };
}

export const restOf = ({ drawings }) => drawings.at(-1);

const coreOf = ({ type, size, edgeRadius }) => makeBody(type.solid, size, edgeRadius).core;
const asVector = ([x, y, z]) => ({ x, y, z });
const asRotation = ([x, y, z, w]) => ({ x, y, z, w });

/** The highest lettering on a die, as someone at the table finds it: its label, and its middle and top in the world. */
export function highestMarks({ type, size }, pose) {
  const marks = type.solid.faces.flatMap(({ normal, up }, face) =>
    type.marks[face].map(({ label, center: [x, y], turn }) => {
      const right = cross(up, normal);
      const middle = addScaled(addScaled(scale(normal, type.solid.inradius), right, x), up, y);
      const top = addScaled(addScaled(middle, right, -0.05 * Math.sin(turn)), up, 0.05 * Math.cos(turn));
      const [worldMiddle, worldTop] = [middle, top].map((point) => toWorld(pose, scale(point, size)));
      return { label, middle: worldMiddle, top: worldTop, normal: rotate(pose.rotation, normal) };
    }),
  );
  const height = Math.max(...marks.map(({ middle }) => middle[1]));
  return marks.filter(({ middle }) => middle[1] > height - 1e-4);
}

const DIRECTIONS = Array.from({ length: 24 }, (_, i) => [Math.cos((i * Math.PI) / 12), Math.sin((i * Math.PI) / 12)]);

/** How far a die's outline reaches in each of 24 directions of the picture; null when it is behind the camera. */
export function outlineOf(die, pose, camera, frame) {
  const corners = coreOf(die).map((corner) => project(camera, frame, toWorld(pose, corner)));
  if (corners.some(([, , depth]) => depth <= 0)) return null;
  const focal = frame.height / 2 / Math.tan((camera.fov * Math.PI) / 360);
  const reach = DIRECTIONS.map(([dx, dy]) =>
    Math.max(...corners.map(([x, y, depth]) => x * dx + y * dy + (die.edgeRadius * focal) / depth)),
  );
  return { reach, right: reach[0], bottom: reach[6], left: -reach[12], top: -reach[18] };
}

const inPicture = (outline, { width, height }) =>
  outline !== null && outline.right > 0 && outline.left < width && outline.bottom > 0 && outline.top < height;

const holds = ({ reach }, [x, y]) => DIRECTIONS.every(([dx, dy], i) => x * dx + y * dy < reach[i]);

/** The deepest that any die goes into the desk, another die or a box, in centimetres. */
export function deepestSinking({ dice, drawings }, boxes = []) {
  const shapes = dice.map(
    (die) => new Rapier.RoundConvexPolyhedron(new Float32Array(coreOf(die).flat()), null, die.edgeRadius),
  );
  const fixed = boxes.map(({ shape, pose }) => ({ shape: new Rapier.Cuboid(...shape.half), pose, reach: Infinity }));
  const cores = dice.map(coreOf);
  let deepest = 0;
  for (const { poses } of drawings) {
    const placed = poses.flatMap((pose, i) => {
      if (!pose) return [];
      const lowest = Math.min(...cores[i].map((corner) => toWorld(pose, corner)[1]));
      deepest = Math.max(deepest, dice[i].edgeRadius - lowest);
      return { shape: shapes[i], pose, reach: dice[i].type.solid.circumradius * dice[i].size };
    });
    for (const [i, a] of placed.entries()) {
      for (const b of [...placed.slice(0, i), ...fixed]) {
        if (Math.hypot(...subtract(a.pose.position, b.pose.position)) > a.reach + b.reach) continue;
        const [here, there] = [a, b].map(({ pose }) => [asVector(pose.position), asRotation(pose.rotation)]);
        deepest = Math.max(deepest, -(a.shape.contactShape(...here, b.shape, ...there, 0)?.distance ?? 0));
      }
    }
  }
  return deepest;
}

function* restFaults(action) {
  const { scene, dice, report, shot } = action;
  const { camera, poses } = restOf(action);
  const frame = scene.film.size;
  const safe = safeZone(scene);
  const outlines = dice.map((die, i) => poses[i] && outlineOf(die, poses[i], camera, frame));
  const isCut = report.shots.length > 1;
  const replaced = dice.map(({ replaces }) => replaces);
  for (const [i, die] of dice.entries()) {
    if (replaced.includes(i)) {
      if (poses[i]) yield 'not taken up';
      continue;
    }
    const { left, right, top, bottom } = outlines[i];
    const marks = highestMarks(die, poses[i]);
    if (marks.some(({ label }) => label !== report.dice[i].label)) yield 'shows another value';
    if (!die.type.solid.faces.some(({ normal }) => rotate(poses[i].rotation, normal)[1] < -0.999999)) yield 'cocked';
    if (poses[i].position[1] > die.type.solid.inradius * die.size + 0.01) yield 'not on the desk';
    // After a cut, a die's near sides may reach below the usual safe zone.
    const mayOverhang = isCut && !scene.film.safe_zone && bottom < frame.height;
    const lowest = mayOverhang ? Math.max(...marks.map(({ middle }) => project(camera, frame, middle)[1])) : bottom;
    if (left < safe.x || top < safe.y || right > safe.x + safe.width || lowest > safe.y + safe.height) yield 'unsafe';

    const facing = (mark) => dot(mark.normal, subtract(camera.position, mark.middle));
    const read = marks.reduce((a, b) => (facing(b) > facing(a) ? b : a));
    const [middle, above] = [read.middle, read.top].map((point) => project(camera, frame, point));
    const blur = (blurRadius(camera, frame, middle[2]) * 1080) / Math.min(frame.width, frame.height);
    if (blur > Math.max(3, (12 * (right - left)) / Math.min(frame.width, frame.height)) && report.dice[i].kept)
      yield 'blurred';
    const isInFront = (pose) =>
      project(camera, frame, pose.position)[2] <= project(camera, frame, poses[i].position)[2];
    const isCovered = (mark) =>
      poses.some(
        (pose, j) => pose && j !== i && isInFront(pose) && holds(outlines[j], project(camera, frame, mark.middle)),
      );
    // A d4 has its result on three faces. In a crowd, any of those that face the camera will do.
    if ((dice.length > 6 ? marks.filter((mark) => facing(mark) > 0) : [read]).every(isCovered)) yield 'hidden';
    const sizeOf = (normal) =>
      dot(
        normal,
        normalize(subtract(camera.position, addScaled(poses[i].position, normal, die.type.solid.inradius * die.size))),
      );
    const largest = Math.max(...die.type.solid.faces.map(({ normal }) => sizeOf(rotate(poses[i].rotation, normal))));
    if (isCut && dice.length <= 6 && report.dice[i].kept && sizeOf(read.normal) < largest - 1e-9)
      yield 'shows a larger face';
    const [x, y, width, height] = report.dice[i].faceBox;
    if (middle[0] < x || middle[0] > x + width || middle[1] < y || middle[1] > y + height) yield 'outside its faceBox';
    if (poses.filter(Boolean).length > 1) continue;
    const slant = degrees(Math.atan2(above[0] - middle[0], middle[1] - above[1]));
    const hasPips = die.type.id === 'd6' && scene.dice.d6_faces === 'pips';
    if (Math.abs(slant) > (isCut ? 20 : 30) && !hasPips) yield 'slanted';
    const least = isCut ? 0.48 * Math.min(frame.width, frame.height) : frame.width / 4;
    if (!scene.table && (isCut || !shot.tray) && Math.max(right - left, bottom - top) < least) yield 'small';
  }
}

function* motionFaults({ scene, dice, drawings, report }) {
  const frame = scene.film.size;
  const { start, roll_time = 2.5 } = scene.throw;
  const startsOnScreen = start === 0 && !scene.film.loop && scene.table?.look !== 'none';
  const rolling = drawings.filter(({ time }) => time >= start && time <= start + roll_time);
  const presence = dice.flatMap((die, i) => {
    const isSeen = ({ poses, camera }) =>
      poses[i] !== null && inPicture(outlineOf(die, poses[i], camera, frame), frame);
    return {
      pops: isSeen(drawings.find(({ poses }) => poses[i])) && !(startsOnScreen && drawings[0].poses[i]),
      seen: rolling.map(isSeen),
      throw: report.dice[i].throw,
    };
  });
  if (presence.some(({ pops }) => pops)) yield 'pops into view';
  const progressIn = (flags) => flags.filter(Boolean).length / flags.length;
  const anySeen = rolling.map((_, drawing) => presence.some(({ seen }) => seen[drawing]));
  const shares =
    dice.length > 6
      ? [progressIn(anySeen)]
      : presence.filter((die) => die.throw === 0).map(({ seen }) => progressIn(seen));
  if (Math.min(...shares) < 0.7) yield 'out of the picture too long';
}

/** Every fault of a throw, such as a cocked or hidden die, worked out from its drawings alone. */
export function faultsOf(action, boxes = []): string[] {
  const sinks =
    deepestSinking(action, boxes) > (action.shot.tray || action.vessel ? 0.15 : 0.08) ? ['sinks into something'] : [];
  // Dice in a cup or a tower need not be in the picture.
  return [...new Set([...restFaults(action), ...(action.vessel ? [] : motionFaults(action)), ...sinks])];
}

/** The faults that spoil any of a film's results: a die that is wrong, cocked, hidden or cut off by the frame. */
export function spoiledResultsOf(action): string[] {
  const frame = action.scene.film.size;
  return action.restingResults.flatMap((result) => {
    const shown = { ...cutTo(action, result), scene: action.scene };
    const { camera, poses } = restOf(shown);
    const isCutOff = shown.dice.some((die, i) => {
      if (shown.dice.some(({ replaces }) => replaces === i)) return false;
      const { left, right, top, bottom } = outlineOf(die, poses[i], camera, frame);
      return left < 0 || top < 0 || right > frame.width || bottom > frame.height;
    });
    const faults = [...restFaults(shown)].filter((fault) => /another value|cocked|desk|hidden/.test(fault));
    return isCutOff ? [...faults, 'cut off'] : faults;
  });
}

/** How many whole turns a die makes from its first drawing on. */
export function turnsOf({ drawings }, die) {
  const rotations = drawings.flatMap(({ poses }) => (poses[die] ? [poses[die].rotation] : []));
  const steps = rotations
    .slice(1)
    .map((q, i) => 2 * Math.acos(Math.min(1, Math.abs(q.reduce((sum, x, k) => sum + x * rotations[i][k], 0)))));
  return steps.reduce((sum, step) => sum + step) / (2 * Math.PI);
}

/** The width, in centimetres, of a circle that holds all the dice at rest. It is within a hundredth of the smallest. */
export function groupWidthOf(action) {
  const { poses } = restOf(action);
  const balls = action.dice.flatMap((die, i) =>
    poses[i] ? coreOf(die).map((corner) => ({ at: toWorld(poses[i], corner), radius: die.edgeRadius })) : [],
  );
  let middle = balls[0].at;
  const reachOf = ({ at, radius }) => levelDistance(at, middle) + radius;
  for (let step = 2; step < 300; step++) middle = lerp(middle, leastBy(balls, (ball) => -reachOf(ball)).at, 1 / step);
  return 2 * Math.max(...balls.map(reachOf));
}

/** A box on the desk, as a prop's collider. */
export const block = (half, [x, z]) => ({
  shape: { type: 'box', half },
  pose: { position: add([x, 0, z], [0, half[1], 0]), rotation: [0, 0, 0, 1] },
  surface: 'wood',
});
