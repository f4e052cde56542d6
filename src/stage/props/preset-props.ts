import type { Shot } from '../../camera/shot.ts';
import type { Rect } from '../../core/camera.ts';
import type { Bulb } from '../../core/film.ts';
import { boxAround, compose, type Pose, rotate, unturnedAt } from '../../core/pose.ts';
import { add, type Vec2, type Vec3 } from '../../core/vector.ts';
import type { Spot, Style } from '../../scene/style.ts';
import { type Anchors, anchorsFor } from './anchors.ts';
import { buildProp, type PropRequest } from './build-prop.ts';
import type { Clearance } from './clearance.ts';
import { boxCollider, hullPoints } from './colliders.ts';
import { cluttersText, coversFlame, isBehindText, isPlainlySpare } from './picture-rules.ts';
import { collidersOf, cornersOf, type Piece, transformPiece, yaw } from './piece.ts';
import { positionsFor } from './positions.ts';
import { SPARE_DIE, type StageSet } from './set.ts';

/** How far a mat's top lies above the desk, in centimetres: enough to be seen, and too little to trip a die. */
const MAT_HEIGHT = 0.012;
/** The heights of a lying string's bulbs in turn, in centimetres. Its wire is stiff, and arches a little. */
const BULB_HEIGHTS = [0.12, 0.4, 0.12, 0.12, 0.5, 0.12, 0.3];
/** The vertical offsets that are tried for a string of lights, as fractions of the frame. */
const SHIFTS = [0, -0.02, 0.02, -0.04, 0.04, 0.07, 0.1];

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
  // What stands behind the widest result is behind the closer ones too.
  const result = shot.resultCameras.toSorted((a, b) => a.focus - b.focus).at(-1) ?? shot.camera;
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
      const isSmall = spot.result && !spot.aside;
      const isClear = (piece: Piece): boolean => suitsPicture(piece) && !(isSmall && cluttersText(piece, result, shot));
      const layout = { anchors, clearance, build, glares, suitsPicture: isClear };
      const place = spot.under ? placeMat : placeProp;
      // Beside characters, a prop that was scaled down would spoil the contrast of sizes.
      const sized = shot.cutaways ? { ...spot, max_height: undefined } : spot;
      const pieces = spot.through ? placeString(layout, spot.through) : place(layout, sized, set.heading);
      if (!pieces) continue;
      if (!spot.through) flames.push(...pieces.flatMap((piece) => piece.prop.bulbs));
      return pieces;
    }
    return [];
  });
}

function suits({ min_width, max_width = Infinity, max_pitch }: Spot, { width, pitch }: Anchors): boolean {
  return width >= min_width && width < max_width && pitch <= max_pitch + 1e-6;
}

const translated = (pieces: Piece[], by: Vec3): Piece[] => pieces.map((piece) => transformPiece(piece, unturnedAt(by)));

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
