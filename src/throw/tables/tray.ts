import { isPlaced } from '../../camera/framing.ts';
import { expectedTrayComposition, trayCamera } from '../../camera/tray-camera.ts';
import { InputError } from '../../core/errors.ts';
import type { DieType } from '../../dice/solid.ts';
import { huddleRadius } from '../../physics/steering.ts';
import { scaleToFit, trayOf } from '../../physics/tray.ts';
import { mayExplode, type Roll } from '../../roll/notation/syntax.ts';
import { firstThrow, MAX_ON_TABLE } from '../../roll/results/resolve.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { nominalSize } from '../dice.ts';
import { trayLauncher } from '../launchers/tray.ts';
import type { Table } from './table.ts';

/** A walled tray in the shape of the frame. Dice shrink to fit it. */
export function withTray(desk: Table, scene: Scene): Table {
  if (scene.stage.preset === 'none')
    throw new InputError(
      'A tray needs a desk to stand on. Choose another stage.preset, or leave [table] out.',
      'table',
    );
  const { width, height } = scene.film.size;
  const tray = trayOf(scene.table?.aspect ?? Math.min(width, height) / Math.max(width, height), width > height);
  const scaleFor: Table['scaleFor'] = (types) => scaleToFit(tray, largestRadii(scene, types));
  return {
    ...desk,
    arena: { ...desk.arena, tray },
    launcher: trayLauncher(tray),
    scaleFor,
    requireFit: (roll) => requireFit(roll, scaleFor),
    expectedComposition: (framing, bodies) =>
      isPlaced(framing)
        ? desk.expectedComposition(framing, bodies)
        : expectedTrayComposition(framing, tray, bodies, huddleRadius(bodies)),
    fittedCamera: (framing, expected, dice) =>
      isPlaced(framing) ? desk.fittedCamera(framing, expected, dice) : trayCamera(framing, tray, dice),
  };
}

/** Each die's bounding radius, at the largest size that any label gives it. */
function largestRadii(scene: Scene, types: DieType[]): number[] {
  const labels = [undefined, ...Object.keys(scene.dice.label ?? {})];
  return types.map((type, i) => {
    const isPaired = types[i - 1]?.id === `${type.id}-tens`;
    return type.solid.circumradius * Math.max(...labels.map((label) => nominalSize(scene, type, isPaired, label)));
  });
}

/** Leaves room for the dice that a first explosion could add. */
function requireFit(roll: Roll, scaleFor: Table['scaleFor']): number {
  const demand = roll.pools.flatMap((pool) => {
    const { types } = pool.die;
    return Array.from({ length: Math.min(pool.count, 1000) }, () => (mayExplode(pool) ? [...types, ...types] : types));
  });
  const scale = scaleFor(demand.flat());
  if (scale !== undefined) return scale;
  const solidsIn = (dice: number): number =>
    roll.pools
      .flatMap(({ count, die }) => Array<number>(count).fill(die.types.length))
      .slice(0, dice)
      .reduce((a, b) => a + b, 0);
  const fitting = demand.findIndex((_, i) => scaleFor(demand.slice(0, i + 1).flat()) === undefined);
  if (solidsIn(fitting) > MAX_ON_TABLE) firstThrow(roll); // Too many for any table: throws that error instead.
  const exploding = roll.pools.some(mayExplode) ? ', with room left for them to explode' : '';
  throw new InputError(
    `${solidsIn(Infinity)} dice don't fit in the tray; up to ${solidsIn(fitting)} do${exploding}. ` +
      'For the odds of a bigger roll, run dicereel odds; ' +
      `or leave [table] out, since the open desk holds ${MAX_ON_TABLE}.`,
    'roll',
  );
}
