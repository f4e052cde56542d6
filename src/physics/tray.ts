import type { Collider } from '../core/collider.ts';
import type { Surface } from '../core/film.ts';
import { NO_ROTATION, type Quat, rotate } from '../core/pose.ts';
import { add, clamp, type Vec2, type Vec3 } from '../core/vector.ts';
import { aboutVertical } from '../dice/circle.ts';

/** Centred on the origin, with its floor at y = 0. Lengths are centimetres. */
export interface Tray {
  /** Half its inner width (x) and depth (z). */
  half: Vec2;
  cornerRadius: number;
  /** How high the walls are drawn. Their colliders reach up to the lid. */
  rimHeight: number;
}

const LONG_SIDE = 24;
export const LID_HEIGHT = 20;
/** The thickness of the walls as they are drawn. */
export const WALL_THICKNESS = 1;
/** Half the thickness of the colliders: far more than a die travels in a step, so that none tunnels through. */
const HALF_THICKNESS = 5;
const CORNER_FACETS = 3;

/** Dice may cover this fraction of the floor with their bounding circles. */
const MAX_COVERAGE = 0.3;
const MIN_DICE_SCALE = 0.4;

/** `ratio` is the short side over the long one. */
export function trayOf(ratio: number, isLandscape: boolean): Tray {
  const long = LONG_SIDE / 2;
  const short = long * clamp(ratio, 0.4, 0.75);
  return { half: isLandscape ? [long, short] : [short, long], cornerRadius: 1.2, rimHeight: 6 };
}

/** The factor by which dice with these bounding radii must shrink to fit; undefined if they cannot. */
export function scaleToFit({ half }: Tray, radii: number[]): number | undefined {
  const covered = radii.reduce((sum, radius) => sum + Math.PI * radius * radius, 0);
  const scale = Math.min(1, Math.sqrt((MAX_COVERAGE * 4 * half[0] * half[1]) / covered));
  return scale < MIN_DICE_SCALE ? undefined : scale;
}

export const isInside = ({ half }: Tray, [x, y, z]: Vec3): boolean =>
  Math.abs(x) < half[0] && Math.abs(z) < half[1] && y > 0 && y < LID_HEIGHT;

/** The closed box: the walls, the lid, and facets for the corners, whose tops would be ledges if they were lower. */
export function trayColliders({ half, cornerRadius }: Tray, surface: Surface): Collider[] {
  const box = (size: Vec3, position: Vec3, rotation: Quat = NO_ROTATION): Collider => ({
    shape: { type: 'box', half: size },
    pose: { position, rotation },
    surface,
  });
  const facets = 4 * (CORNER_FACETS + 1);
  const walls = Array.from({ length: facets }, (_, i) => {
    const rotation = aboutVertical(i / facets);
    const [x, , z] = rotate(rotation, [1, 0, 0]);
    const signOf = (part: number): number => (Math.abs(part) < 1e-6 ? 0 : Math.sign(part));
    const arcCentre: Vec3 = [signOf(x) * (half[0] - cornerRadius), 0, signOf(z) * (half[1] - cornerRadius)];
    const out = cornerRadius + HALF_THICKNESS;
    const length = i % (CORNER_FACETS + 1) === 0 ? LONG_SIDE : cornerRadius;
    return box([HALF_THICKNESS, LID_HEIGHT, length], add(arcCentre, [x * out, LID_HEIGHT / 2, z * out]), rotation);
  });
  return [...walls, box([LONG_SIDE, HALF_THICKNESS, LONG_SIDE], [0, LID_HEIGHT + HALF_THICKNESS, 0])];
}
