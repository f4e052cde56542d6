import { isPlaced } from '../../camera/framing.ts';
import { between } from '../../core/random.ts';
import { add, addScaled, clamp, cross, dot, lerp, scale, subtract, UP, type Vec3 } from '../../core/vector.ts';
import { type Flight, flightOf } from '../../physics/motion.ts';
import { simulate } from '../../physics/simulate.ts';
import type { Launch } from '../../physics/simulated-die.ts';
import type { Take } from '../../physics/simulated-toss.ts';
import { type Huddle, huddleRadius } from '../../physics/steering.ts';
import { LID_HEIGHT, type Tray } from '../../physics/tray.ts';
import type { ThrowConstraints } from '../constraints.ts';
import { earlier, launchOf } from './launch.ts';
import type { Launcher, TakeSource, ThrowRequest } from './launcher.ts';

/** The long lob gives the turns, and more spin would kick dice above the rim. */
const SPIN = 45;
/** Seconds for which dice keep the speed that they are let go with, in effect. */
const LOB_TIME = 0.2;
/** Centimetres between the wall that they cross and the dice of a close shot. */
const FROM_WALL = 4.5;

/** Dice cross a tray's wall squarely. */
const alongNearestAxis = ([x, , z]: Vec3): Vec3 =>
  Math.abs(x) > Math.abs(z) ? [Math.sign(x), 0, 0] : [0, 0, Math.sign(z)];

/** Lobs dice over the rim of a tray. */
export const trayLauncher = (tray: Tray): Launcher => ({
  budget: 36,
  start: (constraints, request) =>
    new TrayTakes({ ...constraints, heading: alongNearestAxis(constraints.heading) }, request, tray),
});

/**
 * The simulation starts once the dice are inside the tray's closed box. The arc that brings them there from outside the
 * picture is free flight, worked backward.
 */
class TrayTakes implements TakeSource {
  constructor(
    private readonly constraints: ThrowConstraints,
    private readonly request: ThrowRequest,
    private readonly tray: Tray,
  ) {}

  async simulate(count: number): Promise<Take[]> {
    const { engine, arena, pause } = this.constraints;
    const { dice, resting } = this.request;
    const huddles = this.huddles([...dice, ...resting.keys()]);
    const tosses = Array.from({ length: count }, () => ({ launches: this.launches(dice), resting, huddles }));
    return (await simulate(engine, arena, tosses, pause)).map((take, i) => {
      const { launches } = tosses[i];
      const { samples } = this.arcOf([...launches.values()]);
      const withArc = ({ die, poses }: Flight): Flight => {
        const arc = Array.from({ length: samples }, (_, k) => earlier(launches.get(die) as Launch, samples - k));
        return flightOf(die, -samples, [...arc, ...poses]);
      };
      return { ...take, flights: take.flights.map(withArc) };
    });
  }

  /** Half the tray's inner width along one of its axes. */
  private reach([x, , z]: Vec3): number {
    return Math.abs(x) * this.tray.half[0] + Math.abs(z) * this.tray.half[1];
  }

  /** Dice that come over the rim here are seen level with where they will rest, and so not behind text above that. */
  private get entry(): Vec3 {
    const { framing, camera, zone } = this.constraints;
    if (framing.result || framing.reserved.length === 0) return zone.centre;
    return lerp(zone.centre, camera.position, Math.min(1, (2 * this.tray.rimHeight) / camera.position[1]));
  }

  /** The dice gather where the camera will see them, unless they are so many that they fill the tray. */
  private huddles(dice: number[]): Huddle[] {
    const { bodies, framing, heading, zone, from } = this.constraints;
    const radius = huddleRadius(dice.map((die) => bodies[die]));
    if (radius > Math.min(...this.tray.half)) return [];
    // A close shot would miss most of a roll across the tray, and has the wall behind the dice to show what they lie in.
    const isClose = !framing.result && !isPlaced(framing) && from !== 'drop';
    const back = isClose ? Math.max(0, this.reach(heading) - radius - FROM_WALL) : 0;
    const [x, , z] = addScaled(zone.centre, heading, -back);
    const [across, along] = this.tray.half.map((half) => half - radius);
    return [{ dice, goal: [clamp(x, -across, across), 0, clamp(z, -along, along)] }];
  }

