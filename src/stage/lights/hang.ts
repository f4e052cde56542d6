import type { LeadInShot } from '../../camera/lead-in.ts';
import { turnTo } from '../../camera/shot.ts';
import { type Camera, cameraAxes } from '../../core/camera.ts';
import { castsShadow, type Light, type Room } from '../../core/film.ts';
import { onDesk } from '../../core/places.ts';
import { aboutAxis, type Quat, rotate } from '../../core/pose.ts';
import { add, degrees, distance, mix, radians, scale, smoothstep, UP, type Vec3 } from '../../core/vector.ts';
import type { Rig } from '../../scene/look.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { type Action, middleOf } from '../../throw/action.ts';
import {
  glareDimming,
  type MirrorFaces,
  mirrorFacesOf,
  placeKicker,
  placeLamp,
  placeSoftbox,
  spotOnResults,
} from './reflections.ts';

/** The rigs are designed for a view about this many centimetres across its diagonal. */
const DESIGN_DIAGONAL = 11;
/** When the camera stands farther off than this the rig backs away too, or its reflections would lie among the dice. */
const MAX_CAMERA_DISTANCE = 20;
/** The least z of a light, which keeps it in front of the stages' wall. */
const MIN_Z = -52;
/** A light of less than this angular radius is bright enough to glare. */
const SMALL_LIGHT = 0.12;

const STEEP_VIEW_SINE = 0.8;

/** To light dice in a cup or a tower, the softbox comes round to the front by these degrees, and the fill is turned up. */
const INTO_VESSEL = { swing: 30, fill: 2.5 };

/** Any lower, and a tray's wall would shade half of its floor. */
const LOWEST_OVER_TRAY = radians(56);

type RigLight = Rig['lights'][number];

/** What a rig is adjusted to, besides the dice's places. */
export interface Subject {
  /** -1 mirrors the rig. */
  side: number;
  /** How pale the palest die is, from 0 to 1. */
  paleness: number;
  /** True for dice that are laid out for a shop, whose top faces should mirror no lamp at all. */
  isDisplay?: boolean;
}

/** A spot on one dark face can be bright. It would wash out a pale one, and the shadows of a group. */
const kickerGain = ({ results }: MirrorFaces, paleness: number): number =>
  mix(results.length === 1 ? 2.1 : 0.6, results.length === 1 ? 0.55 : 0.3, smoothstep(0.15, 0.5, paleness));

/**
 * Places a rig's lights around the dice for one of the action's cameras, with the scene's adjustments. As on a film set,
 * the rig turns with the camera at a cut. A wider shot gets wider pools of light.
 */
export function hangLights(
  rig: Rig,
  settings: Scene['light'],
  action: Action,
  camera: Camera,
  { side, paleness, isDisplay }: Subject,
): Light[] {
  const { frame } = action.shot;
  const center = restingPlace(action);
  const diagonal = 2 * camera.focus * Math.tan(radians(camera.fov) / 2) * Math.hypot(1, frame.width / frame.height);
  const backing = Math.max(1, camera.focus / MAX_CAMERA_DISTANCE);
  const widening = Math.max(1, diagonal / backing / DESIGN_DIAGONAL) ** 0.62;
  // With no cut, a steep camera would not see the shadows of an overhead softbox.
  const showsResult = camera !== action.shot.camera || -cameraAxes(camera).forward[1] > STEEP_VIEW_SINE;
  const toCamera = turnTo(camera, action.shot);
  const turn = aboutAxis(UP, radians(settings.angle));
  const mirrors = mirrorFacesOf(action, center);
  // Pale dice are lit less, or all their faces would lie together on the shoulder of the tone curve.
  const paleGain = mix(1, rig.for_pale, smoothstep(0.2, 0.65, paleness));

  function place(light: RigLight): Vec3 {
    if (light.role === 'kicker') return placeKicker(rotated(light, turn), mirrors, side);
    // These two are placed before the rig is turned, so that a keyed `light.angle` moves them smoothly.
    if (light.role === 'key') return rotate(turn, placeSoftbox(light, mirrors));
    return rotate(turn, light.role === 'lamp' ? placeLamp(light, { camera, frame }, center, side) : light.position);
  }

  return rig.lights.map((usual): Light => {
    const near = showsResult ? { ...usual, ...usual.in_result } : action.vessel ? intoVessel(usual) : usual;
    const { role, shape } = near;
    const hung = rotated(backedOff(mirrored(near, side), backing), toCamera);
    const design = action.shot.tray && castsShadow(near) ? overRim(hung) : hung;
    const reach = role === 'lamp' ? widening * settings.lamp_reach : widening;
    // The square of the tangent of the light's angular radius.
    const spread = (design.size[0] * design.size[1]) / Math.PI / distance(design.position, design.target) ** 2;
    const position = place(design);
    const mayGlare = role !== 'kicker' && spread < (isDisplay ? 2 * SMALL_LIGHT : SMALL_LIGHT) ** 2;
    const dimming = mayGlare ? glareDimming({ ...design, position }, mirrors) : 1;
    const factor = role === 'key' || role === 'lamp' ? settings[role] : settings.fill * dimming;
    const usualBeam = 2 * degrees(Math.atan(Math.tan(radians(design.beam) / 2) * reach));
    const spot = role === 'kicker' ? spotOnResults(position, mirrors) : undefined;
    return {
      role,
      shape,
      position: add(center, position),
      target: add(center, spot?.target ?? rotate(turn, design.target)),
      size: design.size,
      color: scale(
        design.color,
        (design.strength * factor * paleGain * (spot ? kickerGain(mirrors, paleness) : 1) * (1 + spread)) / spread,
      ),
      beam: spot?.beam ?? usualBeam,
    };
  });
}

