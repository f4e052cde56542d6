import { CLOSE_UP } from '../../camera/framing.ts';
import { focused } from '../../camera/lens.ts';
import { hitsMark, isMarkFor } from '../../camera/mark.ts';
import { boundsOf, overflow, Viewfinder } from '../../camera/viewfinder.ts';
import type { Camera } from '../../core/camera.ts';
import { centroid } from '../../core/places.ts';
import type { Pose } from '../../core/pose.ts';
import { distance, type Vec3 } from '../../core/vector.ts';
import { bearing, uprightWay } from '../../dice/faces.ts';
import type { Placed } from '../../physics/body.ts';
import type { Motion } from '../../physics/motion.ts';
import { gainsEnergy, type Take } from '../../physics/simulated-toss.ts';
import { opensInAir, type ThrowConstraints } from '../constraints.ts';
import { diceOnTable, landedDice } from '../resting.ts';
import type { Table } from '../tables/table.ts';
import { closeUpCost, distanceCost, FAULT_COST, headingCost, keyedKnockCost, scatterCost } from './costs.ts';
import { countCrossed } from './crossing.ts';
import { FAULTS, type TakeFault } from './faults.ts';
import { countHidden, readingEye } from './hiding.ts';
import { measureTumble } from './tumble.ts';
import { Visibility } from './visibility.ts';

/** The throws that are filmed, and how. */
export interface ChosenThrow {
  throws: Motion[];
  camera: Camera;
  /** The middle of the resting dice. */
  pivot: Vec3;
  /** For each throw, the sample at which its film begins. */
  inPoints: number[];
  /** For each die, the sample of its throw at which it comes into the picture. */
  entries: number[];
  faults: TakeFault[];
  /** Where the stage's obstacle stands, if the dice glance off it. */
  obstacle?: Pose;
  /** How the other aspects film the same throws. */
  others: ScoredThrow[];
}

export interface ScoredThrow extends ChosenThrow {
  throws: Take[];
  cost: number;
  /** Whether it has no fault, opens well and hits its mark. */
  isFlawless: boolean;
}

/** The fraction of a throw for which the dice must be in the picture. */
const IN_FRAME = 0.72;
/** A poor first frame does not warn, but almost any take with a good one is better. */
const POOR_OPENING_COST = 24;
/** A result that no earlier camera suits needs its own, and the set is traced again. */
const MISSED_MARK_COST = 10;
/** For each centimetre by which the dice miss the place that the scene asks for. */
const REST_AT_COST = 20;

/** Aims the camera at a roll's throws so far, and scores the film that they make. A lower cost is better. */
export function scoreThrows(constraints: ThrowConstraints, table: Table, throws: Take[]): ScoredThrow {
  const { framing, bodies, zone, arena, profile, furniture } = constraints;
  const { launcher } = table;
  const landed = [...landedDice(bodies, throws).values()];
  const dice = [...diceOnTable(bodies, throws).values()];
  const camera = focused(framing, table.fittedCamera(framing, constraints.camera, landed), dice);
  const pivot = centroid(dice.map(({ pose }) => pose.position));
  const visibilities = throws.map((_, index) => new Visibility(framing, camera, pivot, index === 0));
  const tumbles = throws.map((take, index) => {
    const start =
      launcher.pickup || launcher.holder ? 'at release' : opensInAir(constraints, index) ? 'in the air' : 'off screen';
    return measureTumble(bodies, take, visibilities[index], start, launcher.holder?.holds);
  });
  const inPoints = tumbles.map(({ inPoint }) => inPoint);
  const finder = new Viewfinder(camera, framing.frame);
  const headings = dice.map(({ body, pose }) => {
    const turn = bearing(zone.view, uprightWay(body.type, 0, pose.rotation, zone.view).up);
    return headingCost(constraints, body, dice.length, turn, visibilities[0]);
  });
  const isCloseUp = dice.length <= CLOSE_UP;
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const isUnsafe = ({ body, pose }: Placed): boolean =>
    overflow(boundsOf(finder.outlineOf(body, pose)), framing.safe) > 0 || finder.depthOf(pose.position) < 1;
  const counts: Record<TakeFault, number> = {
    unsettled: sum(throws.map(({ unsettled }) => unsettled)),
    crossed: countCrossed(constraints, throws, inPoints),
    outsideSafeZone: landed.filter(isUnsafe).length,
    occluded: countHidden(arena, dice, readingEye(framing, camera, pivot)),
    behindText: sum(tumbles.map(({ covered }) => covered)),
    popsIn: sum(tumbles.map(({ pops }) => pops)),
    unseenBounce: sum(throws.map(({ unseenBounces }) => unseenBounces)),
    slanted: headings.filter(({ isSlanted }) => isSlanted).length,
    barelyTurns: Number(dice.length <= 2 && constraints.spin >= 1 && tumbles[0].fewestTurns < profile.fewestTurns),
    offScreen: tumbles.filter(({ presence }) => (isCloseUp ? Math.min(...presence) : Math.max(...presence)) < IN_FRAME)
      .length,
  };
  const { result } = framing;
  const marks = constraints.marks.filter((mark) => isMarkFor(mark, dice));
  const missesMark = result && marks.length > 0 && !marks.some((mark) => hitsMark(result, mark, dice));
  const faults = (Object.keys(FAULTS) as TakeFault[]).filter((fault) => counts[fault] > 0);
  const cost = sum([
    ...faults.map((fault) => FAULT_COST * FAULTS[fault].weight * (1 + Math.log(counts[fault]) / 4)),
    ...tumbles.map((tumble) => tumble.cost / tumbles.length),
    ...headings.map((heading) => heading.cost / Math.sqrt(dice.length)),
    POOR_OPENING_COST * tumbles.filter(({ opensBadly }) => opensBadly).length,
    missesMark ? MISSED_MARK_COST : 0,
    result?.keepsHeading ? distanceCost(result, dice, zone.view) : 0,
    5 * Math.log(distance(camera.position, pivot)),
    isCloseUp ? closeUpCost(constraints, dice, finder, pivot) : 0,
    furniture ? 0 : scatterCost(framing.result ? dice : landed),
    distance(pivot, zone.centre) * (framing.restAt ? REST_AT_COST : 1 / (4 * zone.halfWidth)),
    throws.some(gainsEnergy) ? 10 : 0,
    throws.some(({ hitsProp }) => hitsProp) ? -1.5 : 0,
    ...throws.map((take) => keyedKnockCost(take, bodies, finder)),
    launcher.cost?.(constraints, landed) ?? 0,
  ]);
  const others = constraints.others.map((other) => scoreThrows(other, table, throws));
  const entries = tumbles.flatMap((tumble) => tumble.entries).sort((a, b) => a.die - b.die);
  return {
    throws,
    camera,
    pivot,
    cost: sum([cost, ...others.map((other) => other.cost)]) / (1 + others.length),
    faults,
    others,
    inPoints,
    entries: entries.map(({ sample }) => sample),
    isFlawless:
      faults.length === 0 && !tumbles[0].opensBadly && !missesMark && others.every(({ isFlawless }) => isFlawless),
  };
}
