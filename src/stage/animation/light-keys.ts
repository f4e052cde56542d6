import { linear, luminance } from '../../core/color.ts';
import type { Light } from '../../core/film.ts';
import { remembered } from '../../core/memo.ts';
import { lerp, mix, scale } from '../../core/vector.ts';
import type { Rig } from '../../scene/look.ts';
import type { Cue } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { sideOf } from '../../scene/variant.ts';
import { type Action, cutTo, endingOf, type RestingResult, restTimeOf } from '../../throw/action.ts';
import { hangLights } from '../lights/hang.ts';
import { defined, Track } from './track.ts';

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
    const rigged = remembered(hung, `${cut} ${levels}`, () => {
      const settings = { ...scene.light, ...Object.fromEntries(levels) };
      const subject = { side: sideOf(scene), paleness, isDisplay: scene.display !== undefined };
      if (cut < 0) return hangLights(rig, settings, endingOf(action), action.shot.camera, subject);
      const result = action.restingResults.find(({ until }) => time <= until) as RestingResult;
      return hangLights(rig, settings, cutTo(action, result), camera, subject);
    });
    return rigged.map((light) => {
      const { role } = light;
      if (role !== 'key' && role !== 'lamp') return light;
      const [a, b] = [start, end].map((state) => adjusted(light, state[`${role}_at`], state[`${role}_color`]));
      return { ...light, position: lerp(a.position, b.position, fraction), color: lerp(a.color, b.color, fraction) };
    });
  });
  return { lights, warnings: track.overrun(action.frames / scene.film.fps) };
}

/** Moves and recolours a light. The colour is scaled so that white keeps the light's brightness. */
function adjusted(light: Light, position = light.position, color?: string): Light {
  return { ...light, position, color: color ? scale(linear(color), luminance(light.color)) : light.color };
}