  /** How far back the dice must be followed until all are out of sight, unless one would meet the desk first. */
  private arcOf(launches: Launch[]): { samples: number; isUnseen: boolean } {
    for (let samples = 0; ; samples += 2) {
      const dice = launches.map((launch) => ({
        centre: earlier(launch, samples).position,
        radius: launch.body.radius,
      }));
      const isUnseen = !dice.some(({ centre, radius }) =>
        this.request.views.some((view) => view.maySeeEnter(centre, radius)),
      );
      if (isUnseen || dice.some(({ centre, radius }) => centre[1] < radius + 2.5)) return { samples, isUnseen };
    }
  }

  /** Tries ever higher and longer lobs, until the dice start out of sight. */
  private launches(dice: number[]): Map<number, Launch> {
    const { random, heading, from, zone, arena } = this.constraints;
    const places = this.startPlaces(dice);
    const across = cross(UP, heading);
    const aim = dot(subtract(zone.centre, this.entry), across) / LOB_TIME;
    const sideways = scale(across, aim + between(random, -1, 1) * (dice.length > 6 ? 4 : 16));
    const forward = between(random, 0.85, 1.15) * (from === 'drop' ? 22 : 24 + 42 * arena.friction);
    const falling = from === 'drop' ? 150 : 60;
    const still = dice.map((die, i) => launchOf(this.constraints, die, places[i], [0, 0, 0], SPIN));
    for (let more = 0; ; more++) {
      const velocity = add(addScaled(sideways, heading, forward + 4 * more), [0, -falling - 7 * more, 0]);
      const launches = still.map((launch) => ({ ...launch, velocity }));
      if (more === 16 || this.arcOf(launches).isUnseen) return new Map(dice.map((die, i) => [die, launches[i]]));
    }
  }

  /** Places for the dice just inside the wall that they cross, and above its rim. */
  private startPlaces(dice: number[]): Vec3[] {
    const { random, heading, bodies, from } = this.constraints;
    const across = cross(UP, heading);
    const depth = this.reach(heading);
    const radius = Math.max(...dice.map((die) => bodies[die].radius));
    const gap = 2.3 * radius;
    const placesIn = (room: number): number => Math.max(1, Math.floor(room / gap));
    const width = 2 * this.reach(across) - 2.4;
    const lowest = this.tray.rimHeight + 1.3 * radius;
    // Spare slots, filled at random, keep the dice from flying in ranks.
    const slots = Math.floor(dice.length * (dice.length > 40 ? 1.25 : 1.5));
    const columns = Math.min(placesIn(width), Math.ceil(1.3 * Math.sqrt(slots)), slots);
    const rows = Math.min(placesIn(depth * (from === 'drop' ? 1.6 : 1)), Math.ceil(slots / columns));
    const spare = Math.max(0, width - columns * gap) / 2;
    const shift = clamp(dot(this.entry, across) + Math.min(spare, 2 * gap) * between(random, -0.5, 0.5), -spare, spare);
    const first = from === 'drop' ? -(rows * gap) / 2 - 1 : 0.4 - depth;
    const shuffled = Array.from({ length: slots }, (_, place) => ({ place, key: random() })).sort(
      (a, b) => a.key - b.key,
    );
    return shuffled.slice(0, dice.length).map(({ place }) => {
      const jitter = (): number => between(random, -0.14, 0.14) * radius;
      const [column, row] = [place % columns, Math.floor(place / columns) % rows];
      const height = lowest + Math.floor(place / columns / rows) * gap + jitter();
      const aside = scale(across, (column - (columns - 1) / 2) * gap + shift + jitter());
      const along = Math.max(first, 0.4 - depth) + (row + 0.5) * gap + jitter();
      return add(addScaled(aside, heading, along), [0, clamp(height, 0, LID_HEIGHT - radius), 0]);
    });
  }
}
