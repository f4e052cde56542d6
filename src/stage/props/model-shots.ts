// How the camera shows the models that were placed beside the dice.
import { portraitCamera } from '../../camera/portrait.ts';
import { safeZone } from '../../camera/safe-zone.ts';
import type { Cutaway } from '../../camera/shot.ts';
import { bestFreeRect, captionBand } from '../../camera/text-space.ts';
import { boundsOf, Viewfinder } from '../../camera/viewfinder.ts';
import { blurRadius, type Camera, project } from '../../core/camera.ts';
import { leastBy } from '../../core/least.ts';
import { centroid, onDesk } from '../../core/places.ts';
import { boxAround, boxCorners, ORIGIN, toWorld } from '../../core/pose.ts';
import { touches, wholeFrame } from '../../core/rect.ts';
import { add, degrees, lerp, mix, subtract, type Vec3 } from '../../core/vector.ts';
import { cornersOf } from '../../dice/die.ts';
import { blocks } from '../../physics/clearance.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { isFreeModel, sidesOfModel } from '../../scene/unplaced.ts';
import type { Action } from '../../throw/action.ts';
import type { TimeSpan } from '../../throw/time/timing.ts';
import { trayWalls } from '../tray.ts';
import { vesselRoom } from '../vessel.ts';
import { boxCollider } from './colliders.ts';
import { modelPiece } from './model.ts';
import { yaw } from './piece.ts';
import { standingSolids } from './place-models.ts';

/** The fraction of a model's height at which a figure's face is. */
const FACE = 0.8;
/** The fraction of the way, in inverse depth, that the focus moves from the dice to the farthest model. */
const PULL = 0.4;
/** The most blur of a model's face, as a radius in pixels of a frame 1080 across. */
const MAX_BLUR = 2.5;

/** Degrees round from the throw's camera and above level, from the best. */
const VIEWS = [18, 30, 44].flatMap((pitch) => [0, 15, -15, 30, -30, 45, -45].map((turn) => ({ turn, pitch })));
/** Degrees by which the camera rises for models that lie flat. */
const OVER_FLAT = 30;
/** A radius in pixels. */
const LARGE_DIE = 120;
/** A factor on the height of a caption, which may move down toward the dice. */
const HEADROOM = 1.5;

const modelsOf = ({ stage }: Scene) =>
  stage.props.filter(isFreeModel).map((prop) => {
    const pose = { position: prop.at as Vec3, rotation: yaw(prop.turn ?? 0) };
    const [width, height] = sidesOfModel(prop.shape);
    const corners = boxCorners(modelPiece(prop, ORIGIN, '').prop.bounds).map((corner) => toWorld(pose, corner));
    return { face: add(pose.position, [0, FACE * height, 0]), corners, radius: Math.min(width, height) / 2 };
  });

/** The models' own shot, from their own height and under the caption. A result is read from too high up to show them. */
export function modelShot(scene: Scene, style: Style, action: Action, span: TimeSpan): Cutaway {
  const { shot, dice, drawings } = action;
  const models = modelsOf(scene);
  const eyes = models.map(({ face }) => face);
  const bodies = models.flatMap(({ corners }) => corners);
  const free = bestFreeRect(safeZone(scene, shot.frame), shot.reserved);
  const top = free.y + (scene.caption === false ? 0 : HEADROOM * captionBand(1, free));
  const room = { ...free, y: top, height: free.y + free.height - top };
  const centre = centroid(eyes);
  const [x, , z] = subtract(shot.camera.position, centre);
  const resting = drawings[drawings.findLastIndex(({ time }) => time < span.to)].poses.flatMap((pose, die) =>
    pose ? { pose, box: boxAround(cornersOf(dice[die])) } : [],
  );
  const blockers = [
    ...standingSolids(scene, style, (prop) => !isFreeModel(prop)),
    ...resting.map(({ box, pose }) => boxCollider(box, pose)),
    ...vesselRoom(action),
    ...(shot.tray ? trayWalls(shot.tray) : []),
  ];
  const { min, max } = boxAround(bodies);
  const [width, height, depth] = subtract(max, min);
  const rise = OVER_FLAT * Math.max(0, 1 - (2 * height) / Math.max(width, depth));
  const sights = eyes.flatMap((face) => [face, lerp(face, onDesk(face), 0.7)]);
  // From this low, a large die shows a face that is not its result.
  const showsDie = (finder: Viewfinder): boolean =>
    resting.some(({ pose, box }) => {
      const disc = finder.discOf(pose.position, box.max[1]);
      return (
        disc.radius > LARGE_DIE &&
        finder.depthOf(pose.position) > 0 &&
        touches(wholeFrame(shot.frame), boundsOf([disc]))
      );
    });
  const camera = leastBy(
    VIEWS.map(({ turn, pitch }) =>
      portraitCamera({ eyes, faces: eyes, bodies }, shot.frame, room, degrees(Math.atan2(x, z)) + turn, pitch + rise),
    ),
    (view) =>
      2 * sights.filter((point) => blockers.some((solid) => blocks(solid, view.position, point))).length +
      Number(showsDie(new Viewfinder(view, shot.frame))),
  );
  const subjects = models.map(({ face, radius }) => ({ centre: face, radius }));
  return { ...span, camera, centre, subjects, showsResult: true };
}

/** Stops the lens down until the models are sharp too, but for a result's close-up or a lens that the scene sets. */
export function withModelsInFocus(scene: Scene, action: Action): Action {
  const faces = modelsOf(scene).map(({ face }) => face);
  const setsLens = [scene.camera, ...scene.camera.keys].some(
    ({ aperture, focus }) => (aperture ?? focus) !== undefined,
  );
  if (faces.length === 0 || action.dice.length === 0 || setsLens) return action;
  const { frame, resultCameras } = action.shot;
  const refocused = (camera: Camera): Camera => {
    const depths = faces.map((face) => project(camera, frame, face)[2]).filter((depth) => depth > 1);
    if (depths.length === 0 || resultCameras.includes(camera)) return camera;
    const pulled = { ...camera, focus: 1 / mix(1 / camera.focus, 1 / Math.max(...depths), PULL) };
    const blur = Math.max(...depths.map((depth) => blurRadius(pulled, frame, depth)));
    return { ...pulled, aperture: camera.aperture * Math.min(1, MAX_BLUR / (blur || 1)) };
  };
  return { ...action, drawings: action.drawings.map((drawing) => ({ ...drawing, camera: refocused(drawing.camera) })) };
}
