import { type Framing, framingOf } from '../../camera/framing.ts';
import { movedCamera, withFocusOn } from '../../camera/moves.ts';
import { focusOnEyes } from '../../camera/portrait.ts';
import { type Camera, cameraAxes, project } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import { type Box, boxAround, boxCorners, ORIGIN, type Pose, toWorld } from '../../core/pose.ts';
import { addScaled, distance, dot, lerp, radians, subtract, type Vec3 } from '../../core/vector.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import type { Style } from '../../scene/style.ts';
import type { Action } from '../../throw/action.ts';
import type { ActionKind } from '../../throw/action-kind.ts';
import { PACE_KEYS, TRAY_KEYS } from '../../throw/keys.ts';
import { drawingTimes, framesFor, LONGEST_CLIP, USUAL_DURATION } from '../../throw/time/schedule.ts';
import { secondsForVoice } from '../../throw/time/voice.ts';
import { unthrownAction } from '../../throw/unthrown.ts';
import { holdsOf } from '../alive/holders.ts';
import { silhouettesOf } from '../alive/silhouette.ts';
import { isWholeSet } from '../props/authored.ts';
import { ownPieces } from '../props/own-props.ts';
import { poseOf, trackOf } from './prop-motion.ts';
import { solidsOf } from './solids.ts';

/** Seconds that the clip runs on after its last key. */
const LAST_HOLD = 0.5;
/** How far the camera looks down by default, in degrees. */
const PITCH = 22;
/** The fraction of the frame that the subjects may fill. */
const FILL = 0.8;
/** Characters are seen from nearer their own height, and their boxes have room for their gestures already. */
const CAST = { pitch: 14, fill: 1.02 };
/** The default aperture, as a fraction of the focus distance. */
const APERTURE = 0.022;
/** The box that the camera frames when the set has no bounds. */
const MIDDLE: Box = { min: [-4, 0, -2], max: [4, 7, 2] };

/** A scene of props alone. */
export const withoutDice = (style: Style): ActionKind => ({
  allowedKeys: [
    ...PACE_KEYS,
    ...TRAY_KEYS,
    'table.look "none"',
    'over',
    'seating',
    'throw.from',
    'throw.interval',
    'dice.frame_share',
    'camera.move "follow"',
  ],
  refusal: () => 'needs dice. Add a line such as roll = "1d20", or leave it out.',
  plan(scene, { voice = 0 }) {
    const action = actionOf(scene, style, Math.max(USUAL_DURATION, secondsForVoice(scene, voice, undefined)));
    return { dice: [], rounds: [], count: 0, frames: action.frames, perform: async () => action };
  },
});

/** The drawings' times, and a camera on the props that move, or else on all. */
function actionOf(scene: Scene, style: Style, leastSeconds: number): Action {
  const tracks = scene.stage.props.map((prop, i) => trackOf(prop, i));
  const keyTimes = [...tracks.flatMap(({ keys }) => keys), ...scene.camera.keys, ...scene.light.keys].map(
    ({ time }) => Number(time) || 0,
  );
  const wanted = keyTimes.reduce((most, time) => Math.max(most, time + LAST_HOLD), leastSeconds);
  const frames = framesFor(scene, Math.min(wanted, LONGEST_CLIP));
  const times = drawingTimes(scene, frames);

  const all = [...scene.stage.props.keys()];
  const actors = all.filter((i) => {
    const { keys, name } = scene.stage.props[i];
    return keys.length > 0 || isAlive(scene.stage.props[i]) || (scene.animate && name !== undefined);
  });
  const solids = scene.stage.props.map((prop) => solidsOf(prop, style));
  const poseAt = (i: number, time: number): Pose => poseOf(tracks[i].at(time), solids[i]);
  const cast = silhouettesOf(scene.stage.props, style);
  const held = holdsOf(scene.stage.props).map((hold) => hold.held);
  const framed = (actors.length > 0 ? actors : all).filter((i) => !held.includes(i));
  const points = framed.flatMap((i) => {
    const character = cast.find(({ index }) => index === i);
    const corners = character
      ? boxCorners(character.whole)
      : ownPieces(scene, style, i, ORIGIN).flatMap(({ prop }) =>
          isWholeSet(prop.bounds) ? [] : boxCorners(prop.bounds).map((corner) => toWorld(prop.pose, corner)),
        );
    const sampleTimes =
      tracks[i].keys.length > 0 ? times.filter((_, k) => k % Math.ceil(times.length / 60) === 0) : [0];
    return sampleTimes.flatMap((time) => corners.map((corner) => toWorld(poseAt(i, time), corner)));
  });
  const framing = framingOf(scene, { count: 1 });
  const subjects = points.length > 0 ? points : boxCorners(MIDDLE);
  // A scene with only the character keeps the focus that it has always had.
  const watched = scene.stage.props.some(({ alive }) => alive) ? cast : [];
  const eyesAt = (time: number): Vec3[] => watched.map(({ index, eyes }) => toWorld(poseAt(index, time), eyes));
  const camera = cameraOn(subjects, framing, cast.length > 0);
  const end = times[times.length - 1];
  const followed = (time: number): Vec3 => (actors.length > 0 ? poseAt(actors[0], time).position : [0, 0, 0]);
  const drawings = times.map((time) => {
    const lead = subtract(followed(time), followed(end));
    const moved = movedCamera(framing, camera, camera.target, end > 0 ? time / end : 1, lead);
    const view = withFocusOn(framing, moved, camera, camera.target, lead);
    const eyes = eyesAt(time);
    if (eyes.length === 0) return { time, camera: view, poses: [] };
    return { time, camera: { ...view, focus: framing.requested.focus ?? focusOnEyes(view, eyes) }, poses: [], eyes };
  });
  const shot = { camera, frame: framing.frame, reserved: [], paths: [] };
  const result = { reading: 'no dice', forced: false, total: 0, dice: [] };
  return unthrownAction(scene, { roll: '', shot, dice: [], frames, drawings, warnings: [] }, result);
}

function cameraOn(points: Vec3[], { requested, frame, fov }: Framing, hasCast: boolean): Camera {
  const { min, max } = boxAround(points);
  const target = requested.target ?? lerp(min, max, 0.5);
  const pitch = radians(requested.angle ?? (hasCast ? CAST.pitch : PITCH));
  const from = (far: number): Camera => {
    const [x, y, z] = requested.position ?? addScaled(target, [0, Math.sin(pitch), Math.cos(pitch)], far);
    return { position: [x, Math.max(y, 0.1), z], target, fov, aperture: 0, focus: far };
  };
  const fill = hasCast ? CAST.fill : FILL;
  const fits = (view: Camera): boolean =>
    points.every((point) => {
      const [x, y, depth] = project(view, frame, point);
      return depth > 1 && Math.abs((2 * x) / frame.width - 1) < fill && Math.abs((2 * y) / frame.height - 1) < FILL;
    });
  let far = 6;
  while (!requested.position && far < 5000 && !fits(from(far))) far *= 1.03;
  const camera = from(far);
  if (distance(camera.position, target) < 0.01)
    throw new InputError('camera.position is on what it looks at. Move it back.', 'camera.position');
  const focus = requested.focus ?? Math.max(1, dot(subtract(target, camera.position), cameraAxes(camera).forward));
  return { ...camera, focus, aperture: requested.aperture ?? APERTURE * focus };
}
