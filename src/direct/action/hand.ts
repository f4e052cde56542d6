import { between, type Random } from '../../core/random.ts';
import { add, addScaled, clamp, cross, dot, scale, subtract, UP, type Vec3 } from '../../core/vector.ts';
import { radiusOf } from '../../physics/body.ts';
import { normalized } from '../../physics/motion.ts';
import { type RestingDie, simulate, type Take } from '../../physics/simulate.ts';
import type { Launch } from '../../physics/tumbler.ts';
import type { Brief } from './brief.ts';
import { meanOf } from './camera.ts';
import type { Sight } from './sight.ts';

/** In radii of the die: how far back and how high it is let go, and how it rises if that is still in the picture. */
const RELEASES = {
  back: { back: 8.5, height: 4.6, rise: 0.3 },
  front: { back: 5, height: 3.6, rise: 0.1 },
  left: { back: 3.5, height: 5, rise: 0.2 },
  right: { back: 3.5, height: 5, rise: 0.2 },
  drop: { back: 1, height: 6, rise: 3.5 },
};
/** In centimetres. From higher, dice hit the desk too fast for the simulation's step. */
const HIGHEST_RELEASE = 19;
const FASTEST = 260;
/** Radians a second for a die of radius 1 cm. Less, and it barely turns over before it stops. */
const SPIN = 68;

/** Cameras come from Math.tan, whose last bit may differ between engines, and one bit changes a throw. */
const snapped = (vector: Vec3): Vec3 => {
  const snap = (value: number): number => Math.round(value * 256) / 256;
  return [snap(vector[0]), snap(vector[1]), snap(vector[2])];
};

/** Uniform over all rotations (Marsaglia's rejection). */
function anyRotation(random: Random) {
  for (;;) {
    const [x, y, z, w] = [0, 1, 2, 3].map(() => between(random, -1, 1));
    const square = x * x + y * y + z * z + w * w;
    if (square <= 1 && square > 0.01) return normalized([x, y, z, w]);
  }
}

/** Throws dice at a spot from just outside the picture, and learns from each take how hard to throw the next. */
export class Hand {
  private vigour = 1;

  /** `caution` widens the margin between the dice and the picture, in radii. */
  constructor(
    private readonly brief: Brief,
    private readonly sight: Sight,
    private readonly caution: number,
  ) {}

  toss(dice: number[], aim: Vec3, ground = this.brief.ground, resting: RestingDie[] = []): Take {
    const { engine, players, heading } = this.brief;
    const radius = Math.max(...dice.map((die) => radiusOf(players[die])));
    const release = this.releaseFor(aim, radius);
    const launches = new Map(dice.map((die, i) => [die, this.launch(die, i, dice.length, release, aim, radius)]));
    const take = simulate(engine, { ground, launches, resting });
    const landed = meanOf(take.flights.map(({ poses }) => poses[poses.length - 1].position));
    const [wanted, reached] = [aim, landed].map((point) => dot(subtract(point, release), heading));
    const correction = clamp(wanted / Math.max(reached, radius), 0.5, 2);
    this.vigour = clamp(this.vigour * (0.75 + correction / 4), 0.25, 2.5);
    return take;
  }

  private releaseFor(aim: Vec3, radius: number): Vec3 {
    const { back, height, rise } = RELEASES[this.brief.from];
    const at = (more: number): Vec3 => {
      const [x, , z] = addScaled(aim, this.brief.heading, -(back + more) * radius);
      return [x, Math.min((height + more * rise) * radius, Math.max(HIGHEST_RELEASE, 3 * radius)), z];
    };
    let more = 0;
    while (more < 150 && this.sight.catches(at(more), radius * this.caution)) more += 0.25;
    return at(more);
  }

  /** The dice leave as a loose block: in rows across the heading, in two layers when there are many. */
  private launch(die: number, place: number, count: number, release: Vec3, aim: Vec3, radius: number): Launch {
    const { random, heading, players, spin } = this.brief;
    const across = cross(UP, heading);
    const jitter = (amount: number): number => between(random, -amount, amount);
    const layers = count > 6 ? 2 : 1;
    const columns = Math.ceil(Math.sqrt((count * 1.3) / layers));
    const [column, layer] = [place % columns, Math.floor(place / columns) % layers];
    const row = Math.floor(place / columns / layers);
    const gap = 2.6 * radius;
    const aside = (column - (columns - 1) / 2) * gap + jitter(0.25 * radius);
    const behind = row * gap + between(random, 0, 0.5 * radius);
    const offset = addScaled(scale(across, aside), heading, -behind);
    const position = add(add(release, offset), [0, layer * gap + between(random, 0, 0.5 * radius), 0]);

    const range = dot(subtract(aim, release), heading);
    const flightTime = Math.sqrt(release[1] / 60);
    const speed = Math.min(FASTEST, (range / flightTime) * this.vigour * between(random, 0.88, 1.12));
    // A few dice close in on each other, so that they knock.
    const inward = count <= 3 ? (-aside / flightTime) * between(random, 0.5, 1.6) : 0;
    const velocity = addScaled(scale(heading, speed), across, inward + jitter(0.06 * speed));

    const axis = addScaled(
      addScaled(scale(across, between(random, 0.35, 0.95)), UP, jitter(0.8)),
      heading,
      jitter(0.5),
    );
    const rate = (SPIN * spin * between(random, 0.85, 1.2)) / Math.sqrt(radius * dot(axis, axis));
    const pose = { position: snapped(position), rotation: anyRotation(random) };
    return { body: players[die], pose, velocity: snapped(velocity), spin: snapped(scale(axis, rate)), start: 0 };
  }
}
