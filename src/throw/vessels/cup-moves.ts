import { compose, type Pose, rotate } from '../../core/pose.ts';
import { clamp, mix, smoothstep, subtract } from '../../core/vector.ts';
import { aboutVertical, onCircle, turnedAbout } from '../../dice/circle.ts';
import type { Cup } from './cup-shape.ts';

/** How a cup is held, in the frame of its site: dice are poured toward +z, and rest about the origin. Angles are degrees. */
export interface CupStance {
  x: number;
  z: number;
  /** From the desk to its lowest point. */
  lift: number;
  /** Toward the dice, to the side, and about its own axis. */
  tilt: number;
  roll: number;
  twist: number;
}

/** Seconds before the shake, in which the cup rocks back and is lifted, and after it, in which it is drawn back. */
export const PICK_UP = 0.25;
export const WIND_UP = 0.17;
/** Seconds from the start of the pour until the cup is clear of the dice, at scale 1. */
export const POUR = 0.33;

export function poseOf({ height, girth, radius }: Cup, { x, z, lift, tilt, roll, twist }: CupStance): Pose {
  const leaning = compose(turnedAbout([1, 0, 0], tilt / 360), turnedAbout([0, 0, 1], roll / 360));
  const axis = rotate(leaning, [0, 1, 0]);
  const side = Math.sqrt(axis[0] * axis[0] + axis[2] * axis[2]);
  // It is held by its middle, which is this far above its foot or its rim.
  const foot = (axis[1] * height) / 2 + side * mix(radius, girth, 0.6);
  const rim = (-axis[1] * height) / 2 + side * girth;
  const position = subtract([x, lift + Math.max(foot, rim), z], rotate(leaning, [0, height / 2, 0]));
  return { position, rotation: compose(leaning, aboutVertical(twist / 360)) };
}

export const standing = (x: number, z: number, twist = 0): CupStance => ({ x, z, lift: 0, tilt: 0, roll: 0, twist });

export function blendStances(a: CupStance, b: CupStance, t: number): CupStance {
  const part = (key: keyof CupStance): number => mix(a[key], b[key], t);
  return {
    x: part('x'),
    z: part('z'),
    lift: part('lift'),
    tilt: part('tilt'),
    roll: part('roll'),
    twist: part('twist'),
  };
}

/** The value of a channel that starts at `first`, and eases through these [time, value] keys. */
function keyed(time: number, first: number, ...keys: [number, number][]): number {
  let [from, value] = [0, first];
  for (const [to, next] of keys) {
    value = mix(value, next, smoothstep(from, to, time));
    from = to;
  }
  return value;
}

/** Cycles a second. Neither fits a whole number of drawings, so that no two drawings of a shake are alike. */
const RATTLE = { up: 5.3, aside: 3.7 };

/** The cup's moves up to the end of its pour. */
export class CupMoves {
  readonly home: CupStance;
  private readonly wound: CupStance;

  /** `lip` is how far behind the origin the dice come out, and `shake` is in seconds. */
  constructor(
    private readonly cup: Cup,
    readonly lip: number,
    private readonly shake: number,
  ) {
    const z = -lip - 1.25 * cup.height;
    this.home = standing(0, z + 0.3 * cup.height);
    this.wound = { x: 0, z, lift: 3.2 * cup.scale, tilt: -14, roll: 0, twist: 0 };
  }

  /** Seconds. A larger cup is swung more slowly, as dice fall through it more slowly. */
  get pourTime(): number {
    return POUR * Math.sqrt(this.cup.height / 6.5);
  }

  /** At a second of the lead-in. */
  shaken(time: number): CupStance {
    const { scale } = this.cup;
    const end = PICK_UP + this.shake;
    const reach = smoothstep(0.18, 0.36, time) * (1 - smoothstep(end - 0.08, end + 0.08, time));
    const [rise, up] = onCircle(RATTLE.up * time);
    const [sway, aside] = onCircle(RATTLE.aside * time);
    const held: CupStance = {
      x: 1.05 * Math.sqrt(scale) * reach * aside,
      z: this.home.z + keyed(time, 0, [0.11, -0.4], [0.3, 0]) + 0.45 * reach * up,
      lift: keyed(time, 0, [0.09, 0], [0.3, 1.4 + 0.8 * scale]) + 1.3 * reach * up,
      tilt: keyed(time, 0, [0.11, -7], [0.32, 15]) + 5 * reach * rise,
      roll: 11 * reach * sway,
      twist: 9 * reach * aside,
    };
    return blendStances(held, this.wound, smoothstep(end - 0.04, end + WIND_UP, time));
  }

  /** At a fraction of the pour. The cup swings over and stops, so that the dice run on, and is snatched away from them. */
  poured(t: number, twist: number): CupStance {
    const { scale, height } = this.cup;
    const { z, lift, tilt } = this.wound;
    return {
      x: 0,
      z: keyed(t, z, [0.52, -this.lip - 0.3 * height], [1, -this.lip - 0.9 * height]),
      lift: keyed(t, lift, [0.45, 2.1 * scale], [1, 3.4 * scale]),
      tilt: keyed(t, tilt, [0.4, 100], [1, 130]),
      roll: 0,
      twist: twist * smoothstep(0.15, 1, t),
    };
  }
}

/** The fraction of a setting down at which the cup meets the desk. It then rocks on its foot. */
export const TOUCHDOWN = 0.6;

export function setDown(from: CupStance, to: CupStance, t: number): CupStance {
  const falling = clamp(t / TOUCHDOWN, 0, 1);
  const rocking = clamp((t - TOUCHDOWN) / (1 - TOUCHDOWN), 0, 1);
  const [cos, sin] = onCircle(1.25 * rocking).map((part) => 5 * part * (1 - rocking) * smoothstep(0.5, 1, falling));
  const righted = blendStances(from, to, smoothstep(0, 0.85, falling));
  return { ...righted, lift: from.lift * (1 - falling ** 4), tilt: righted.tilt - cos, roll: sin };
}
