import { type Ball, ballsOf, closestCamera, crowdDepth } from '../../camera/fit.ts';
import { type Framing, framingOf, isPlaced } from '../../camera/framing.ts';
import type { Camera } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import { leastBy } from '../../core/least.ts';
import { levelled } from '../../core/places.ts';
import { type Pose, toWorld, unturnedAt } from '../../core/pose.ts';
import { rectBetween } from '../../core/rect.ts';
import { addScaled, subtract, UP } from '../../core/vector.ts';
import { type Placed, restHeight } from '../../physics/body.ts';
import { huddleRadius } from '../../physics/steering.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { sideOf } from '../../scene/variant.ts';
import type { ActionInputs } from '../action-kind.ts';
import { type DieBody, diceByThrow } from '../dice.ts';
import { cup } from '../launchers/cup.ts';
import { hand, type Thrower } from '../launchers/hand.ts';
import { tower } from '../launchers/tower.ts';
import { hasBoard } from '../time/pace.ts';
import { siteFor, type Vessel } from '../vessels/site.ts';
import type { Table } from './table.ts';

/** Each vessel, and the most dice that it takes in one throw. */
const VESSELS = {
  cup: { build: cup, most: 20 },
  tower: { build: tower, most: 20 },
};

/** Seconds for which a cup is shaken: in a film of one round, and of several. */
const USUAL_SHAKE = { one: 1, several: 0.55 };

/** When keyed props are looked for. The schedule depends on the vessel, so this is a usual clip's. */
const KEYED = { times: Array.from({ length: 13 }, (_, i) => i / 2), restTime: 4 };

/** The table with the scene's cup, tower or thrower, if it has one, at a size that suits these rolls. */
export function withVessel(
  desk: Table,
  scene: Scene,
  rolls: DieBody[][],
  { thrower, obstacles, occludersAt }: ActionInputs,
): Table {
  const { by, from, shake, spin } = scene.throw;
  if (shake !== undefined && by !== 'cup')
    throw new InputError('throw.shake is for a cup. Set throw.by = "cup", or leave it out.', 'throw.shake');
  if (by === 'toss' && !thrower) return desk;
  if (from !== undefined && from !== 'back') {
    const holder = thrower ? 'character that throws' : by;
    throw new InputError(`throw.from is for a toss; a ${holder} stands behind the dice. Leave one out.`, 'throw.from');
  }
  const handfuls = rolls.flatMap((bodies) => diceByThrow(bodies).map((dice) => dice.map((die) => bodies[die])));
  const staying = rolls.map((bodies) => bodies.filter(({ isReplaced }) => !isReplaced));
  const onTable = leastBy(staying, (bodies) => -huddleRadius(bodies));
  const isBrisk = hasBoard(scene) || scene.throw.repeat > 1;
  if (by === 'toss') {
    const { site, ...vessel } = hand(thrower as Thrower, handfuls, onTable, isBrisk);
    return withVesselAt(desk, scene, vessel, site, restHeight(onTable[0]));
  }
  const { build, most } = VESSELS[by];
  const count = Math.max(...handfuls.map(({ length }) => length));
  if (count > most)
    throw new InputError(
      `${count} dice don't fit in the ${by}; up to ${most} do. Roll fewer, or leave throw.by out.`,
      'throw.by',
    );
  const side = sideOf(scene);
  const vessel = build({ handfuls, onTable, shake: shake ?? USUAL_SHAKE[isBrisk ? 'several' : 'one'], spin, side });

  const framing = framingOf(scene, { count: onTable.length });
  const { camera, centre } = desk.expectedComposition(framing, onTable);
  const toward = levelled(subtract(camera.position, centre));
  const wanted = {
    centre,
    toward: isPlaced(framing) ? toward : ([0, 0, 1] as const),
    side,
    mayMove: !isPlaced(framing),
  };
  const site = siteFor(vessel.room, wanted, [...obstacles, ...(occludersAt?.(KEYED.times, KEYED.restTime) ?? [])]);
  if (!site)
    throw new InputError(`The ${by} finds no room among the props. Move them back, or leave throw.by out.`, 'throw.by');
  return withVesselAt(desk, scene, vessel, site, centre[1]);
}

/** `height` is that of the middle of the resting dice. */
function withVesselAt(desk: Table, scene: Scene, vessel: Omit<Vessel, 'room'>, site: Pose, height: number): Table {
  const { floor, landmarks, launcherAt } = vessel;
  const { bounce } = scene.throw;
  const launcher = launcherAt(site);
  const marks = landmarks.map(({ centre, radius }): Ball[] => [{ centre: toWorld(site, centre), radius }]);
  const fittedCamera: Table['fittedCamera'] = (view, expected, dice) =>
    isPlaced(view) ? desk.fittedCamera(view, expected, dice) : cameraWith(view, marks, dice);
  return {
    ...desk,
    arena: {
      ...desk.arena,
      ...(floor && { surface: floor.sound, friction: floor.friction, bounce: bounce ?? floor.restitution }),
      occluders: launcher.holder?.occluders ?? [],
    },
    launcher,
    fittedCamera,
    expectedComposition(view, bodies) {
      const { camera: own } = desk.expectedComposition(view, bodies);
      const middle = addScaled(site.position, UP, height);
      return { camera: fittedCamera(view, own, [{ body: bodies[0], pose: unturnedAt(middle) }]), centre: middle };
    },
  };
}

/** The fraction of the frame's height that is left above a vessel's mouth for the rest of it, which text may cover. */
const HEADROOM = { tumble: 0.2, onlyShot: 0.08 };

/** The vessel stands behind the dice, and so has the part of the frame above theirs. */
function cameraWith(framing: Framing, marks: Ball[][], dice: Placed[]): Camera {
  const { box, safe, frame, reserved, result } = framing;
  const top = Math.max(reserved.length > 0 ? safe.y : 0, HEADROOM[result ? 'tumble' : 'onlyShot'] * frame.height);
  const whole = rectBetween(box.x, top, box.x + box.width, box.y + box.height);
  const bodies = dice.map(({ body }) => body);
  const things = [...dice.map(ballsOf), ...marks];
  return closestCamera({ ...framing, box: whole, widestDie: Infinity }, things, 2 * crowdDepth(framing, bodies));
}
