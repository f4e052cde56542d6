import type { Composition } from '../../camera/fit.ts';
import type { Framing } from '../../camera/framing.ts';
import type { Camera } from '../../core/camera.ts';
import type { Collider } from '../../core/collider.ts';
import type { DieType } from '../../dice/solid.ts';
import type { Arena } from '../../physics/arena.ts';
import type { Placed } from '../../physics/body.ts';
import type { Roll } from '../../roll/notation/syntax.ts';
import type { TakeFault } from '../choice/faults.ts';
import type { ThrowConstraints } from '../constraints.ts';
import type { DieBody } from '../dice.ts';
import type { Launcher } from '../launchers/launcher.ts';
import type { Obstacle } from '../obstacle.ts';

/** How the table and the camera are set up for one attempt at a roll. What it leaves out stays as the table has it. */
export interface Arrangement extends Partial<Pick<ThrowConstraints, 'framing' | 'furniture'>> {
  /** What it adds to the table. */
  solids?: Collider[];
  /** Given if the camera is fixed before the throw. Otherwise it is fitted to where the dice rest. */
  composition?: Composition;
  /** The faults for which the next, roomier arrangement is tried. */
  tooSmallIf?: TakeFault[];
  /** How another aspect sees the table; by default, its camera is fitted to the dice. */
  inOther?(framing: Framing, index: number): Pick<Arrangement, 'framing' | 'composition'>;
}

/** What dice are thrown onto: the open desk, a tray, a table with seats, or nothing that is drawn. */
export interface Table {
  arena: Arena;
  launcher: Launcher;
  /** What may be put in the dice's way. */
  obstacle?: Obstacle;
  /** The factor by which these dice must shrink to fit; undefined if they cannot. */
  scaleFor(types: DieType[]): number | undefined;
  /** The same for a roll, before it is decided. Refuses one that cannot fit. */
  requireFit(roll: Roll): number;
  /** The arrangements to try, from the smallest. */
  arrangements(framing: Framing, bodies: DieBody[]): Iterable<Arrangement>;
  /** The camera that is expected before any throw, and where the dice should rest. */
  expectedComposition(framing: Framing, bodies: DieBody[]): Composition;
  /** The camera for dice at rest. */
  fittedCamera(framing: Framing, expected: Camera, dice: Placed[]): Camera;
  /** Unseen walls, which depend on the camera and on where the dice come from. */
  walls?(constraints: ThrowConstraints): Collider[] | undefined;
}
