import { type Composition, expectedComposition } from '../../camera/fit.ts';
import { type Framing, isPlaced, widened } from '../../camera/framing.ts';
import { Viewfinder } from '../../camera/viewfinder.ts';
import type { Collider } from '../../core/collider.ts';
import { InputError } from '../../core/errors.ts';
import { aboutAxis, compose, type Quat, rotate } from '../../core/pose.ts';
import { add, dot, radians, UP, type Vec3 } from '../../core/vector.ts';
import { bearing } from '../../dice/faces.ts';
import type { Body } from '../../physics/body.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { CRAMPED } from '../choice/faults.ts';
import type { ThrowConstraints } from '../constraints.ts';
import type { Arrangement, Table } from './table.ts';

/** Half a wall's length and thickness, in centimetres. */
const LENGTH = 400;
const THICKNESS = 10;
/** The fraction of the frame within the walls. */
const WITHIN = 0.985;
/** Dice thrown together rest loosely, so they get this fraction of the box's width and height to plan for. */
const LOOSE = 0.72;
/** More dice than this would not pass between the walls in one throw. */
const MOST_BETWEEN_WALLS = 12;
/** The factor by which each widening makes the dice look smaller. */
const WIDENING = 1.25;
const WIDENINGS = 6;

/** No table is drawn. The camera is fixed before the throw, and the edges of the picture are walls. */
export function withoutTable(desk: Table, scene: Scene): Table {
  if (scene.throw.rest_at?.some((fraction) => fraction < 0.1 || fraction > 0.9))
    throw new InputError(
      'throw.rest_at leaves the dice no room at the edge. Use fractions from 0.1 to 0.9.',
      'throw.rest_at',
    );
  return { ...desk, arrangements, walls: frameEdges };
}

/** The camera backs off while the dice are cramped. */
function* arrangements(framing: Framing, bodies: Body[]): Iterable<Arrangement> {
  if (isPlaced(framing)) return yield {};
  for (let widening = 0; widening <= WIDENINGS; widening++) {
    yield { composition: compositionOf(framing, bodies, widening), tooSmallIf: widening < WIDENINGS ? CRAMPED : [] };
  }
}

function compositionOf(framing: Framing, bodies: Body[], widening: number): Composition {
  const { box } = widened(framing, bodies.length > 1 ? 1 / LOOSE : 1);
  return expectedComposition(widened({ ...framing, box }, WIDENING ** widening), bodies);
}

/** Invisible walls along the edges of the picture, except the edge over which the dice enter. */
function frameEdges({ camera, framing, heading, arena, bodies }: ThrowConstraints): Collider[] | undefined {
  if (bodies.length > MOST_BETWEEN_WALLS) return undefined;
  const { axes, focal } = new Viewfinder(camera, framing.frame);
  const yaw = aboutAxis(UP, -radians(bearing([1, 0, 0], axes.right)));
  const aim = compose(yaw, aboutAxis([1, 0, 0], Math.asin(axes.forward[1])));
  const edge = (roll: number, half: number): { turn: Quat; outward: Vec3 } => {
    const spread = aboutAxis(UP, -Math.atan((WITHIN * half) / focal));
    const turn = compose(aim, compose(aboutAxis([0, 0, 1], radians(roll)), spread));
    return { turn, outward: rotate(turn, [1, 0, 0]) };
  };
  const [across, down] = [framing.frame.width / 2, framing.frame.height / 2];
  const edges = [edge(0, across), edge(90, down), edge(180, across), edge(270, down)];
  const open = edges.reduce((a, b) => (dot(b.outward, heading) < dot(a.outward, heading) ? b : a));
  return edges
    .filter((wall) => wall !== open)
    .map(({ turn }) => ({
      shape: { type: 'box', half: [THICKNESS, LENGTH, LENGTH] },
      pose: { position: add(camera.position, rotate(turn, [THICKNESS, 0, 0])), rotation: turn },
      surface: arena.surface,
    }));
}
