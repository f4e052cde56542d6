import type { Shot } from '../../camera/shot.ts';
import { spacing, Viewfinder } from '../../camera/viewfinder.ts';
import { blurRadius, type Camera, project, type Rect } from '../../core/camera.ts';
import type { Bulb } from '../../core/film.ts';
import { centroid, onDesk } from '../../core/places.ts';
import { boxAround, compose, type Pose, type Quat, rotate, unturnedAt } from '../../core/pose.ts';
import { inset, touches } from '../../core/rect.ts';
import { add, distance, dot, lerp, normalize, scale, subtract, type Vec2, type Vec3 } from '../../core/vector.ts';
import type { Spot, Style } from '../../scene/style.ts';
import { type Anchors, anchorsFor } from './anchors.ts';
import { buildProp, type PropRequest } from './build-prop.ts';
import type { Clearance } from './clearance.ts';
import { boxCollider, hullPoints } from './colliders.ts';
import { captionBox } from './keep-out.ts';
import { collidersOf, cornersOf, type Piece, transformPiece, yaw } from './piece.ts';
import { SPARE_DIE, type StageSet } from './set.ts';

/** A prop's anchor is never pushed nearer than this to the frame's edge, as a fraction of the frame. */
const MARGIN = 0.045;
/** The directions in which a prop may move aside, in degrees from the one that its spot prefers. */
const FAN_ANGLES = [0, 30, -30, 60, -60];
/** The offsets from its spot at which a small prop is tried, as fractions of the frame, from the nearest. */
const FRAME_OFFSETS = Array.from(
  { length: 19 * 11 },
  (_, i): Vec2 => [0.05 * ((i % 19) - 9), 0.025 * (Math.floor(i / 19) - 5)],
).sort((a, b) => Math.hypot(a[0], 2 * a[1]) - Math.hypot(b[0], 2 * b[1]));
/** The farthest that a prop moves aside, in centimetres. */
const MAX_OFFSET = 1500;
/** The part of a prop below this height, in centimetres, is its base. */
const BASE_HEIGHT = 1;
/** How far a mat's top lies above the desk, in centimetres: enough to be seen, and too little to trip a die. */
const MAT_HEIGHT = 0.012;
/** The heights of a lying string's bulbs in turn, in centimetres. Its wire is stiff, and arches a little. */
const BULB_HEIGHTS = [0.12, 0.4, 0.12, 0.12, 0.5, 0.12, 0.3];
/** The vertical offsets that are tried for a string of lights, as fractions of the frame. */
const SHIFTS = [0, -0.02, 0.02, -0.04, 0.04, 0.07, 0.1];
/** The least radius of a bulb's glare, in pixels of a frame 1080 across. */
const GLARE_RADIUS = 40;
/** The least radius of a spare die's blur, in centimetres on the die: its numerals are then no longer read. */
const SPARE_BLUR = 0.08;
/** Behind one or two dice, a spare one is at least this many times as far from the lens, and so that much smaller. */
const SPARE_DEPTH = 1.7;
/** In centimetres. */
const FLAME_CLEARANCE = 0.4;

/** What placing one prop needs. */
interface Layout {
  anchors: Anchors;
  clearance: Clearance;
  glares(bulb: Bulb): boolean;
  suitsPicture(piece: Piece): boolean;
  build(request: Pick<PropRequest, 'pose' | 'through'> & { scale?: number }): Piece[];
}

