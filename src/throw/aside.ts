import { CLOSE_UP } from '../camera/framing.ts';
import { resultDistance } from '../camera/result.ts';
import { boundsOf, overflow, type Viewfinder } from '../camera/viewfinder.ts';
import type { Collider } from '../core/collider.ts';
import { centroid } from '../core/places.ts';
import type { Pose } from '../core/pose.ts';
import { addScaled, distance, dot, length, lerp, subtract, type Vec3 } from '../core/vector.ts';
import { onCircle } from '../dice/circle.ts';
import { coreInWorld, type Placed, restHeight } from '../physics/body.ts';
import { distanceTo } from '../physics/clearance.ts';
import { trayColliders } from '../physics/tray.ts';
import { countHidden } from './choice/hiding.ts';
import type { ThrowConstraints } from './constraints.ts';
import type { DieBody } from './dice.ts';
import { offSpot } from './seats/spots.ts';

const DIRECTIONS = Array.from({ length: 24 }, (_, i) => onCircle(i / 24)).map(([x, z]): Vec3 => [x, 0, z]);
/** The step between the places tried, and the longest push, in radii of the die. */
const STEP = 0.25;
const FARTHEST = 7;
/** Between the centres of a dropped die and the nearest kept one, in radii. Any more would only shrink the picture. */
const WELL_APART = 2.9;
/** How far outside the outline of the kept dice's centres it should lie, in radii. */
const OUTSIDE = 2.2;
/** Centimetres by which a resting die may already be inside its neighbour. */
const TOLERANCE = 0.02;
/** Fractions of the push at which dice are checked for touching. */
const MOMENTS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];
/** How many of the best places are checked for hiding a result, which is slow. */
const MOST_CHECKED = 40;

/** In radii of merit: dice that look a tenth smaller are as bad as a gap that is a tenth of this narrower. */
const SHRINKING = 7;

/** Finds where each dropped die is pushed: away from the kept dice, touching nothing, and still in view. */
export class Aside {
  /** Each die where it will end. */
  private readonly ends: Placed<DieBody>[];
  /** How far each die reaches from its centre along each of `DIRECTIONS`. */
  private readonly reaches: number[][];

  constructor(
    private readonly constraints: ThrowConstraints,
    /** Undefined if the camera is aimed at the dice afterwards. */
    private readonly finder: Viewfinder | undefined,
    private readonly dice: Placed<DieBody>[],
    private readonly kept: boolean[],
  ) {
    this.ends = [...dice];
    this.reaches = dice.map(({ body, pose }) => {
      const corners = coreInWorld(body, { ...pose, position: [0, 0, 0] });
      return DIRECTIONS.map(
        (direction) => Math.max(...corners.map((corner) => dot(corner, direction))) + body.edgeRadius,
      );
    });
  }

  /** Returns every die where it ends. The outermost move first, to make room; a die that is hemmed in stays. */
  push(): Placed<DieBody>[] {
    const dropped = [...this.dice.keys()].filter((die) => !this.kept[die]);
    const outward = (die: number): number => distance(this.dice[die].pose.position, this.constraints.zone.centre);
    for (const die of dropped.sort((a, b) => outward(b) - outward(a))) {
      const { body, pose } = this.dice[die];
      const ranked = DIRECTIONS.flatMap((direction) => this.reachablePlaces(die, direction)).map((position) => ({
        position,
        merit: this.merit(die, position),
      }));
      const hidden = this.countHidden(this.ends);
      const moved = (position: Vec3): Placed<DieBody> => ({ body, pose: { ...pose, position } });
      const byMerit = (a: { merit: number }, b: { merit: number }): number => b.merit - a.merit;
      const best = ranked
        .sort(byMerit)
        .filter((_, rank) => rank < MOST_CHECKED || (this.isSeenOneWay && rank % 3 === 0))
        .map(({ position, merit }) => ({
          position,
          merit: merit - this.shrinking(this.ends.with(die, moved(position))),
        }))
        .sort(byMerit)
        .find(({ position }) => this.countHidden(this.ends.with(die, moved(position))) <= hidden);
      if (best) this.ends[die] = moved(best.position);
    }
    return this.ends;
  }

  /** Whether the result's camera cannot turn to suit where a die is pushed. */
  private get isSeenOneWay(): boolean {
    return Boolean(this.constraints.framing.result?.keepsHeading) && this.dice.length <= CLOSE_UP;
  }

