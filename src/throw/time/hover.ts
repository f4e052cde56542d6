import { boundsOf, Viewfinder } from '../../camera/viewfinder.ts';
import { type Camera, cameraAxes } from '../../core/camera.ts';
import { centroid } from '../../core/places.ts';
import { aboutAxis, compose, invert, type Pose } from '../../core/pose.ts';
import {
  addScaled,
  clamp,
  degrees,
  distance,
  dot,
  length,
  lerp,
  mix,
  radians,
  scale,
  smoothstep,
  UP,
  type Vec3,
} from '../../core/vector.ts';
import { centreAt, type Flight, poseAt } from '../../physics/motion.ts';
import type { ThrownRoll } from '../thrown-roll.ts';

/** Radians a second: a turn in four seconds, so that each face can be read. */
const TURNING = Math.PI / 2;
/** Seconds before the release in which the dice take their places, and the lens zooms out. */
const WIND_UP = 0.6;
/** Up to this many dice hang side by side. */
const MOST_IN_A_ROW = 3;
/** The fraction of the space for dice that they fill in their close-up, and its longest zoom. */
const FILL = 0.85;
const MOST_ZOOM = 3;

interface Ball {
  flight: Flight;
  centre: Vec3;
  radius: number;
}

function axisOf(flight: Flight, sample: number): Vec3 {
  const [x, y, z, w] = compose(poseAt(flight, sample + 1).rotation, invert(poseAt(flight, sample).rotation));
  const sine = length([x, y, z]);
  return sine > 1e-6 ? scale([x, y, z], Math.sign(w) / sine) : UP;
}

/** The same balls, moved apart along `right` until none is behind another. */
function inARow(balls: Ball[], right: Vec3): Ball[] {
  const sorted = balls.toSorted((a, b) => dot(a.centre, right) - dot(b.centre, right));
  let edge = -Infinity;
  const shifts = sorted.map(({ centre, radius }) => {
    const shift = Math.max(0, edge + radius - dot(centre, right));
    edge = dot(centre, right) + shift + radius;
    return shift;
  });
  const back = Math.max(...shifts) / 2;
  return sorted.map((ball, at) => ({ ...ball, centre: addScaled(ball.centre, right, shifts[at] - back) }));
}

/** Holds a roll's first dice in the air where its film would open, each turning slowly if it has the room to. */
export class Hover {
  private readonly balls: Ball[];
  private readonly axes: Map<number, Vec3>;

  /** With `isClose`, the lens zooms in on the dice. */
  constructor(
    private readonly thrown: ThrownRoll,
    private readonly isClose: boolean,
  ) {
    const { throws, inPoints, entries, camera } = thrown.choice;
    const { bodies, arena } = thrown.constraints;
    const [sample] = inPoints;
    const all = throws[0].flights.map((flight) => ({
      flight,
      centre: centreAt(flight, sample),
      radius: bodies[flight.die].radius,
    }));
    const isFree = (one: Ball): boolean =>
      one.centre[1] > one.radius &&
      all.every((other) => other === one || distance(one.centre, other.centre) > one.radius + other.radius);
    this.axes = new Map(all.filter(isFree).map(({ flight }) => [flight.die, axisOf(flight, sample)]));
    const seen = all.filter(({ flight }) => entries[flight.die] <= sample);
    const spreads = isClose && all.length <= MOST_IN_A_ROW && !arena.tray && arena.obstacles.length === 0;
    this.balls = spreads ? inARow(seen, cameraAxes(camera).right) : seen;
  }

  /** A die's pose, given the one in which it is let go and the seconds until then. */
  poseOf(die: number, { position, rotation }: Pose, wait: number): Pose {
    const axis = this.axes.get(die);
    const place = this.balls.find(({ flight }) => flight.die === die)?.centre ?? position;
    return {
      position: lerp(position, place, smoothstep(0, WIND_UP, wait)),
      rotation: axis ? compose(aboutAxis(axis, -TURNING * wait), rotation) : rotation,
    };
  }

  /** The camera, given the one that sees the release. It stays in its place, for which the set is dressed. */
  cameraOf(wide: Camera, wait: number): Camera {
    if (!this.isClose || this.balls.length === 0) return wide;
    const { frame, diceArea: area } = this.thrown.constraints.framing;
    const middle = centroid(this.balls.map(({ centre }) => centre));
    const finder = new Viewfinder({ ...wide, target: middle }, frame);
    const box = boundsOf(this.balls.map(({ centre, radius }) => finder.discOf(centre, radius)));
    const zoom = clamp(FILL * Math.min(area.width / box.width, area.height / box.height), 1, MOST_ZOOM);
    const focus = distance(wide.position, middle);
    const perPixel = focus / (finder.focal * zoom);
    const beside = addScaled(middle, finder.axes.right, (frame.width / 2 - area.x - area.width / 2) * perPixel);
    const target = addScaled(beside, finder.axes.up, (area.y + area.height / 2 - frame.height / 2) * perPixel);
    const closeness = smoothstep(0, WIND_UP, wait);
    return {
      ...wide,
      target: lerp(addScaled(wide.position, cameraAxes(wide).forward, focus), target, closeness),
      fov: 2 * degrees(Math.atan(Math.tan(radians(wide.fov) / 2) / zoom ** closeness)),
      focus: mix(wide.focus, focus, closeness),
      aperture: wide.aperture / zoom ** (closeness / 2),
    };
  }
}