/** A set's props, placed for these shots. Each takes the first of its spots that has room, or is left out. */
export function presetProps(
  set: StageSet,
  style: Style,
  spareDice: Piece[],
  shot: Shot,
  safe: Rect,
  clearance: Clearance,
): Piece[] {
  const result = shot.resultCameras.at(-1) ?? shot.camera;
  const glares = (bulb: Bulb): boolean => isBehindText(bulb, shot, safe);
  const flames: Bulb[] = [];
  const unusedDice = [...spareDice];
  return set.props.flatMap(({ spots, ...prop }) => {
    const die = prop.type === SPARE_DIE ? unusedDice.splice(0, 1) : undefined;
    if (die?.length === 0) return [];
    const build: Layout['build'] = (request) =>
      die?.map((piece) => transformPiece(piece, request.pose)) ??
      buildProp(style, { scale: 1, ...prop, ...request, key: 'stage.preset' });
    const suitsPicture = (piece: Piece): boolean =>
      die
        ? isPlainlySpare(piece.prop.pose.position, shot) && !coversFlame(piece, flames, result, shot)
        : !piece.prop.bulbs.some(glares);
    for (const spot of spots) {
      const anchors = anchorsFor(shot, spot.result ? result : shot.camera);
      if (!suits(spot, anchors)) continue;
      const layout = { anchors, clearance, build, glares, suitsPicture };
      const place = spot.under ? placeMat : placeProp;
      const pieces = spot.through ? placeString(layout, spot.through) : place(layout, spot, set.heading);
      if (!pieces) continue;
      if (!spot.through) flames.push(...pieces.flatMap((piece) => piece.prop.bulbs));
      return pieces;
    }
    return [];
  });
}

/** Whether a die here is well behind the roll and out of focus in every shot of a result. */
function isPlainlySpare(position: Vec3, { camera, resultCameras, frame, paths }: Shot): boolean {
  return (resultCameras.length > 0 ? resultCameras : [camera]).every((one) => {
    const depthRatio = project(one, frame, position)[2] / one.focus;
    return (one.aperture / 2) * (depthRatio - 1) > SPARE_BLUR && (paths.length > 2 || depthRatio > SPARE_DEPTH);
  });
}

/** Whether a prop would stand before or behind one of these flames, and seem to burn. */
function coversFlame({ prop }: Piece, flames: Bulb[], camera: Camera, { frame }: Shot): boolean {
  const finder = new Viewfinder(camera, frame);
  const disc = finder.discOf(prop.pose.position, distance(prop.bounds.min, prop.bounds.max) / 3);
  return flames.some(({ position }) => spacing(disc, finder.discOf(position, FLAME_CLEARANCE)) < 1);
}

/** Whether a bulb would glare behind a post's text in either shot, or behind the caption. */
function isBehindText({ position }: Bulb, { camera, resultCameras, frame, reserved }: Shot, safe: Rect): boolean {
  return [camera, ...resultCameras].some((one) => {
    const [x, y, depth] = project(one, frame, position);
    const disc = inset({ x, y, width: 0, height: 0 }, -Math.max(GLARE_RADIUS, blurRadius(one, frame, depth)));
    const hasCaption = one !== camera || resultCameras.length === 0;
    return depth > 0 && [...reserved, ...(hasCaption ? [captionBox(safe)] : [])].some((text) => touches(text, disc));
  });
}

function suits({ min_width, max_width = Infinity, max_pitch }: Spot, { width, pitch }: Anchors): boolean {
  return width >= min_width && width < max_width && pitch <= max_pitch + 1e-6;
}

const translated = (pieces: Piece[], by: Vec3): Piece[] => pieces.map((piece) => transformPiece(piece, unturnedAt(by)));

/** The middle of the edge or corner of a prop's base from which the rest of it extends along `direction`. */
function innerEdge(pieces: Piece[], direction: Vec3): Vec3 {
  const points = collidersOf(pieces)
    .flatMap(hullPoints)
    .filter(([, y]) => y < BASE_HEIGHT);
  const least = Math.min(...points.map((point) => dot(point, direction)));
  const edge = points.filter((point) => dot(point, direction) < least + 0.3);
  return edge.length > 0 ? onDesk(centroid(edge)) : [0, 0, 0];
}

/** Places a prop as near to its spot as there is room; null if there is none. */
function placeProp(
  { anchors, clearance, build, suitsPicture }: Layout,
  spot: Spot,
  roomHeading: number,
): Piece[] | null {
  const heading = compose(anchors.heading, yaw(spot.with_room ? roomHeading : 0));
  const pose: Pose = { position: [0, 0, 0], rotation: compose(heading, yaw(spot.turn)) };
  const [, height] = boxAround(build({ pose }).flatMap(cornersOf)).max;
  const built = build({ pose, scale: Math.min(1, (spot.max_height ?? Infinity) / height) });
  for (const position of positionsFor(built, spot, anchors, heading)) {
    const pieces = translated(built, position);
    const colliders = collidersOf(pieces);
    if (!pieces.every(suitsPicture) || !colliders.every((one) => clearance.isFree(one))) continue;
    clearance.add(colliders);
    // Crumbs have no collider, and are left out one by one.
    return pieces.filter(
      ({ prop, colliders: own }) => own.length > 0 || clearance.clearOfReserved(boxCollider(prop.bounds, prop.pose)),
    );
  }
  return null;
}

