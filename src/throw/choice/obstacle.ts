import { resultCamera } from '../../camera/result.ts';
import type { Shot } from '../../camera/shot.ts';
import { Viewfinder } from '../../camera/viewfinder.ts';
import type { Camera } from '../../core/camera.ts';
import type { Collider } from '../../core/collider.ts';
import { carried } from '../../core/pose.ts';
import { addScaled, clamp, distance, UP, type Vec3 } from '../../core/vector.ts';
import { blocks, distanceTo } from '../../physics/clearance.ts';
import { centreAt, lastSample, restPose } from '../../physics/motion.ts';
import type { Take } from '../../physics/simulated-toss.ts';
import type { ThrowConstraints } from '../constraints.ts';
import { diceByThrow } from '../dice.ts';
import { bankShots } from '../launchers/bank.ts';
import { diceOnTable } from '../resting.ts';
import type { Table } from '../tables/table.ts';
import { countHidden } from './hiding.ts';
import { type ScoredThrow, scoreThrows } from './score.ts';

/** In a larger crowd, one die's knock is lost. */
const MOST_DICE = 10;
/** About this many dice are simulated. */
const BUDGET = 42;
const MOST_TAKES = 12;
/** Finding a take's shot of the result is slow, so only the best few get one. */
const MOST_FITTED = 4;
/** A change of speed, in centimetres a second, that is plainly seen and heard. */
const PLAIN_KNOCK = 28;
/** The part of the throw in which the knock comes: once the eye has found the dice, and before the cut. */
const KNOCK_WINDOW = [0.1, 0.48];
/** Between the obstacle and a resting die's centre, in its radii. */
const ELBOW_ROOM = 1.5;
/** What the knock is worth in a take's score. */
const KNOCK_WORTH = 8;
/** The most by which the camera may stand farther off than it would without the obstacle. */
const MOST_RETREAT = 1.08;

/** Whether the tumble's camera sees a die knock against the obstacle, with neither hiding the other for long. */
function showsKnock({ framing, bodies }: ThrowConstraints, scored: ScoredThrow, solids: Collider[], struck: Vec3) {
  const { camera, throws, inPoints } = scored;
  const [take] = throws;
  const finder = new Viewfinder(camera, framing.frame);
  const span = lastSample(take) - inPoints[0];
  const isSeen = take.knocks.some(({ name, speed, sample, die }) => {
    const progress = (sample - inPoints[0]) / span;
    if (!name || speed < PLAIN_KNOCK || progress < KNOCK_WINDOW[0] || progress > KNOCK_WINDOW[1]) return false;
    return finder.sees(centreAt(take.flights[die], sample), -1.2 * bodies[die].radius);
  });
  const isHidden = (centre: Vec3): boolean => solids.some((solid) => blocks(solid, camera.position, centre));
  return (
    isSeen &&
    finder.sees(addScaled(struck, UP, 0.5), -0.7 * bodies[0].radius) &&
    !take.flights.some(({ poses }) => poses.some(({ position }, at) => at % 6 === 0 && isHidden(position)))
  );
}

/** The shots of a throw's resting dice, in each aspect. All count as kept, since no result may change the throw. */
function shotsOf(constraints: ThrowConstraints, { camera, throws, others }: ScoredThrow): Shot[] {
  const { framing, bodies, zone, arena } = constraints;
  const dice = [...diceOnTable(bodies, throws).values()];
  const isHidden = ({ position }: Camera): boolean => countHidden(arena, dice, position) > 0;
  const resultCameras = framing.result ? [resultCamera(framing.result, dice, dice, zone.view, isHidden)] : [];
  const paths = dice.map(({ body, pose }) => ({ radius: body.radius, centres: [pose.position] }));
  const shot = { camera, resultCameras, frame: framing.frame, reserved: framing.reserved, paths };
  return [shot, ...others.flatMap((other, at) => shotsOf(constraints.others[at], other))];
}

/**
 * Looks for a take that glances off the table's obstacle, and films about as well as the `plain` one. Without one the
 * obstacle is left out: a prop that stood so near and was missed would only crowd the picture.
 */
export async function withObstacle(constraints: ThrowConstraints, table: Table, plain: ScoredThrow) {
  const { arena, bodies, framing, startsOnScreen, from } = constraints;
  const { obstacle } = table;
  const isOpenToss = framing.result && startsOnScreen && from === 'back';
  if (!obstacle || !isOpenToss || bodies.length > MOST_DICE || diceByThrow(bodies).length > 1)
    return { constraints, scored: plain };

  const count = clamp(Math.round(BUDGET / bodies.length), 1, MOST_TAKES);
  const shots = await bankShots(constraints, obstacle, count);
  const rangeOf = ({ camera, pivot }: ScoredThrow): number => distance(camera.position, pivot);
  const restsClear = ({ flights }: Take, solids: Collider[]): boolean =>
    flights.every((flight) =>
      solids.every((solid) => distanceTo(solid, restPose(flight).position) > ELBOW_ROOM * bodies[flight.die].radius),
    );
  const candidates = shots.flatMap(({ take, pose, struck }) => {
    const solids = obstacle.colliders.map((solid) => ({ ...solid, pose: carried(pose, solid.pose) }));
    if (!restsClear(take, solids)) return [];
    const scored = { ...scoreThrows(constraints, table, [take]), obstacle: pose };
    const isAsGood =
      scored.isFlawless && scored.cost < plain.cost + KNOCK_WORTH && rangeOf(scored) < MOST_RETREAT * rangeOf(plain);
    return isAsGood && showsKnock(constraints, scored, solids, struck) ? [{ scored, solids }] : [];
  });
  const best = candidates
    .sort((a, b) => a.scored.cost - b.scored.cost)
    .slice(0, MOST_FITTED)
    .find(({ scored }) => shotsOf(constraints, scored).every((shot) => obstacle.fits(scored.obstacle, shot)));
  if (!best) return { constraints, scored: plain };
  const furnished = { ...arena, obstacles: best.solids, occluders: best.solids };
  return { constraints: { ...constraints, arena: furnished }, scored: best.scored };
}
