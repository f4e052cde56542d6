import { hasUnplacedModels } from '../camera/beside-models.ts';
import { type Composition, crowdDepth } from '../camera/fit.ts';
import { CLOSE_UP, type Framing } from '../camera/framing.ts';
import type { ResultMark } from '../camera/mark.ts';
import { Viewfinder } from '../camera/viewfinder.ts';
import type { Camera } from '../core/camera.ts';
import type { Pause } from '../core/pause.ts';
import { levelled } from '../core/places.ts';
import { aboutAxis, rotate } from '../core/pose.ts';
import type { Random } from '../core/random.ts';
import { rectBetween, touches } from '../core/rect.ts';
import { addScaled, cross, normalize, radians, scale, UP, type Vec3 } from '../core/vector.ts';
import type { Arena } from '../physics/arena.ts';
import type { Engine } from '../physics/engine.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { tableKindOf } from '../scene/schema/table.ts';
import { sideOf } from '../scene/variant.ts';
import type { DieBody } from './dice.ts';
import type { Traffic } from './moving-props.ts';
import type { ThrowProfile } from './profile.ts';
import type { Furniture } from './seats/furniture.ts';

/** Where the dice should come to rest: a patch of the desk, square to the camera. */
export interface Zone {
  centre: Vec3;
  /** Level, and from the camera toward the dice. */
  away: Vec3;
  right: Vec3;
  /** The level direction along which the result is best seen. */
  view: Vec3;
  halfWidth: number;
  halfDepth: number;
}

type From = Exclude<Scene['throw']['from'], 'any' | undefined>;

/** What all of a film's throws have in common. */
export interface ThrowContext {
  engine: Engine;
  pause: Pause;
  profile: ThrowProfile;
  framing: Framing;
  /** Those of the other aspects, if the throw is filmed in several. */
  otherFramings: Framing[];
  /** Whether the first frame already has the dice in the air. */
  startsOnScreen: boolean;
  /** Whether a later round does, at the cut from the result before it. */
  resumesOnScreen: boolean;
  /** Of the earlier rounds' results. */
  marks: ResultMark[];
  /** If any of the scene's solid props moves. */
  traffic?: Traffic;
}

/** Everything that the choice of a throw depends on. Results, colours, the film's size and its rate are not here. */
export interface ThrowConstraints extends ThrowContext {
  random: Random;
  bodies: DieBody[];
  /** Whether each throw is a round of its own. */
  keepsDice: boolean;
  arena: Arena;
  /** At a table with seats. */
  furniture?: Furniture;
  /** The camera expected before any throw. */
  camera: Camera;
  zone: Zone;
  from: From;
  /** The level direction in which the dice travel. */
  heading: Vec3;
  spin: number;
  /** The same for each of `otherFramings`. */
  others: ThrowConstraints[];
}

/**
 * The dice's direction of travel for each `throw.from`, as [rightward, away from the camera]. A close-up's dice come
 * from behind on a slant, which leaves the far desk to the props.
 */
const HEADINGS: Record<From, [number, number]> = {
  back: [-0.85, -1],
  drop: [0, -1],
  front: [0, 1],
  left: [1, -0.2],
  right: [-1, -0.2],
};

/** How far dice from the side head away from the camera, when there is text above them. */
const UNDER_TEXT = 0.25;

/** With this fraction of the frame below their box, dice are best thrown from the front, since they are seen for longest. */
const FRONT_ROOM = 0.2;

/** Whether a throw's film opens with its dice already in the air. */
export const opensInAir = (
  { startsOnScreen, resumesOnScreen, keepsDice }: ThrowConstraints,
  throwIndex: number,
): boolean => (throwIndex === 0 ? startsOnScreen : resumesOnScreen && keepsDice);

export function withFixedCamera(framing: Framing, { position, target }: Camera): Framing {
  return {
    ...framing,
    requested: { ...framing.requested, position: [...position], target: [...target], angle: undefined },
  };
}

/** How much of their slant dice from the back keep. A tall frame has little room at its side for them to start in. */
function backSlant(scene: Scene, { frame, result }: Framing, count: number, startsOnScreen: boolean): number {
  if (frame.width > frame.height) return 1.6;
  // They come in past where a model will stand.
  if (result && hasUnplacedModels(scene)) return 0.7;
  return !startsOnScreen ? 1.6 : count > CLOSE_UP ? 0.2 : 0.3;
}

/** The side from which dice can reach their box without passing behind text. */
function freeSide(scene: Scene, { box, frame, reserved, result, safe }: Framing, startsOnScreen: boolean): From {
  // The shot before a cut is wide enough to open on dice that have already passed the text, unless a board
  // covers the far end of a tray.
  const coversTray = tableKindOf(scene) === 'tray' && safe.y > frame.height / 3;
  if (result && startsOnScreen && !coversTray) return 'back';
  const [left, top, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height];
  const ways = {
    back: rectBetween(left, 0, right, top),
    front: rectBetween(left, bottom, right, frame.height),
    left: rectBetween(0, top, left, bottom),
    right: rectBetween(right, top, frame.width, bottom),
  };
  const flanks = sideOf(scene) > 0 ? (['right', 'left'] as const) : (['left', 'right'] as const);
  const sides =
    frame.height - bottom > FRONT_ROOM * frame.height
      ? (['back', 'front', ...flanks] as const)
      : (['back', ...flanks, 'front'] as const);
  return sides.find((side) => !reserved.some((text) => touches(text, ways[side]))) ?? 'back';
}

export function constraintsOf(
  scene: Scene,
  given: Omit<ThrowConstraints, 'camera' | 'zone' | 'from' | 'heading' | 'spin' | 'others'>,
  { camera, centre }: Composition,
): ThrowConstraints {
  const { random, framing, profile, startsOnScreen } = given;
  const bodies = given.bodies.filter(({ isReplaced }) => !isReplaced);
  const { axes, focal } = new Viewfinder(camera, framing.frame);
  const away = levelled(axes.forward);
  const right = cross(away, UP);
  const perPixel = crowdDepth(framing, bodies) / focal;
  const halfWidth = (framing.box.width / 2) * perPixel;
  const halfDepth = ((framing.box.height / 2) * perPixel) / Math.max(0.6, -axes.forward[1]);
  const sides = Object.keys(HEADINGS) as From[];
  const anySide = sides[Math.floor(random() * sides.length)];
  const from = scene.throw.from === 'any' ? anySide : (scene.throw.from ?? freeSide(scene, framing, startsOnScreen));
  const [across, usual] = HEADINGS[from];
  // Dice in the air look higher in the frame than where they land, so from the side they keep below any text above.
  const isUnderText = !framing.result && framing.reserved.some(({ y, height }) => y + height < framing.box.y);
  const along = isUnderText && (from === 'left' || from === 'right') ? UNDER_TEXT : usual;
  const diagonal = profile.entersDiagonally ? backSlant(scene, framing, bodies.length, startsOnScreen) : 0;
  const slant = from === 'back' ? sideOf(scene) * diagonal : 1;
  const heading = normalize(addScaled(scale(right, across * slant), away, along));
  const crossesSet =
    framing.result &&
    (from === 'back' || from === 'drop') &&
    (given.arena.obstacles.length === 0 || profile.turnsFromProps);
  const view = crossesSet ? rotate(aboutAxis(UP, radians(sideOf(scene) * profile.cutTurn)), away) : away;
  const zone = { centre, away, right, view, halfWidth, halfDepth };
  return { ...given, camera, zone, from, heading, spin: scene.throw.spin * profile.spin, others: [] };
}
