import { between } from '../../core/random.ts';
import { addScaled, dot, type Vec3 } from '../../core/vector.ts';
import { gainsEnergy, type Take } from '../../physics/handful.ts';
import { restPose } from '../../physics/motion.ts';
import { MOST_TOSSES } from '../../physics/simulate.ts';
import type { Brief } from './brief.ts';
import { waysToShow } from './faces.ts';
import { Hand } from './hand.ts';
import type { Sight } from './sight.ts';

/** One or two dice simulated on an empty desk, ready to be set down anywhere on it. */
export interface Clip {
  take: Take;
  /** For each flight, the ways that its top numeral can be made to point. */
  ups: Vec3[][];
}

/** The takes for each kind of die, and for some pairs. Each is simulated once, however often it is tried. */
export class Reel {
  private readonly clips = new Map<string, Clip[]>();
  private readonly kinds: string[];

  constructor(
    private readonly brief: Brief,
    private readonly sight: Pick<Sight, 'mayCatch'>,
  ) {
    this.kinds = brief.players.map(({ solid, size, edgeRadius, stuff }) =>
      JSON.stringify([solid.name, size, edgeRadius, stuff]),
    );
  }

  /** A clip's flights stand for these dice in order. Of a pair, only takes in which they knock together are kept. */
  clipsFor(dice: number[]): Clip[] {
    const key = dice.map((die) => this.kinds[die]).join();
    const clips = this.clips.get(key) ?? this.shoot(dice);
    this.clips.set(key, clips);
    return clips;
  }

  private shoot(dice: number[]): Clip[] {
    const { players, ground, zone, heading, random } = this.brief;
    const share = 40 / new Set(this.kinds).size;
    const batches = (dice.length === 1 && Math.round(share / MOST_TOSSES)) || 1;
    const hand = new Hand(this.brief, this.sight, { ...ground, obstacles: [] });
    const reach =
      Math.abs(dot(heading, zone.right)) * zone.halfWidth + Math.abs(dot(heading, zone.away)) * zone.halfDepth;
    const spread = reach * Math.min(1, (players.length - 1) / 6);
    const attempt = () => ({ aim: addScaled(zone.centre, heading, spread * between(random, -0.6, 1.1)) });
    return Array.from({ length: batches }, () => hand.toss(dice, Array.from({ length: MOST_TOSSES }, attempt)))
      .flat()
      .filter((take) => take.unsettled === 0 && !gainsEnergy(take))
      .filter(({ knocks }) => dice.length === 1 || knocks.some(({ against }) => typeof against === 'number'))
      .map((take) => ({
        take,
        ups: take.flights.map((flight) =>
          waysToShow(players[flight.die].type, 0, restPose(flight).rotation).map(({ up }) => up),
        ),
      }));
  }
}
