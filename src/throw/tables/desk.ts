import { expectedComposition, fittedCamera } from '../../camera/fit.ts';
import type { Collider } from '../../core/collider.ts';
import type { Surface } from '../../core/film.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { deskLauncher } from '../launchers/desk.ts';
import type { Table } from './table.ts';

export interface Floor {
  friction: number;
  restitution: number;
  sound: Surface;
}

/** The open desk. The other tables start from it. */
export function desk(scene: Scene, { friction, restitution, sound }: Floor, obstacles: Collider[]): Table {
  return {
    arena: { surface: sound, friction, bounce: scene.throw.bounce ?? restitution, obstacles, occluders: [] },
    launcher: deskLauncher,
    scaleFor: () => 1,
    requireFit: () => 1,
    arrangements: () => [{}],
    expectedComposition,
    fittedCamera,
  };
}
