// Finds a place for each model that the scene gives none.
import { safeZone } from '../../camera/safe-zone.ts';
import type { Shot } from '../../camera/shot.ts';
import { Viewfinder } from '../../camera/viewfinder.ts';
import type { Rect } from '../../core/camera.ts';
import type { Collider } from '../../core/collider.ts';
import { centroid } from '../../core/places.ts';
import { boxAround, ORIGIN, rotate, toWorld } from '../../core/pose.ts';
import { inset, touches, wholeFrame } from '../../core/rect.ts';
import { add, degrees, distance, lerp, normalize, subtract, type Vec3 } from '../../core/vector.ts';
import { blocks } from '../../physics/clearance.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { isUnplaced } from '../../scene/unplaced.ts';
import { sideOf } from '../../scene/variant.ts';
import type { Action } from '../../throw/action.ts';
import { poseAtRelease } from '../animation/prop-motion.ts';
import { solidsOf } from '../animation/solids.ts';
import { trayWalls } from '../tray.ts';
import { vesselRoom } from '../vessel.ts';
import { anchorsFor } from './anchors.ts';
import { Clearance } from './clearance.ts';
import { boxCollider, hullPoints, transformColliders } from './colliders.ts';
import { captionBox, keepOut } from './keep-out.ts';
import { modelPiece } from './model.ts';
import { type OwnProp, yaw } from './piece.ts';

/** The rings and the directions round the dice that are tried. Each ring is this factor wider than the last. */
const RINGS = 44;
const RING_GROWTH = 1.1;
const DIRECTIONS = 40;
/** A fraction of the frame. Above and below it is wider, for an app's buttons. */
const FRAME_MARGIN = 0.065;
/** How unseen a point counts that is in that margin, or behind text. */
const HALF_SEEN = 0.4;
/** What a place costs: all of the model unseen, each doubling of its depth, and a view from straight above. */
const COST = { unseen: 30, depth: 3.2, steep: 4.5 };

/** Points round a model in its own frame. The highest, where a figure's face is, are given twice. */
function outlineOf(solids: Collider[]): Vec3[] {
  const all = solids.flatMap(hullPoints);
  const { min, max } = boxAround(all);
  const some = all.filter((_, at) => at % Math.ceil(all.length / 31) === 0);
  return [...some, ...some.filter(([, y]) => y > lerp(min, max, 0.6)[1])];
}

function costOf(points: Vec3[], { camera, frame }: Shot, text: Rect[], others: Collider[]): number {
  const middle = centroid(points);
  const picture = inset(wholeFrame(frame), FRAME_MARGIN * frame.width, 1.5 * FRAME_MARGIN * frame.height);
  const finder = new Viewfinder(camera, frame);
  const unseen = points.reduce((total, point) => {
    const { x, y } = finder.discOf(point);
    const spot = { x, y, width: 0, height: 0 };
    if (finder.depthOf(point) < 1 || !touches(wholeFrame(frame), spot)) return total + 1;
    return total + (touches(picture, spot) && !text.some((rect) => touches(rect, spot)) ? 0 : HALF_SEEN);
  }, 0);
  const isHidden = others.some((other) => blocks(other, camera.position, middle));
  return (
    COST.unseen * (isHidden ? 1 : unseen / points.length) +
    COST.depth * Math.abs(Math.log2(distance(camera.position, middle) / camera.focus)) +
    COST.steep * normalize(subtract(camera.position, middle))[1] ** 4
  );
}

/** The solids of the props that `counts` picks, where they stand. */
export const standingSolids = (scene: Scene, style: Style, counts: (prop: OwnProp) => boolean): Collider[] =>
  scene.stage.props.flatMap((prop, at) =>
    counts(prop) ? transformColliders(solidsOf(prop, style), poseAtRelease(prop, at, scene, style)) : [],
  );

/** Has `place` choose each unplaced model's keys in turn. It is given the solids of the props that stand so far. */
function placeEach(scene: Scene, style: Style, place: (prop: OwnProp, others: Collider[]) => Partial<OwnProp>): Scene {
  const props = [...scene.stage.props];
  const placed = { ...scene, stage: { ...scene.stage, props } };
  for (const [at, prop] of props.entries()) {
    if (isUnplaced(prop))
      props[at] = {
        ...prop,
        ...place(
          prop,
          standingSolids(placed, style, (one) => !isUnplaced(one)),
        ),
      };
  }
  return placed;
}

/** After the throw: out of the dice's way, as near to them as it can be seen whole in the shot of the throw, and facing the camera. */
export function withModelsBesideDice(scene: Scene, style: Style, action: Action): Scene {
  const { shot } = action;
  const isCaptioned = scene.caption !== false && shot.resultCameras.length === 0;
  const text = isCaptioned ? [...shot.reserved, inset(captionBox(safeZone(scene, shot.frame)), 40)] : shot.reserved;
  return placeEach(scene, style, (prop, others) => {
    const { centre } = anchorsFor(shot, shot.camera);
    const { colliders } = modelPiece(prop, ORIGIN, '');
    const outline = outlineOf(colliders);
    const places = Array.from({ length: RINGS * DIRECTIONS }, (_, nth) => {
      const at = add(
        centre,
        rotate(yaw((360 * nth) / DIRECTIONS), [0, 0, 1.5 * RING_GROWTH ** Math.floor(nth / DIRECTIONS)]),
      );
      const [x, , z] = subtract(shot.camera.position, at);
      const turn = prop.turn ?? degrees(Math.atan2(x, z));
      const pose = { position: at, rotation: yaw(turn) };
      const points = outline.map((point) => toWorld(pose, point));
      return { at, turn, pose, cost: costOf(points, shot, text, others) };
    }).sort((a, b) => a.cost - b.cost);
    const reserved = [...others, ...vesselRoom(action), ...(shot.tray ? trayWalls(shot.tray) : [])];
    const clearance = new Clearance(keepOut(shot, safeZone(scene, shot.frame), sideOf(scene)), reserved);
    const { at, turn } =
      places.find(({ pose }) => transformColliders(colliders, pose).every((one) => clearance.isFree(one))) ??
      places[places.length - 1];
    return { at: [...at], turn };
  });
}

/** In centimetres. */
const ROW_STEP = 0.5;

/** Without dice, the camera frames the props, so the models stand in a row, as near to its middle as there is room. */
export function withModelsInRow(scene: Scene, style: Style): Scene {
  const [x, , z] = scene.camera.target ?? ORIGIN.position;
  return placeEach(scene, style, (prop, others) => {
    const clearance = new Clearance([], others);
    const { bounds } = modelPiece(prop, ORIGIN, '').prop;
    for (let nth = 0; ; nth++) {
      const pose = {
        position: [x + ROW_STEP * Math.ceil(nth / 2) * (nth % 2 ? 1 : -1), 0, z] as const,
        rotation: yaw(prop.turn ?? 0),
      };
      if (clearance.clearOfReserved(boxCollider(bounds, pose, 1.1))) return { at: [...pose.position] };
    }
  });
}