/** The positions that a spot offers a prop, from the best. */
function* positionsFor(
  built: Piece[],
  { frame, wide, aside, at }: Spot,
  anchors: Anchors,
  heading: Quat,
): Generator<Vec3> {
  const seenAt = frame && anchors.forAspect(frame, wide ?? frame);
  if (seenAt && !aside) return yield* positionsInFrame(built, seenAt, anchors);
  const direction = aside && rotate(heading, normalize([aside[0], 0, aside[1]]));
  const anchor = seenAt ? anchors.point(seenAt, 0) : add(anchors.centre, rotate(heading, at));
  const position = seenAt && direction ? subtract(anchor, innerEdge(built, direction)) : anchor;
  for (const move of offsetsAside(anchors, direction, seenAt && anchor)) yield add(position, move);
}

/** Positions at which a prop's flame, or else its middle, is seen at a point of the frame or ever farther from it. */
function* positionsInFrame(built: Piece[], [u, v]: Vec2, anchors: Anchors): Generator<Vec3> {
  const { min, max } = boxAround(collidersOf(built).flatMap(hullPoints));
  const middle = built[0]?.prop.bulbs[0]?.position ?? lerp(min, max, 0.5);
  for (const [across, down] of FRAME_OFFSETS) {
    const point: Vec2 = [u + across, v + down];
    if (point.every((along) => along > MARGIN && along < 1 - MARGIN))
      yield subtract(anchors.point(point, middle[1]), middle);
  }
}

/** Growing offsets along `direction`, from zero. Given a `visible` point, they fan out and keep it in the frame. */
function* offsetsAside(anchors: Anchors, direction?: Vec3, visible?: Vec3): Generator<Vec3> {
  yield [0, 0, 0];
  if (!direction) return;
  const margin = visible ? Math.min(MARGIN, anchors.inset(visible) / 2) : 0;
  const step = 0.025 * anchors.width;
  for (let travel = step; travel < MAX_OFFSET; travel += Math.max(step, 0.04 * travel)) {
    const moves = (visible ? FAN_ANGLES : [0])
      .map((angle) => scale(rotate(yaw(angle), direction), travel))
      .filter((move) => !visible || anchors.inset(add(visible, move)) >= margin);
    if (moves.length === 0) return;
    yield* moves;
  }
}

/** Lays a mat under the dice. It is sunk into the desk, so the throw and the other props need not know of it. */
function placeMat({ anchors, clearance, build }: Layout, spot: Spot): Piece[] | null {
  const position = add(anchors.centre, rotate(anchors.heading, spot.at));
  const pieces = build({ pose: { position, rotation: compose(anchors.heading, yaw(spot.turn)) } });
  const colliders = collidersOf(pieces);
  if (!colliders.every((one) => clearance.clearOfReserved(one))) return null;
  const top = Math.max(...colliders.flatMap(hullPoints).map(([, y]) => y));
  return translated(pieces, [0, MAT_HEIGHT - top, 0]).map((piece) => ({ ...piece, colliders: [] }));
}

/** Lays a string of lights on the desk, shifted back or forward until it is clear of the dice and props. */
function placeString({ anchors, clearance, build, glares }: Layout, through: Vec2[]): Piece[] | null {
  for (const shift of SHIFTS) {
    const points = through.map(([u, v], i) => anchors.point([u, v + shift], BULB_HEIGHTS[i % BULB_HEIGHTS.length]));
    const pieces = build({ pose: unturnedAt(points[0]), through: points });
    if (collidersOf(pieces).every((one) => clearance.isFree(one))) {
      clearance.add(collidersOf(pieces));
      // A string is too long to move out from behind text, so its bulbs there are left unlit.
      return pieces.map((piece) => ({
        ...piece,
        prop: { ...piece.prop, bulbs: piece.prop.bulbs.filter((bulb) => !glares(bulb)) },
      }));
    }
  }
  return null;
}
