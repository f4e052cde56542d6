import type { Shot } from '../../camera/shot.ts';
import { type Camera, cameraAxes, type FrameSize, focalLength, project, rayThrough } from '../../core/camera.ts';
import type { Light } from '../../core/film.ts';
import { leastBy } from '../../core/least.ts';
import { centroid } from '../../core/places.ts';
import { aboutAxis, compose, rotate, toWorld } from '../../core/pose.ts';
import {
  add,
  addScaled,
  clamp,
  cross,
  degrees,
  distance,
  dot,
  length,
  normalize,
  radians,
  scale,
  smoothstep,
  subtract,
  UP,
  type Vec2,
  type Vec3,
} from '../../core/vector.ts';
import { readFaceIndex } from '../../dice/faces.ts';
import type { Action } from '../../throw/action.ts';

/** A light of a rig, measured from the point about which the rig stands. */
export interface LightPlacement {
  position: Vec3;
  size: Vec2;
}

/** The surfaces in which the camera could see a light reflected, once the dice rest. */
export interface MirrorFaces {
  camera: Camera;
  /** The faces that are read, of the dice that count. */
  results: MirrorFace[];
  /** The other faces that are turned to the camera. */
  others: MirrorFace[];
  /** The desk at the corners of a shot from above, where a light would be a pale smudge. */
  desk: MirrorFace[];
}

interface MirrorFace {
  /** The face's middle, measured as the lights are. */
  point: Vec3;
  /** The direction of the reflection at its middle. */
  direction: Vec3;
  /** The cosine of its angle to the camera, which is how large it looks. */
  facing: number;
  /** Of its die. */
  radius: number;
}

function deskCorners(camera: Camera, frame: FrameSize, center: Vec3): MirrorFace[] {
  const corners = [0, frame.width].flatMap((x) => [0, frame.height].map((y) => rayThrough(camera, frame, [x, y])));
  return corners.map((ray) => ({
    point: subtract(addScaled(camera.position, ray, camera.position[1] / Math.max(0.1, -ray[1])), center),
    direction: [ray[0], -ray[1], ray[2]],
    facing: 1,
    radius: 0,
  }));
}

/** In the action's last drawing, measured from `center`. */
export function mirrorFacesOf({ drawings, dice, shot }: Action, center: Vec3): MirrorFaces {
  const { camera, poses, dimming } = drawings[drawings.length - 1];
  const mirrors: MirrorFaces = {
    camera,
    results: [],
    others: [],
    desk: shot.resultCameras.includes(camera) ? deskCorners(camera, shot.frame, center) : [],
  };
  for (const [die, { type, size }] of dice.entries()) {
    const pose = poses[die];
    if (!pose || dimming?.[die]) continue;
    const read = readFaceIndex(type, pose, camera.position);
    for (const [index, face] of type.solid.faces.entries()) {
      const normal = rotate(pose.rotation, face.normal);
      const middle = toWorld(pose, scale(face.normal, type.solid.inradius * size));
      const toCamera = normalize(subtract(camera.position, middle));
      const facing = dot(normal, toCamera);
      const mirror = {
        point: subtract(middle, center),
        direction: addScaled(scale(toCamera, -1), normal, 2 * facing),
        facing,
        radius: type.solid.circumradius * size,
      };
      if (index === read) mirrors.results.push(mirror);
      else if (facing > 0.3) mirrors.others.push(mirror);
    }
  }
  return mirrors;
}

/** Radians from what a face's middle reflects to the nearest edge of a light; below 0, it reflects the light. */
function angleToEdge({ point, direction }: MirrorFace, { position, size }: LightPlacement): number {
  const toLight = subtract(position, point);
  const angle = Math.acos(clamp(dot(direction, normalize(toLight)), -1, 1));
  return angle - Math.atan(Math.sqrt((size[0] * size[1]) / Math.PI) / length(toLight));
}

/** Degrees by which the softbox may be swung about the dice, and raised, in order of preference. */
const AZIMUTH_OFFSETS = [0, -8, 8, -16, 16, -24, 24];
const ELEVATION_OFFSETS = [0, -7, 7, -14, -20];
/** A slightly domed face still shows a light that its middle misses by this much. */
const DOME = radians(9);

