import { safeZone } from '../../camera/safe-zone.ts';
import { boundsOf, Viewfinder } from '../../camera/viewfinder.ts';
import { fromQuat } from '../../core/matrix.ts';
import { levelled, onDesk } from '../../core/places.ts';
import { type Box, boxCorners, carried, type Pose, rotate, toWorld } from '../../core/pose.ts';
import { touches } from '../../core/rect.ts';
import { addScaled, degrees, lerp, subtract } from '../../core/vector.ts';
import { hasRoll, type Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { sideOf } from '../../scene/variant.ts';
import { type Action, endingOf, middleOf } from '../../throw/action.ts';
import { bookendsOf } from '../../throw/time/bookends.ts';
import { poseAtRelease } from '../animation/prop-motion.ts';
import { Clearance } from '../props/clearance.ts';
import { captionBox, keepOut } from '../props/keep-out.ts';
import { type OwnProp, yaw } from '../props/piece.ts';
import { trayBlock } from '../tray.ts';
import { vesselRoom } from '../vessel.ts';
import { figureOf } from './figure.ts';
import { holdsOf } from './holders.ts';
import { carryingWrist, gripOf, poseInHand } from './holding.ts';
import { fits, othersOf, poseOf, rowOf, withRowAt } from './row.ts';

/** Centimetres from the middle of the picture to the faces of a row that stands behind the dice. */
const BEHIND_DICE = 8;
/** The places that are tried round the dice: degrees to the side of the camera's view, and centimetres away. */
const BEARINGS = [0, 15, -15, 30, -30, 45, -45, 62, -62, 80, -80];
const DISTANCES = Array.from({ length: 40 }, (_, i) => 5 + i + 0.04 * i * i);
/** Whether the row can wait until the dice are thrown to find its place, as the stage's own props do. */
function waitsForThrow(scene: Scene): boolean {
  const { camera, stage, display, animate, seat } = scene;
  const isAimed = camera.position || camera.target || camera.keys.length > 0 || animate;
  return Boolean(hasRoll(scene) || seat) && !display && !isAimed && !stage.props.some(({ throws }) => throws);
}

/** Places the characters that a camera or a throw must know of: in the middle, or behind where dice will land. */
export function placedBeforeThrow(scene: Scene, style: Style): Scene {
  const row = waitsForThrow(scene) ? [] : rowOf(scene, style);
  if (row.length === 0) return scene;
  const clearance = new Clearance([], othersOf(scene, style, row));
  const back = hasRoll(scene) || scene.seat ? BEHIND_DICE : -Math.max(...row.map(({ eyes }) => eyes[2]));
  const places = [0, ...DISTANCES].flatMap((far) =>
    [90, -90, 0, 180].map((bearing) => addScaled([0, 0, -back], rotate(yaw(bearing), [0, 0, -1]), far)),
  );
  return withRowAt(scene, row, places.find((at) => fits(row, at, 0, clearance)) ?? places[0], 0);
}

/** The scene as the throw sees it: without those who wait for it, and with held props in their holders' hands. */
export function asThrown(scene: Scene, style: Style): Scene {
  const { props } = scene.stage;
  const waiting = waitsForThrow(scene) ? rowOf(scene, style).map(({ index }) => index) : [];
  const holds = holdsOf(props);
  const seen = props.map((prop, index): OwnProp => {
    // Crumbs have no solids, and keep the other props' indices.
    const absent: OwnProp = { type: 'crumbs', name: prop.name, scale: 1, keys: [] };
    const holder = holds.find(({ held }) => held === index)?.holder;
    if (waiting.includes(index)) return absent;
    const isInHand = holder !== undefined && props[holder].holds === prop.name;
    if (holder === undefined || (prop.at && !isInHand)) return prop;
    if (waiting.includes(holder)) return absent;
    const figure = figureOf(props[holder], style);
    const grip = gripOf(figure, prop, style);
    const own = isInHand ? poseInHand(grip, carryingWrist(figure, grip, figure.shoulder, -1)) : grip.spot;
    const { position, rotation } = carried(poseAtRelease(props[holder], holder, scene, style), own);
    return { ...prop, keys: [], at: [...position], ...{ rotation: fromQuat(rotation) } };
  });
  return { ...scene, stage: { ...scene.stage, props: seen } };
}

/** Places the characters round a finished throw: near the dice, clear of them and of the view, and under no text. */
export function placedAfterThrow(scene: Scene, style: Style, action: Action): Scene {
  const row = waitsForThrow(scene) ? rowOf(scene, style) : [];
  if (row.length === 0) return scene;
  const { shot, drawings } = endingOf(action);
  const safe = safeZone(scene, shot.frame);
  const reserved = [
    ...othersOf(scene, style, row),
    ...vesselRoom(action),
    ...(shot.tray ? [trayBlock(shot.tray)] : []),
  ];
  const clearance = new Clearance(keepOut(shot, safe, sideOf(scene)), reserved);
  const centre = onDesk(middleOf(drawings[drawings.length - 1]) ?? shot.camera.target);
  const [x, , z] = levelled(subtract(shot.camera.target, shot.camera.position));
  const cameras = [shot.camera, ...(shot.laterCameras ?? []), ...shot.resultCameras, shot.leadIn?.camera ?? []].flat();
  const views = cameras.map((camera) => ({
    finder: new Viewfinder(camera, shot.frame),
    text: [...shot.reserved, ...(camera === shot.camera && shot.resultCameras.length > 0 ? [] : [captionBox(safe)])],
  }));
  const isUnderText = (box: Box, pose: Pose): boolean =>
    views.some(({ finder, text }) => {
      const seen = boundsOf(boxCorners(box).map((corner) => finder.discOf(toWorld(pose, corner), 0.3)));
      return finder.depthOf(toWorld(pose, lerp(box.min, box.max, 0.5))) > 0 && text.some((one) => touches(one, seen));
    });
  const places = BEARINGS.flatMap((bearing) =>
    DISTANCES.map((far) => {
      const heading = degrees(Math.atan2(-x, -z)) + sideOf(scene) * bearing;
      const at = addScaled(centre, rotate(yaw(heading), [0, 0, -1]), far);
      // They face between the dice and the camera, so that the set is behind them in their own shots.
      return { at, turn: heading - 0.6 * sideOf(scene) * bearing, cost: far + Math.abs(bearing) / 9 };
    }),
  ).sort((a, b) => a.cost - b.cost);
  const isFree = ({ at, turn }: (typeof places)[number]): boolean => fits(row, at, turn, clearance);
  const isClear = ({ at, turn }: (typeof places)[number]): boolean =>
    row.every((member) => ![member.face, ...member.held].some((box) => isUnderText(box, poseOf(member, at, turn))));
  // With no shots of their own, they are seen in the dice's or not at all.
  const isSeen = ({ at, turn }: (typeof places)[number]): boolean =>
    row.every((member) =>
      views[0].finder.sees(toWorld(poseOf(member, at, turn), member.eyes), -member.figure.face_size / 2),
    );
  const wanted = bookendsOf(scene) ? [] : places.filter(isSeen);
  const { at, turn } =
    [...wanted, ...places].find((place) => isClear(place) && isFree(place)) ??
    places.find(isFree) ??
    places[places.length - 1];
  return withRowAt(scene, row, at, turn);
}