  /** The merit that is lost as that camera backs off to hold these dice. */
  private shrinking(dice: Placed<DieBody>[]): number {
    const { framing, zone } = this.constraints;
    if (!framing.result || !this.isSeenOneWay) return 0;
    return SHRINKING * dice[0].body.radius * Math.log(resultDistance(framing.result, dice, zone.view));
  }

  private countHidden(dice: Placed<DieBody>[]): number {
    return this.finder ? countHidden(this.constraints.arena, dice, this.finder.camera.position) : 0;
  }

  /** Highest for a place that is outside the kept dice, well apart and no farther, to their side rather than behind. */
  private merit(die: number, position: Vec3): number {
    const { body, pose } = this.dice[die];
    const kept = this.dice.filter((_, other) => this.kept[other]).map((other) => other.pose.position);
    const gap = Math.min(WELL_APART * body.radius, ...kept.map((place) => distance(place, position)));
    const offset = subtract(position, centroid(kept.length > 0 ? kept : [pose.position]));
    const clearance = (way: Vec3): number => Math.min(...kept.map((place) => dot(subtract(position, place), way)));
    const outside = Math.min(OUTSIDE * body.radius, Math.max(...DIRECTIONS.map(clearance)));
    // A change of depth costs focus in a low shot, and a high one has more width than height.
    return gap + outside - 0.2 * length(offset) - 0.15 * Math.abs(dot(offset, this.constraints.zone.away));
  }

  /** Every place in one direction that the die can slide to. */
  private reachablePlaces(die: number, direction: Vec3): Vec3[] {
    const { body, pose } = this.dice[die];
    const places: Vec3[] = [];
    for (let along = STEP; along <= FARTHEST; along += STEP) {
      const end = { ...pose, position: addScaled(pose.position, direction, along * body.radius) };
      if (!this.canStand(die, end) || !this.passesOthers(die, end.position)) break;
      if (along > 1.5 * STEP) places.push(end.position);
    }
    return places;
  }

  private canStand(die: number, pose: Pose): boolean {
    const { body } = this.dice[die];
    const { arena, framing, furniture } = this.constraints;
    if (furniture && offSpot(furniture, body, pose.position).astray > 0) return false;
    if (this.finder && overflow(boundsOf(this.finder.outlineOf(body, pose)), framing.diceArea) > 0) return false;
    // A prop's corner could pass between the die's corners, so the bounding sphere must keep clear or come no nearer.
    const nears = (prop: Collider): boolean =>
      distanceTo(prop, pose.position) <
      Math.min(body.radius, distanceTo(prop, this.dice[die].pose.position)) - TOLERANCE;
    const props = [...arena.obstacles, ...arena.occluders];
    if (props.some(nears)) return false;
    const solids = [...props, ...(arena.tray ? trayColliders(arena.tray, arena.surface) : [])];
    const near = solids.filter((solid) => distanceTo(solid, pose.position) < body.radius);
    const clears = (point: Vec3, by: number): boolean =>
      near.every((solid) => distanceTo(solid, point) > by - TOLERANCE);
    const isRaised = pose.position[1] > restHeight(body) + TOLERANCE;
    // A die on a mat must stay on it.
    if (isRaised && clears(pose.position, restHeight(body) + 2 * TOLERANCE)) return false;
    return (
      clears(pose.position, restHeight(body)) &&
      coreInWorld(body, pose).every((corner) => clears(corner, body.edgeRadius))
    );
  }

  /** All the pushed dice move at once. Two are apart if some level direction separates them. */
  private passesOthers(die: number, end: Vec3): boolean {
    const at = (index: number, to: Vec3, progress: number): Vec3 => lerp(this.dice[index].pose.position, to, progress);
    return this.ends.every(({ body, pose }, other) => {
      const reach = (body.radius + this.dice[die].body.radius) * (1 + FARTHEST);
      if (other === die || distance(pose.position, end) > reach) return true;
      return MOMENTS.every((progress) => {
        const offset = addScaled(at(other, pose.position, progress), at(die, end, progress), -1);
        const opposite = (i: number): number => (i + DIRECTIONS.length / 2) % DIRECTIONS.length;
        return DIRECTIONS.some(
          (direction, i) =>
            dot(offset, direction) > this.reaches[die][i] + this.reaches[other][opposite(i)] - TOLERANCE,
        );
      });
    });
  }
}
