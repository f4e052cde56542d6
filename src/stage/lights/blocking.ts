import type { Shot } from '../../camera/shot.ts';
import { castsShadow, type Light } from '../../core/film.ts';
import { toLocal } from '../../core/pose.ts';
import { LIGHT_HOUSING } from '../../core/shader-constants.ts';
import { distance, lerp } from '../../core/vector.ts';
import { LIGHT_CLEARANCE_HEIGHT } from '../props/keep-out.ts';
import type { Piece } from '../props/piece.ts';

/** Whether a tall prop stands between a light and the resting dice, as it may once the rig has backed away. */
export function castsShadowOnDice({ prop: { bounds, pose } }: Piece, { paths }: Shot, lights: Light[]): boolean {
  if (bounds.max[1] < LIGHT_CLEARANCE_HEIGHT) return false;
  return lights.filter(castsShadow).some(({ position }) =>
    paths.some(({ centres }) => {
      const rest = centres[centres.length - 1];
      const whole = distance(rest, position);
      return Array.from({ length: Math.max(0, whole - LIGHT_HOUSING) }, (_, far) =>
        lerp(rest, position, far / whole),
      ).some((point) =>
        toLocal(pose, point).every((along, axis) => along > bounds.min[axis] && along < bounds.max[axis]),
      );
    }),
  );
}