function rotated(light: RigLight, turn: Quat): RigLight {
  return { ...light, position: [...rotate(turn, light.position)], target: [...rotate(turn, light.target)] };
}

function mirrored(light: RigLight, side: number): RigLight {
  const [[x, y, z], [u, v, w]] = [light.position, light.target];
  return { ...light, position: [side * x, y, z], target: [side * u, v, w] };
}

function intoVessel(light: RigLight): RigLight {
  if (light.role === 'fill') return { ...light, strength: INTO_VESSEL.fill * light.strength };
  if (light.role !== 'key') return light;
  return { ...rotated(light, aboutAxis([1, 0, 0], radians(INTO_VESSEL.swing))), target: [0, 4, -7] };
}

/** Raises a light until it shines over a tray's rim, and dims it so that the floor is no brighter for that. */
function overRim(light: RigLight): RigLight {
  const [x, y, z] = light.position;
  const far = Math.hypot(x, y, z);
  const rise = Math.max(y / far, Math.sin(LOWEST_OVER_TRAY));
  const inward = (far * Math.sqrt(1 - rise * rise)) / Math.hypot(x, z);
  return { ...light, position: [x * inward, far * rise, z * inward], strength: (light.strength * y) / far / rise };
}

export function roomOf({ ceiling, walls }: Rig, { fill, shadow }: Scene['light']): Room {
  return { ceiling: scale(ceiling, fill), walls: scale(walls, fill), shadow };
}

function backedOff(light: RigLight, factor: number): RigLight {
  const [x, y, z] = scale(light.position, factor);
  const back = Math.max(z, MIN_Z);
  return {
    ...light,
    position: [Math.sign(x) * Math.sqrt(x * x + z * z - back * back), y, back],
    target: [...scale(light.target, factor)],
    size: [light.size[0] * factor, light.size[1] * factor],
  };
}

/** The point of the desk about which the lights stand. */
function restingPlace({ drawings, shot }: Action): Vec3 {
  return onDesk(middleOf(drawings[drawings.length - 1]) ?? shot.camera.target);
}

/** For the shot of a vessel's lead-in: the softbox stands this many degrees above the camera, and to its side. */
const OVER_LEAD_IN = { rise: 29, aside: 25 };

/** The same lights, with the softbox moved to shine where the lead-in's camera looks in. */
export function lookingIn(lights: Light[], { pitch, focus }: LeadInShot, side: number, angle: number): Light[] {
  const elevation = radians(pitch + OVER_LEAD_IN.rise);
  const way = rotate(aboutAxis(UP, radians(angle - side * OVER_LEAD_IN.aside)), [
    0,
    Math.sin(elevation),
    Math.cos(elevation),
  ]);
  return lights.map((light) =>
    light.role === 'key'
      ? { ...light, position: add(focus, scale(way, 1.15 * distance(light.position, light.target))), target: focus }
      : light,
  );
}
