import type { Collider } from '../../core/collider.ts';
import type { PropLanding, Surface } from '../../core/film.ts';
import { boxAround, type Pose, toWorld } from '../../core/pose.ts';
import { lerp, type Vec3 } from '../../core/vector.ts';
import { distanceTo } from '../../physics/clearance.ts';
import { GRAVITY } from '../../physics/engine.ts';
import { transformColliders } from '../props/colliders.ts';
import { lowestPointOf } from './solids.ts';

/** One of the scene's own props, as its sound needs it. */
export interface Actor {
  solids: Collider[];
  surface: Surface;
  /** The diagonal of its bounds, in centimetres. */
  size: number;
  /** One for each drawing, or one alone if it stands still. */
  poses: Pose[];
  /** For each drawing, whether a hop has it in the air. */
  hopping: boolean[];
  /** The end of each hop, and its height. */
  touchdowns: { time: number; pose: Pose; drop: number }[];
}

/** A prop this near to something, in centimetres, is on it. People place props by eye. */
const CONTACT_DISTANCE = 0.25;
/** A smaller fall, in centimetres, is silent. */
const MIN_DROP = 0.15;
/** Animated falls are slower than real ones, so the impact speed is up to this many times the speed that is seen. */
const SPEED_UP = 8;
const EPSILON = 1e-6;

const speedAfter = (drop: number): number => Math.sqrt(2 * GRAVITY * drop);

function centreOf(solids: Collider[]): Vec3 {
  if (solids.length === 0) return [0, 0, 0];
  const { min, max } = boxAround(solids.map(({ pose }) => pose.position));
  return lerp(min, max, 0.5);
}

/** Every impact of a prop on the desk or on another prop, in order. Drawings are `step` seconds apart. */
export function landingsOf(actors: Actor[], desk: Surface, step: number): PropLanding[] {
  const landings: PropLanding[] = [];
  for (const actor of actors) {
    const { solids, surface, size, poses } = actor;
    const centre = centreOf(solids);
    /** Adds a landing if there is a surface within `reach` of the prop's lowest point, or else a `fallback`. */
    const land = (drawing: number, pose: Pose, speed: number, reach: number, fallback?: Surface): void => {
      const [x, , z] = toWorld(pose, centre);
      const position: Vec3 = [x, lowestPointOf(solids, pose), z];
      const support = actors
        .filter((other) => other !== actor)
        .flatMap((other) => transformColliders(other.solids, other.poses[drawing] ?? other.poses[0]))
        .find((solid) => distanceTo(solid, position) < reach);
      const against = support?.surface ?? (position[1] < reach ? desk : fallback);
      if (against) landings.push({ time: drawing * step, surface, size, against, speed, position });
    };
    for (const { time, pose, drop } of actor.touchdowns) {
      const drawing = drawingOfTouchdown(actor, time / step);
      // A hop is heard wherever it ends, since it may end on a set whose shape is unknown.
      if (drawing < poses.length) land(drawing, pose, speedAfter(drop), CONTACT_DISTANCE, desk);
    }
    const heights = poses.map((pose) => toWorld(pose, centre)[1]);
    for (const { from, to } of fallsOf(heights, actor.hopping)) {
      const drop = heights[from] - heights[to];
      // A bounce may touch down between two drawings.
      const bounce = heights[to + 1] > heights[to] + EPSILON ? heights[to - 1] - heights[to] : 0;
      land(
        to,
        poses[to],
        Math.min(speedAfter(drop), (SPEED_UP * drop) / ((to - from) * step)),
        CONTACT_DISTANCE + bounce,
      );
    }
  }
  return landings.sort((a, b) => a.time - b.time);
}

/** The drawing that shows a touchdown: the nearest if the prop hops on, and else the first in which it is down. */
function drawingOfTouchdown({ hopping }: Actor, at: number): number {
  const next = Math.ceil(at - EPSILON);
  return hopping[next] ? Math.round(at) : next;
}

/** The runs of drawings, outside hops, through which a prop comes down, and after which it stops or rises. */
function fallsOf(heights: number[], hopping: boolean[]): { from: number; to: number }[] {
  const isFalling = (i: number): boolean => !hopping[i - 1] && heights[i] < heights[i - 1] - EPSILON;
  const falls = [];
  for (let to = 1, from = 0; to < heights.length - 1; to++) {
    if (!isFalling(to)) from = to;
    else if (!isFalling(to + 1) && heights[from] - heights[to] >= MIN_DROP) falls.push({ from, to });
  }
  return falls;
}
