import { boundsOf, Viewfinder } from '../camera/viewfinder.ts';
import { touches } from '../core/rect.ts';
import { add, addScaled, scale, smoothstep, type Vec3 } from '../core/vector.ts';
import { distanceTo } from '../physics/clearance.ts';
import type { ThrownRoll } from './thrown-roll.ts';

/** Centimetres by which the dice may be lifted, tried in turn. */
const LIFTS = [0, 3, 8, 14, 25];
/** The fraction of the exit that lifting takes. */
const LIFTING = 0.35;
/** Fractions of the exit at which the dice are checked against the props. */
const CHECKS = Array.from({ length: 40 }, (_, i) => (i + 1) / 40);

/**
 * Returns the dice's offset at each fraction of their exit. All move together, and so never touch: they slide out at the
 * side, or are lifted out when a rim or a prop is in the way.
 */
export function exitOf({ constraints, choice, ends: all }: ThrownRoll): (progress: number) => Vec3 {
  const ends = all.filter(({ body }) => !body.isReplaced);
  const { arena, zone, framing } = constraints;
  const finder = new Viewfinder(choice.camera, framing.frame);
  const routes = LIFTS.filter((lift) => !arena.tray || lift > arena.tray.rimHeight).flatMap((lift) =>
    [1, -1].map((side) => {
      const direction = scale(zone.right, side);
      const isSeenAt = (reach: number): boolean =>
        ends.some(({ body, pose }) => finder.sees(addScaled(pose.position, direction, reach), 3 * body.radius));
      let reach = 1;
      while (reach < 2000 && isSeenAt(reach)) reach *= 1.1;
      const lifting = lift > 0 ? LIFTING : 0;
      return (progress: number): Vec3 => {
        const going = Math.max(0, (progress - lifting) / (1 - lifting));
        return add(scale(direction, reach * going ** 1.5), [0, lift * smoothstep(0, LIFTING, progress), 0]);
      };
    }),
  );
  const isClear = (route: (progress: number) => Vec3): boolean =>
    ends.every(({ body, pose }) =>
      arena.obstacles.every((prop) => {
        const least = Math.min(body.radius, distanceTo(prop, pose.position)) - 0.01;
        return CHECKS.every((progress) => distanceTo(prop, add(pose.position, route(progress))) > least);
      }),
    );
  const avoidsText = (route: (progress: number) => Vec3): boolean =>
    ends.every(({ body, pose }) =>
      CHECKS.every((progress) => {
        const box = boundsOf([finder.discOf(add(pose.position, route(progress)), body.radius)]);
        return !framing.reserved.some((text) => touches(text, box));
      }),
    );
  const clear = routes.filter(isClear);
  return clear.find(avoidsText) ?? clear[0] ?? routes[routes.length - 1];
}
