import type { Camera } from '../../core/camera.ts';
import type { Impact } from '../../core/film.ts';
import { compose, type Pose, type Quat } from '../../core/pose.ts';
import { add, lerp, smoothstep, subtract, type Vec3 } from '../../core/vector.ts';
import { type Body, coreInWorld } from '../../physics/body.ts';
import { centreAt, lastSample, poseAt } from '../../physics/motion.ts';
import type { ActionDrawing } from './action.ts';
import { meanOf } from './camera.ts';
import type { Framing } from './framing.ts';
import type { Verdict } from './judge.ts';
import { movedCamera, withFocusOn } from './moves.ts';
import type { DiePath } from './shot.ts';
import { type Schedule, shareOf, slowed, unslowed } from './timing.ts';

/** Samples of a die's way before it enters the picture, during which it may already be on the set. */
const APPROACH = 8;

/** Between two samples a bounce's corner is cut, which can dip a fast rim half a millimetre into the desk. */
function aboveDesk(body: Body, pose: Pose): Pose {
  const sunk = body.edgeRadius - Math.min(...coreInWorld(body, pose).map(([, height]) => height));
  return sunk > 1e-4 ? { ...pose, position: add(pose.position, [0, sunk, 0]) } : pose;
}

/** Puts a chosen throw on the clip's clock. */
export class Timeline {
  constructor(
    private readonly framing: Framing,
    private readonly bodies: Body[],
    private readonly verdict: Verdict,
    private readonly schedule: Schedule,
  ) {}

  /** `symmetries` turn each die so that it shows its result; `ends` are their places once dropped dice are pushed aside. */
  drawings(symmetries: Quat[], ends: Vec3[]): ActionDrawing[] {
    const { times, throws, slide } = this.schedule;
    return times.map((time, drawing) => {
      const pushed = slide ? smoothstep(0, 1, shareOf(slide, time)) : 0;
      const poses: (Pose | null)[] = symmetries.map(() => null);
      for (const [round, { flights }] of this.verdict.throws.entries()) {
        const next = times[drawing + 1] ?? time;
        for (const flight of flights) {
          // A die joins the set one drawing ahead of its entry, so its first pose is always outside the picture.
          if (next <= throws[round].from || this.sampleAt(round, next) <= this.verdict.entries[flight.die] - 1)
            continue;
          const { position, rotation } = aboveDesk(this.bodies[flight.die], poseAt(flight, this.sampleAt(round, time)));
          const place = pushed === 1 ? ends[flight.die] : lerp(position, ends[flight.die], pushed);
          poses[flight.die] = { position: place, rotation: compose(rotation, symmetries[flight.die]) };
        }
      }
      return { time, camera: this.cameraAt(time), poses };
    });
  }

  paths(ends: Vec3[]): DiePath[] {
    const { throws, entries } = this.verdict;
    return throws
      .flatMap(({ flights }) => flights)
      .sort((a, b) => a.die - b.die)
      .map(({ die, start, poses }) => {
        const flown = poses.slice(Math.max(0, entries[die] - start - APPROACH)).map(({ position }) => position);
        const landed = flown[flown.length - 1];
        const pushed =
          landed === ends[die] ? [] : Array.from({ length: 12 }, (_, i) => lerp(landed, ends[die], (i + 1) / 12));
        return { radius: this.bodies[die].radius, centres: [...flown, ...pushed] };
      });
  }

  impacts(): Impact[] {
    const { throws, openings, entries } = this.verdict;
    return throws
      .flatMap((motion, round) => {
        const { from, to } = this.schedule.throws[round];
        const flights = new Map(motion.flights.map((flight) => [flight.die, flight]));
        const span = lastSample(motion) - openings[round];
        return motion.knocks.flatMap(({ sample, die, against, speed }) => {
          const flight = flights.get(die);
          const real = (sample - openings[round]) / span;
          if (!flight || sample < entries[die] || real > 1) return [];
          return { time: from + (to - from) * unslowed(real), die, against, speed, position: centreAt(flight, sample) };
        });
      })
      .sort((a, b) => a.time - b.time);
  }

  private sampleAt(round: number, time: number): number {
    const opening = this.verdict.openings[round];
    const share = slowed(shareOf(this.schedule.throws[round], time));
    return opening + (lastSample(this.verdict.throws[round]) - opening) * share;
  }

  /** How far the first throw's dice are from where they will rest, averaged over a while to smooth out their hops. */
  private leadAt(share: number): Vec3 {
    const { from, to } = this.schedule.throws[0];
    const { flights } = this.verdict.throws[0];
    const middleAt = (at: number): Vec3 =>
      meanOf(flights.map((flight) => centreAt(flight, this.sampleAt(0, from + (to - from) * at))));
    const window = Math.min(0.12, 1 - share);
    return subtract(meanOf([-1, -0.5, 0, 0.5, 1].map((step) => middleAt(share + step * window))), middleAt(1));
  }

  private cameraAt(time: number): Camera {
    const { camera, pivot } = this.verdict;
    const share = Math.max(0, shareOf(this.schedule.throws[0], time));
    if (share === 1 || this.framing.wishes.move === 'locked') return camera;
    const lead = this.leadAt(share);
    return withFocusOn(this.framing, movedCamera(this.framing, camera, pivot, share, lead), camera, pivot, lead);
  }
}
