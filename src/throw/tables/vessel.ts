import { type Ball, ballsOf, closestCamera, crowdDepth } from '../../camera/fit.ts';
import { type Framing, framingOf, isPlaced } from '../../camera/framing.ts';
import type { Camera } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import { leastBy } from '../../core/least.ts';
import { levelled } from '../../core/places.ts';
import { toWorld, unturnedAt } from '../../core/pose.ts';
import { rectBetween } from '../../core/rect.ts';
import { addScaled, subtract, UP } from '../../core/vector.ts';
import type { Placed } from '../../physics/body.ts';
import { huddleRadius } from '../../physics/steering.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { sideOf } from '../../scene/variant.ts';
import { type DieBody, diceByThrow } from '../dice.ts';
import { cup } from '../launchers/cup.ts';
import { tower } from '../launchers/tower.ts';
import { hasBoard } from '../time/pace.ts';
import { siteFor } from '../vessels/site.ts';
import type { Table } from './table.ts';

/** Each vessel, and the most dice that it takes in one throw. */
const VESSELS = {
  cup: { build: cup, most: 20 },
  tower: { build: tower, most: 24 },
};

/** Seconds for which a cup is shaken: in a film of one round, and of several. */
const USUAL_SHAKE = { one: 1, several: 0.55 };

/** The table with the scene's cup or tower, if it has one, at a size that suits these rolls. */
export function withVessel(desk: Table, scene: Scene, rolls: DieBody[][]): Table {
  const { by, from, shake, spin, bounce } = scene.throw;
  if (shake !== undefined && by !== 'cup')
    throw new InputError('throw.shake is for a cup. Set throw.by = "cup", or leave it out.', 'throw.shake');
  if (by === 'toss') return desk;
  if (from !== undefined && from !== 'back')
    throw new InputError(`throw.from is for a toss; a ${by} stands behind the dice. Leave one out.`, 'throw.from');
  const { build, most } = VESSELS[by];
  const handfuls = rolls.flatMap((bodies) => diceByThrow(bodies).map((dice) => dice.map((die) => bodies[die])));
  const count = Math.max(...handfuls.map(({ length }) => length));
  if (count > most)
    throw new InputError(
      `${count} dice don't fit in the ${by}; up to ${most} do. Roll fewer, or leave throw.by out.`,
      'throw.by',
    );
  const staying = rolls.map((bodies) => bodies.filter(({ isReplaced }) => !isReplaced));
  const onTable = leastBy(staying, (bodies) => -huddleRadius(bodies));
  const side = sideOf(scene);
  const usualShake = USUAL_SHAKE[hasBoard(scene) || scene.throw.repeat > 1 ? 'several' : 'one'];
  const { floor, room, landmarks, launcherAt } = build({ handfuls, onTable, shake: shake ?? usualShake, spin, side });

  const framing = framingOf(scene, { count: onTable.length });
  const { camera, centre } = desk.expectedComposition(framing, onTable);
  const toward = levelled(subtract(camera.position, centre));
  const wanted = {
    centre,
    toward: isPlaced(framing) ? toward : ([0, 0, 1] as const),
    side,
    mayMove: !isPlaced(framing),
  };
  const site = siteFor(room, wanted, desk.arena.obstacles);
  if (!site)
    throw new InputError(`The ${by} finds no room among the props. Move them back, or leave throw.by out.`, 'throw.by');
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
      const middle = addScaled(site.position, UP, centre[1]);
      return { camera: fittedCamera(view, own, [{ body: bodies[0], pose: unturnedAt(middle) }]), centre: middle };
    },
  };
}

/** The fraction of the frame's height that is left above a vessel's mouth for the rest of it, which text may cover. */
const HEADROOM = 0.2;

/** The vessel stands behind the dice, and so has the part of the frame above theirs. */
function cameraWith(framing: Framing, marks: Ball[][], dice: Placed[]): Camera {
  const { box, safe, frame } = framing;
  const whole = rectBetween(box.x, Math.max(safe.y, HEADROOM * frame.height), box.x + box.width, box.y + box.height);
  const bodies = dice.map(({ body }) => body);
  const things = [...dice.map(ballsOf), ...marks];
  return closestCamera({ ...framing, box: whole, widestDie: Infinity }, things, 2 * crowdDepth(framing, bodies));
}
