import { type Camera, cameraAxes } from '../../core/camera.ts';
import { linear, luminance } from '../../core/color.ts';
import { InputError } from '../../core/errors.ts';
import type { Light } from '../../core/film.ts';
import { addScaled, distance, dot, lerp, mix, scale, subtract } from '../../core/vector.ts';
import type { Rig } from '../../scene/look.ts';
import type { Cue } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { type Action, endingOf } from '../action/action.ts';
import { faceBoxOf } from '../action/report.ts';
import { hangLights } from '../lights.ts';
import { defined, Track, travel } from './track.ts';

type CameraState = NonNullable<Cue['camera']>;
type LightState = NonNullable<Cue['light']>;

export const restTimeOf = ({ dice, restTime }: Action): number | undefined => (dice.length > 0 ? restTime : undefined);

/** The action as the scene's camera keys and cues see it. What they do not set stays as it was directed. */
export function withCameraKeys(scene: Scene, action: Action, cues: Cue[] = []): Action {
  if (scene.camera.keys.length === 0 && cues.every(({ camera }) => !camera)) return action;
  const track = new Track<CameraState, Scene['camera']['keys'][number]>(
    {},
    scene.camera.keys,
    restTimeOf(action),
    'camera.keys',
  );
  const drawings = action.drawings.map((drawing, i) => {
    const { from, to, share, key } = track.at(drawing.time);
    const cue = defined(cues[i]?.camera);
    const [start, end] = [from, to].map((state) => ({ ...drawing.camera, ...state, ...cue }));
    const camera: Camera = {
      position: cue.position ?? travel(start.position, end.position, share, key),
      target: lerp(start.target, end.target, share),
      fov: mix(start.fov, end.fov, share),
      aperture: mix(start.aperture, end.aperture, share),
      focus: 0,
    };
    if (distance(camera.position, camera.target) < 0.01 || camera.position[1] <= 0) {
      const message = `At ${drawing.time.toFixed(2)} s the camera is under the desk or on its own target. Move one of them.`;
      throw new InputError(message, cues[i]?.camera ? 'animate' : 'camera.keys');
    }
    const sharp = addScaled(drawing.camera.position, cameraAxes(drawing.camera).forward, drawing.camera.focus);
    const kept = scene.camera.focus ?? Math.max(1, dot(subtract(sharp, camera.position), cameraAxes(camera).forward));
    return { ...drawing, camera: { ...camera, focus: cue.focus ?? mix(from.focus ?? kept, to.focus ?? kept, share) } };
  });
  const { camera, poses } = drawings[endingOf(action).drawings.length - 1];
  const dice = action.report.dice.map((die, i) => {
    const pose = poses[i];
    return pose ? { ...die, faceBox: faceBoxOf(action.dice[i], pose, camera, scene.film.size) } : die;
  });
  const warnings = [...action.warnings, ...track.overrun(action.frames / scene.film.fps)];
  return { ...action, drawings, report: { ...action.report, dice }, warnings };
}

/** The lights of each drawing. */
export function keyedLights(
  scene: Scene,
  rig: Rig,
  action: Action,
  cues: Cue[],
): { lights: Light[][]; warnings: string[] } {
  const track = new Track<LightState, Scene['light']['keys'][number]>(
    {},
    scene.light.keys,
    restTimeOf(action),
    'light.keys',
  );
  const ending = endingOf(action);
  const hung = new Map<string, Light[]>();
  const lights = action.drawings.map(({ time }, i) => {
    const { from, to, share } = track.at(time);
    const [start, end] = [from, to].map((state) => ({ ...scene.light, ...state, ...defined(cues[i].light) }));
    const dials = (['key', 'lamp', 'fill', 'angle', 'lamp_reach'] as const).map((dial) => [
      dial,
      mix(start[dial], end[dial], share),
    ]);
    const rigged =
      hung.get(`${dials}`) ?? hangLights(rig, { ...scene.light, ...Object.fromEntries(dials) }, ending).lights;
    hung.set(`${dials}`, rigged);
    return rigged.map((light, index) => {
      const name = (['key', 'lamp'] as const)[index];
      if (!name) return light;
      const [a, b] = [start, end].map((state) => adjusted(light, state[`${name}_at`], state[`${name}_color`]));
      return { ...light, position: lerp(a.position, b.position, share), color: lerp(a.color, b.color, share) };
    });
  });
  return { lights, warnings: track.overrun(action.frames / scene.film.fps) };
}

/** White keeps the light's brightness. */
function adjusted(light: Light, position = light.position, color?: string): Light {
  return { ...light, position, color: color ? scale(linear(color), luminance(light.color)) : light.color };
}
