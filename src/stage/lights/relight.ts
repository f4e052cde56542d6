import type { Shot } from '../../camera/shot.ts';
import { type Camera, cameraAxes, focalLength, rayThrough } from '../../core/camera.ts';
import { type Light, lightWithRole } from '../../core/film.ts';
import { addScaled, distance, dot, normalize, scale, subtract } from '../../core/vector.ts';

/** Fractions of the softbox's light: what it gives from its new position, and a reflector from its old one. */
const MOVED_FRACTION = 0.6;
const REFLECTOR_FRACTION = 0.22;
/** The side of the softbox's reflection in the desk, in widths of the frame. */
const SHEEN_SIZE = 1.25;
/** How far the centre of that reflection lies beyond the frame's edge, in the same unit. */
const SHEEN_BEYOND = 0.74;
/** How far down the frame that reflection lies, which is below the caption. */
const SHEEN_DOWN = 0.6;
/** The sine of the softbox's lowest elevation. */
const MIN_ELEVATION_SINE = 0.5;
/** The sine of the camera's elevation below which it reads the dice from the side, as it does a d4. */
const SIDE_VIEW_SINE = 0.75;
/** Faces that are read from the side are turned from the softbox, so the reflector gives them this fraction instead. */
const FRONT_FRACTION = 1.2;

/** The softbox's stand-in: from its old place, or for a view from the side, from low beside the camera. */
function reflectorOf(softbox: Light, camera: Camera, side: number): Light {
  const { right, up, forward } = cameraAxes(camera);
  if (-forward[1] > SIDE_VIEW_SINE) return { ...softbox, color: scale(softbox.color, REFLECTOR_FRACTION) };
  const toLight = normalize(addScaled(addScaled(scale(forward, -1), right, 0.55 * side), up, -0.25));
  const position = addScaled(softbox.target, toLight, distance(softbox.position, softbox.target));
  return { ...softbox, position, color: scale(softbox.color, FRONT_FRACTION) };
}

/**
 * The rig as it is reset for the shot from above, where only shadows stand a die on the desk. The softbox goes nearly
 * overhead on the lamp's side, so that it darkens each die's foot and its sheen shows the desk's pores. The lights for
 * the far desk, which this shot does not see, go out.
 */
export function relitFromAbove(lights: Light[], camera: Camera, { frame, tray }: Shot): Light[] {
  const softbox = lightWithRole(lights, 'key');
  const lamp = lightWithRole(lights, 'lamp');
  const far = distance(softbox.position, softbox.target);
  const lampSide = Math.sign(dot(cameraAxes(camera).right, subtract(lamp.position, camera.target))) || 1;
  // With both lights on one side, a die by a tray's wall would be as dark as a dropped one.
  const side = tray ? -lampSide : lampSide;
  const short = Math.min(frame.width, frame.height);
  const across = frame.width / 2 + side * (frame.width / 2 + SHEEN_BEYOND * short);
  const ray = rayThrough(camera, frame, [across, SHEEN_DOWN * frame.height]);
  const elevationSine = Math.max(MIN_ELEVATION_SINE, -ray[1]);
  const toDesk = camera.position[1] / elevationSine;
  const position = addScaled(addScaled(camera.position, ray, toDesk), normalize([ray[0], elevationSine, ray[2]]), far);
  const width = (SHEEN_SIZE * short * (toDesk + far)) / focalLength(camera, frame);
  const spreadBefore = (softbox.size[0] * softbox.size[1]) / far ** 2;
  const gain = (MOVED_FRACTION * spreadBefore) / (width / distance(position, camera.target)) ** 2;
  return lights.map((light): Light => {
    const { role, shape } = light;
    if (role === 'key') return { ...light, position, size: [width, width], color: scale(light.color, gain) };
    if (role === 'sheen') return { ...reflectorOf(softbox, camera, side), role, shape };
    return role === 'pool' ? { ...light, color: [0, 0, 0] } : light;
  });
}