/** Moves the softbox as little as will keep it out of the faces: a bright neighbour would be taken for the result. */
export function placeSoftbox(softbox: LightPlacement, { results, others, desk }: MirrorFaces): Vec3 {
  const raising = normalize(cross(softbox.position, UP));
  const places = AZIMUTH_OFFSETS.flatMap((swing) =>
    ELEVATION_OFFSETS.map((rise) => ({
      position: rotate(compose(aboutAxis(UP, radians(swing)), aboutAxis(raising, radians(rise))), softbox.position),
      shift: Math.hypot(swing, 1.5 * rise),
    })),
  );
  const glare = (mirrors: MirrorFace[], position: Vec3): number =>
    mirrors.reduce(
      (sum, one) => sum + one.facing * (1 - smoothstep(-DOME, DOME, angleToEdge(one, { ...softbox, position }))),
      0,
    );
  const costOf = ({ position, shift }: (typeof places)[number]): number =>
    (3 * glare(results, position) + glare(others, position)) / Math.max(1, results.length) +
    0.6 * glare(desk, position) +
    shift / 150;
  return leastBy(places, costOf).position;
}

/** Radians by which the kicker's edge misses a result's middle: it then lights a corner of the face, and not the numeral. */
const KICKER_CLEARANCE = radians(6.5);
/** The spot on a group is wide enough to show in the desk, so its reflection is kept out of the picture. */
const GROUP_CLEARANCE = radians(16);
/** The sine of the kicker's lowest elevation. A d4's face reflects the desk, and then the kicker is left where it is. */
const MIN_KICKER_SINE = 0.3;

/** Moves the kicker until it lays a sheen on the upper corner of the nearest result, on the softbox's `side`. */
export function placeKicker(kicker: LightPlacement, { camera, results }: MirrorFaces, side: number): Vec3 {
  const mirrors = results.filter(({ direction }) => direction[1] > MIN_KICKER_SINE);
  if (mirrors.length === 0) return kicker.position;
  const { right, up } = cameraAxes(camera);
  const middle = normalize(centroid(mirrors.map(({ direction }) => direction)));
  // A level face shows the picture's right on its right, and its top mirrored in the desk.
  const corner = addScaled(scale(right, -0.8 * side), [up[0], -up[1], up[2]], 0.6);
  const placeAt = (offset: number): Vec3 =>
    scale(normalize(addScaled(middle, corner, offset)), length(kicker.position));
  const least = results.length === 1 ? KICKER_CLEARANCE : GROUP_CLEARANCE;
  let offset = 0;
  while (offset < 2 && mirrors.some((one) => angleToEdge(one, { ...kicker, position: placeAt(offset) }) < least))
    offset += 0.005;
  return placeAt(offset);
}

/** The radius of the kicker's spot about a result, in radii of the die. The neighbouring faces lie in its falloff. */
const SPOT = 1.15;

/** Aims a light at the results, and narrows its beam to them as a snoot would. Undefined if there are none. */
export function spotOnResults(position: Vec3, { results }: MirrorFaces): Pick<Light, 'target' | 'beam'> | undefined {
  if (results.length === 0) return undefined;
  const target = centroid(results.map(({ point }) => point));
  // The outer dice of a group stand at half of the spot's radius, where it is still bright.
  const reach = Math.max(...results.map(({ point, radius }) => 2 * distance(point, target) + SPOT * radius));
  return { target, beam: 2 * degrees(Math.atan(reach / distance(position, target))) };
}

/** How far the lamp may swing about the dice, in degrees. */
const LAMP_SWING = { outward: -50, inward: 12 };

/** Swings the lamp until its reflection in the desk just touches the frame's side, where pores and scratches glint. */
export function placeLamp(
  lamp: LightPlacement,
  { camera, frame }: Pick<Shot, 'camera' | 'frame'>,
  center: Vec3,
  side: number,
): Vec3 {
  const reflection = ([x, y, z]: Vec3): { isOutside: boolean; inRows: boolean } => {
    const [across, down, depth] = project(camera, frame, add(center, [x, -y, z]));
    const radius = (0.56 * lamp.size[0] * focalLength(camera, frame)) / depth;
    return {
      isOutside: side * (across - frame.width / 2) - 1.3 * radius >= frame.width / 2,
      inRows: depth > 0 && down > -radius && down < frame.height + radius,
    };
  };
  if (!reflection(lamp.position).inRows) return lamp.position;
  for (let swing = LAMP_SWING.inward; swing > LAMP_SWING.outward; swing -= 0.25) {
    const place = rotate(aboutAxis(UP, radians(side * swing)), lamp.position);
    if (reflection(place).isOutside) return place;
  }
  return lamp.position;
}

/** A factor that dims a small light from 1 to 0 as a result comes to mirror it, since glare would hide the numeral. */
export function glareDimming(light: LightPlacement, { results }: MirrorFaces): number {
  return smoothstep(radians(3), radians(14), Math.min(Math.PI, ...results.map((one) => angleToEdge(one, light))));
}
