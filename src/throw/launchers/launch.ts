import { CLOSE_UP } from '../../camera/framing.ts';
import { compose, normalized, type Pose, type Quat } from '../../core/pose.ts';
import { between, type Random } from '../../core/random.ts';
import { addScaled, clamp, cross, distance, dot, length, mix, scale, UP, type Vec3 } from '../../core/vector.ts';
import { onCircle } from '../../dice/circle.ts';
import { GRAVITY } from '../../physics/engine.ts';
import { POSE_RATE } from '../../physics/motion.ts';
import type { Launch } from '../../physics/simulated-die.ts';
import type { ThrowConstraints } from '../constraints.ts';

/** Radians a second for a die of radius 1 cm. Less, and it barely turns over before it stops. */
const SPIN = 88;
/** Many dice also turn each other over, and need less. */
const CROWD_SPIN = 74;

/** Rounds to 1/256. Cameras use Math.tan, whose last bit may differ between engines, and one bit changes a throw. */
export function snapped([x, y, z]: Vec3): Vec3 {
  const snap = (value: number): number => Math.round(value * 256) / 256;
  return [snap(x), snap(y), snap(z)];
}

/** Uniform over all rotations, by rejection from the unit ball. */
function anyRotation(random: Random): Quat {
  for (;;) {
    const [x, y, z, w] = [0, 1, 2, 3].map(() => between(random, -1, 1));
    const square = x * x + y * y + z * z + w * w;
    if (square <= 1 && square > 0.01) return normalized([x, y, z, w]);
  }
}

/** Offsets from the middle of a handful: at random in a flat disc, with room between the dice. It has up to two layers, and is longer along `stretch`. */
export function handful(radii: number[], random: Random, stretch: Vec3 = [0, 0, 0]): Vec3[] {
  const radius = Math.max(...radii);
  const height = (radii.length === 1 ? 0.5 : radii.length <= CLOSE_UP ? 1.6 : 2.8) * radius;
  // A crowd that came down any closer would pile up.
  let reach =
    mix(0.9, 1.45, Math.min(1, radii.length / 60)) *
    radius *
    Math.sqrt((radii.length - 1) / (1 + dot(stretch, stretch)));
  const offsets: Vec3[] = [];
  while (offsets.length < radii.length) {
    const [x, z] = onCircle(random());
    const far = reach * Math.sqrt(random());
    const inDisc: Vec3 = [x * far, height * random(), z * far];
    const place = addScaled(inDisc, stretch, dot(inDisc, stretch));
    const own = radii[offsets.length];
    if (offsets.every((other, i) => distance(place, other) > 1.04 * (own + radii[i]))) offsets.push(place);
    else reach *= 1 + 0.02 / radii.length;
  }
  return offsets;
}

/** Releases a die in a random orientation, spinning mostly about the axis on which it would roll. */
export function launchOf(
  { random, heading, bodies, spin }: ThrowConstraints,
  die: number,
  position: Vec3,
  velocity: Vec3,
  usualSpin = mix(SPIN, CROWD_SPIN, clamp((bodies.length - 2) / 3, 0, 1)),
): Launch {
  const body = bodies[die];
  const forward = scale(cross(UP, heading), between(random, 0.35, 0.95));
  const axis = addScaled(addScaled(forward, UP, between(random, -0.8, 0.8)), heading, between(random, -0.5, 0.5));
  const rate = (usualSpin * spin * between(random, 0.85, 1.2)) / Math.sqrt(body.radius * dot(axis, axis));
  const pose = { position: snapped(position), rotation: anyRotation(random) };
  return { body, pose, velocity: snapped(velocity), spin: snapped(scale(axis, rate)) };
}

/** Where a launched die was some samples earlier, in free flight. */
export function earlier({ pose, velocity, spin }: Launch, samples: number, gravity = GRAVITY): Pose {
  const seconds = samples / POSE_RATE;
  const rate = length(spin);
  const [cos, sin] = onCircle((-rate * seconds) / (4 * Math.PI));
  const position = addScaled(addScaled(pose.position, velocity, -seconds), UP, (-gravity * seconds * seconds) / 2);
  return { position, rotation: compose([...scale(spin, rate > 0 ? sin / rate : 0), cos], pose.rotation) };
}
