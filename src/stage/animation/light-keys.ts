import { type Cutaway, cutawayAt } from '../../camera/shot.ts';
import { linear, luminance } from '../../core/color.ts';
import { type Light, lightWithRole } from '../../core/film.ts';
import { remembered } from '../../core/memo.ts';
import { degrees, lerp, mix, scale, subtract } from '../../core/vector.ts';
import type { Rig } from '../../scene/look.ts';
import type { Cue } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { sideOf } from '../../scene/variant.ts';
import { type Action, cutTo, endingOf, type RestingResult, restTimeOf } from '../../throw/action.ts';
import { hangLights, lookingIn, type Subject } from '../lights/hang.ts';
import { defined, Track } from './track.ts';

/** Degrees by which the softbox comes round from the side, to light faces. */
const TOWARD_FACES = 28;

type LightState = NonNullable<Cue['light']>;

export const lightTrack = ({ light }: Scene, action: Action): Track<LightState, Scene['light']['keys'][number]> =>
  new Track({}, light.keys, restTimeOf(action), 'light.keys');

/** The lights of each drawing. */
export function keyedLights(
  scene: Scene,
  rig: Rig,
  action: Action,
  cues: Cue[],
  paleness: number,
): { lights: Light[][]; warnings: string[] } {
  const track = lightTrack(scene, action);
  const hung = new Map<string, Light[]>();
  const lights = action.drawings.map(({ time, camera }, i) => {
    const { from, to, fraction } = track.at(time);
    const [start, end] = [from, to].map((state) => ({ ...scene.light, ...state, ...defined(cues[i].light) }));
    const levels = (['key', 'lamp', 'fill', 'angle', 'lamp_reach'] as const).map((level) => [
      level,
      mix(start[level], end[level], fraction),
    ]);
    const cut = action.shot.resultCameras.indexOf(camera);
    const cutaway = cutawayAt(action.shot, time);
    const rigged = remembered(hung, `${cut} ${cutaway?.from} ${levels}`, () => {
      const settings = { ...scene.light, ...Object.fromEntries(levels) };
      const subject = { side: sideOf(scene), paleness, isDisplay: scene.display !== undefined };
      if (cutaway) return hangForCast(rig, settings, action, cutaway, subject);
      if (cut < 0) return hangLights(rig, settings, endingOf(action), action.shot.camera, subject);
      const result = action.restingResults.find(({ until }) => time <= until) as RestingResult;
      return hangLights(rig, settings, cutTo(action, result), camera, subject);
    });
    const { leadIn } = action.shot;
    const aimed =
      action.vessel && leadIn?.camera === camera
        ? lookingIn(rigged, leadIn, sideOf(scene), mix(start.angle, end.angle, fraction))
        : rigged;
    return aimed.map((light) => {
      const { role } = light;
      if (role !== 'key' && role !== 'lamp') return light;
      const [a, b] = [start, end].map((state) => adjusted(light, state[`${role}_at`], state[`${role}_color`]));
      return { ...light, position: lerp(a.position, b.position, fraction), color: lerp(a.color, b.color, fraction) };
    });
  });
  return { lights, warnings: track.overrun(action.frames / scene.film.fps) };
}

/** A shot of characters is lit as a film of them alone would be, with the rig turned to its camera. */
function hangForCast(rig: Rig, settings: Scene['light'], action: Action, cutaway: Cutaway, subject: Subject): Light[] {
  const camera = { ...cutaway.camera, target: cutaway.centre };
  const [x, , z] = subtract(camera.position, camera.target);
  const shot = { ...action.shot, camera, tray: undefined };
  const alone = { ...action, shot, dice: [], vessel: undefined, drawings: [{ time: 0, camera, poses: [] }] };
  const angle = settings.angle + degrees(Math.atan2(x, z));
  const hung = (turn: number): Light[] =>
    hangLights(rig, { ...settings, angle: angle + turn }, alone, camera, { ...subject, paleness: 0.3 });
  // Only the softbox comes round, since a light from straight behind would glare on the desk.
  const key = lightWithRole(hung(subject.side * TOWARD_FACES), 'key');
  return hung(0).map((light) => (light.role === 'key' ? key : light));
}

/** Moves and recolours a light. The colour is scaled so that white keeps the light's brightness. */
function adjusted(light: Light, position = light.position, color?: string): Light {
  return { ...light, position, color: color ? scale(linear(color), luminance(light.color)) : light.color };
}
