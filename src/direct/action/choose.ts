import { distanceTo } from '../../physics/clearance.ts';
import { restPose } from '../../physics/motion.ts';
import type { RestingDie, Take } from '../../physics/simulate.ts';
import { Arrangement } from './arrange.ts';
import type { Brief } from './brief.ts';
import { CLOSE_UP } from './framing.ts';
import { Hand } from './hand.ts';
import { judge, type Performance, type Verdict } from './judge.ts';
import { Reel } from './reel.ts';
import { Sight } from './sight.ts';

/** Each round throws afresh, from farther out, until one gives a film with no fault. */
const ROUNDS = 4;

function diceByThrow({ players }: Brief): number[][] {
  const throws: number[][] = [];
  for (const [die, player] of players.entries()) throws[player.throw] = [...(throws[player.throw] ?? []), die];
  return throws;
}

function* arranged(brief: Brief, sights: [Sight, Sight], caution: number): Iterable<Performance> {
  const count = brief.players.length;
  const reel = new Reel(brief, sights[0], caution);
  const tries = count === 1 ? 2 : count <= CLOSE_UP ? 16 : Math.ceil(70 / count);
  for (let attempt = 0; attempt < tries; attempt++) {
    const pairs = count <= CLOSE_UP ? attempt % 2 : Math.floor(count / 7);
    const performance = new Arrangement(brief, reel, sights).perform(diceByThrow(brief), pairs);
    if (performance) yield performance;
  }
}

/** Each throw's dice all at once, among whatever stands on the desk. */
function* thrownTogether(brief: Brief, sights: [Sight, Sight], caution: number): Iterable<Performance> {
  const { players, zone } = brief;
  const hands = sights.map((sight) => new Hand(brief, sight, caution));
  for (let attempt = 0; attempt < Math.ceil(48 / players.length); attempt++) {
    const resting: RestingDie[] = [];
    const takes: Take[] = [];
    for (const [round, dice] of diceByThrow(brief).entries()) {
      const take = hands[Math.min(round, 1)].toss(dice, zone.centre, brief.ground, resting);
      takes.push(take);
      resting.push(
        ...take.flights.map((flight) => ({ die: flight.die, body: players[flight.die], pose: restPose(flight) })),
      );
    }
    const unsettled = takes.reduce((sum, take) => sum + take.unsettled, 0);
    yield { throws: takes, unsettled, unseenBounces: 0, hitsProp: takes.some((take) => take.hitsObstacle) };
  }
}

/** Whether a prop stands where the dice would go. */
function isCrowded({ ground, zone }: Brief): boolean {
  return ground.obstacles.some(
    (prop) => distanceTo(prop, zone.centre) < 2.5 * Math.max(zone.halfWidth, zone.halfDepth),
  );
}

/** Tries a fixed number of throws, and returns the one that makes the best film. It never fails to return one. */
export function chooseThrow(brief: Brief): Verdict {
  let best: Verdict | undefined;
  const consider = (performances: Iterable<Performance>): void => {
    for (const performance of performances) {
      const verdict = judge(brief, performance);
      if (!best || verdict.cost < best.cost) best = verdict;
    }
  };
  for (let round = 0; round < ROUNDS && best?.warnings.length !== 0; round++) {
    const sightOf = (isFirst: boolean): Sight =>
      new Sight(brief.framing, best?.camera ?? brief.camera, best?.pivot ?? brief.zone.centre, isFirst);
    const sights: [Sight, Sight] = [sightOf(true), sightOf(false)];
    const caution = 1.3 + 0.6 * round + (brief.players.length > 1 ? 0.6 : 0);
    consider(arranged(brief, sights, caution));
    if (!best || isCrowded(brief)) consider(thrownTogether(brief, sights, caution));
  }
  return best as Verdict;
}
