import { focusOnEyes } from '../../camera/portrait.ts';
import { type Camera, cameraAxes } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import { addScaled, distance, dot, lerp, mix, subtract, type Vec3 } from '../../core/vector.ts';
import type { Cue } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { type Action, type ActionDrawing, restTimeOf } from '../../throw/action.ts';
import { faceBoxOf, resultsReport } from '../../throw/report.ts';
import { defined, Track, travel } from './track.ts';

type CameraState = NonNullable<Cue['camera']>;

const cameraTrack = ({ camera }: Scene, restTime?: number): Track<CameraState, Scene['camera']['keys'][number]> =>
  new Track({}, camera.keys, restTime, 'camera.keys');

function requireView(position: Vec3, target: Vec3 | undefined, time: number, key: string): void {
  if (position[1] > 0 && !(target && distance(position, target) < 0.01)) return;
  const problem = `At ${time.toFixed(2)} s the camera is under the desk or on its own target.`;
  throw new InputError(`${problem} Move one of them.`, key);
}

/** Checks the camera at those of the `times` where its keys alone place it, which needs no throw. */
export function checkCameraKeys(scene: Scene, restTime: number | undefined, times: number[]): void {
  const track = cameraTrack(scene, restTime);
  for (const time of scene.animate ? [] : times) {
    const { from, to, fraction, key } = track.at(time);
    const target = from.target && to.target && lerp(from.target, to.target, fraction);
    if (from.position && to.position)
      requireView(travel(from.position, to.position, fraction, key), target, time, 'camera.keys');
  }
}

/** Applies the scene's camera keys and cues to the action. What they do not set keeps the automatic camera's value. */
export function withCameraKeys(scene: Scene, action: Action, cues: Cue[] = []): Action {
  if (scene.camera.keys.length === 0 && cues.every(({ camera }) => !camera)) return action;
  const track = cameraTrack(scene, restTimeOf(action));
  const drawings = action.drawings.map((drawing, i) => {
    const { from, to, fraction, key } = track.at(drawing.time);
    const cue = defined(cues[i]?.camera);
    const [start, end] = [from, to].map((state) => ({ ...drawing.camera, ...state, ...cue }));
    const camera: Camera = {
      position: cue.position ?? travel(start.position, end.position, fraction, key),
      target: lerp(start.target, end.target, fraction),
      fov: mix(start.fov, end.fov, fraction),
      aperture: mix(start.aperture, end.aperture, fraction),
      focus: 0,
    };
    requireView(camera.position, camera.target, drawing.time, cues[i]?.camera ? 'animate' : 'camera.keys');
    const sharp = addScaled(drawing.camera.position, cameraAxes(drawing.camera).forward, drawing.camera.focus);
    const onSamePoint = Math.max(1, dot(subtract(sharp, camera.position), cameraAxes(camera).forward));
    const kept = scene.camera.focus ?? (drawing.eyes ? focusOnEyes(camera, drawing.eyes) : onSamePoint);
    return {
      ...drawing,
      camera: { ...camera, focus: cue.focus ?? mix(from.focus ?? kept, to.focus ?? kept, fraction) },
    };
  });
  const warnings = [...action.warnings, ...track.overrun(action.frames / scene.film.fps)];
  return withReprojectedReport(scene, { ...action, drawings, warnings });
}

/** Recomputes the report's pixel positions for the drawings' new cameras. */
function withReprojectedReport(scene: Scene, action: Action): Action {
  const restingResults = action.restingResults.map((result) => {
    const { camera, poses } = action.drawings.findLast(({ time }) => time <= result.until) as ActionDrawing;
    const dice = result.dice.map((die, i) => {
      const mover = result.moverIndices[i];
      const pose = poses[mover];
      return pose ? { ...die, faceBox: faceBoxOf(action.dice[mover], pose, camera, scene.film.size) } : die;
    });
    return { ...result, dice };
  });
  const reprojected = { ...action, restingResults };
  return { ...reprojected, report: { ...action.report, ...resultsReport(scene, reprojected) } };
}
