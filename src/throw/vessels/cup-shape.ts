import type { Collider } from '../../core/collider.ts';
import { leastBy } from '../../core/least.ts';
import { levelDistance } from '../../core/places.ts';
import { compose, rotate, unturnedAt } from '../../core/pose.ts';
import type { Random } from '../../core/random.ts';
import type { Vec3 } from '../../core/vector.ts';
import { aboutVertical, onCircle, turnedAbout } from '../../dice/circle.ts';
import type { Body } from '../../physics/body.ts';
import type { HolderModel } from '../launchers/holder.ts';
import { scaleOf } from './site.ts';

/** A cup that stands on its origin. Lengths are centimetres. */
export interface Cup {
  /** 1 for dice of the usual size. */
  scale: number;
  /** Inside, at the foot. */
  radius: number;
  height: number;
  /** Outside, at the rim. */
  girth: number;
}

/** At scale 1: the thickness of its floor and its wall, and how far the wall leans out for each centimetre up. */
const SECTION = { FLOOR: 0.5, WALL: 0.32, FLARE: 0.06 };
/** How far the rolled rim stands outside the lining. */
const RIM = 0.47;
const STAVES = 12;
/** Staves are thicker than the wall, so that no die is pressed through. They and the floor stand this far inside the lining. */
const STAVE = { thickness: 0.7, inset: 0.08 };

/** A cup in which the largest of these handfuls has room to rattle. */
export function cupFor(handfuls: Body[][]): Cup {
  const scale = scaleOf(handfuls.flat());
  const volume = Math.max(
    ...handfuls.map((dice) => dice.reduce((sum, { radius }) => sum + radius * radius * radius, 0)),
  );
  let radius = 2.3 * scale;
  while (radius * radius * radius < 2.3 * volume) radius += 0.125 * scale;
  const height = 2.1 * radius + 0.9 * scale;
  return { scale, radius, height, girth: radius + SECTION.FLARE * height + RIM * scale };
}

export function cupModel({ scale, radius, height, girth }: Cup): HolderModel {
  const [reach, top] = [girth / scale, height / scale + 0.01];
  const bounds = { min: [-reach, -0.01, -reach], max: [reach, top, reach] } as const;
  const ring = (out: number, y: number): Vec3[] =>
    Array.from({ length: STAVES }, (_, i) =>
      rotate(aboutVertical(i / STAVES), [0, y, out / onCircle(0.5 / STAVES)[0]]),
    );
  const hull = [...ring(radius / scale + RIM + 0.02, -0.01), ...ring(reach + 0.02, top)];
  return { type: 'cup', scale, bounds, hull, sizes: [radius / scale, height / scale], defines: SECTION };
}

export function cupColliders({ scale, radius, height }: Cup): Collider[] {
  const [cos, sin] = onCircle(0.5 / STAVES);
  const thickness = STAVE.thickness * scale;
  // The corners between staves are as far out as a die can go.
  const middle = (radius + (SECTION.FLARE * height) / 2 - STAVE.inset * scale) * cos + thickness / 2;
  const lean = turnedAbout([1, 0, 0], SECTION.FLARE / (2 * Math.PI));
  const staves = Array.from({ length: STAVES }, (_, i): Collider => {
    const turn = aboutVertical(i / STAVES);
    return {
      shape: { type: 'box', half: [(middle + thickness) * (sin / cos), height / 2, thickness / 2] },
      pose: { position: rotate(turn, [0, height / 2, middle]), rotation: compose(turn, lean) },
      surface: 'cup',
    };
  });
  const floor = (SECTION.FLOOR + STAVE.inset) * scale;
  const half: Vec3 = [radius, floor, radius];
  return [...staves, { shape: { type: 'box', half }, pose: unturnedAt([0, 0, 0]), surface: 'cup' }];
}

/** Places in the cup from which dice can settle: each is dropped, as a ball, where it comes lowest, and then farthest back, where it is seen. */
export function placesIn({ scale, radius }: Cup, radii: number[], random: Random): Vec3[] {
  const places: Vec3[] = [];
  for (const own of radii) {
    const tries = Array.from({ length: 24 }, (): Vec3 => {
      const [x, z] = onCircle(random()).map((part) => part * (0.96 * radius - own));
      const level: Vec3 = random() < 0.85 ? [x, 0, z] : [0.3 * x, 0, 0.3 * z];
      const tops = places.map((other, i) => {
        const [reach, apart] = [own + radii[i], levelDistance(other, level)];
        return apart < reach ? other[1] + Math.sqrt(reach * reach - apart * apart) : 0;
      });
      return [level[0], Math.max((SECTION.FLOOR + STAVE.inset) * scale + own, ...tops), level[2]];
    });
    places.push(leastBy(tries, ([, y, z]) => y + 0.05 * z));
  }
  return places;
}
