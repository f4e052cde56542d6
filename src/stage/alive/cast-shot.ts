import { portraitCamera, type Sitting } from '../../camera/portrait.ts';
import { safeZone } from '../../camera/safe-zone.ts';
import type { Cutaway } from '../../camera/shot.ts';
import { bestFreeRect } from '../../camera/text-space.ts';
import { boundsOf, overflow, Viewfinder } from '../../camera/viewfinder.ts';
import type { Collider } from '../../core/collider.ts';
import { leastBy } from '../../core/least.ts';
import { centroid, levelDistance } from '../../core/places.ts';
import { type Box, boxCorners, type Pose, rotate, toWorld, unturnedAt } from '../../core/pose.ts';
import { inset, touches, wholeFrame } from '../../core/rect.ts';
import { add, degrees, mix, type Vec3 } from '../../core/vector.ts';
import { blocks } from '../../physics/clearance.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { sideOf } from '../../scene/variant.ts';
import type { Action } from '../../throw/action.ts';
import type { TimeSpan } from '../../throw/time/timing.ts';
import { poseOf, trackOf } from '../animation/prop-motion.ts';
import { solidsOf } from '../animation/solids.ts';
import { boxCollider, transformColliders } from '../props/colliders.ts';
import { trayBlock } from '../tray.ts';
import { vesselRoom } from '../vessel.ts';
import { FACE_WIDTH } from './figure.ts';
import { holdsOf } from './holders.ts';
import { ballOf, type Silhouette, silhouettesOf } from './silhouette.ts';

/** Degrees from straight in front of them and above level, from the best. The first with a clear view is taken. */
const VIEWS = [11, 16, 21, 27, 35, 48]
  .flatMap((pitch) => [8, 0, -10, 26, -26, 45, -45].map((heading) => ({ heading, pitch })))
  .sort((a, b) => a.pitch - b.pitch + Math.max(8, Math.abs(a.heading)) - Math.max(8, Math.abs(b.heading)));
/** Faces may lie this far down a phone's frame, since only text is lost under its buttons. */
const LOWEST_FACE = 0.76;

/** The points of a face that must be in view, as fractions of its box from the bottom left. */
const SIGHTS = [
  [0.5, 0.15],
  [0.1, 0.6],
  [0.5, 0.6],
  [0.9, 0.6],
];
/** The fraction of its outer arms' reach that a group may lose. */
const GROUP_CROP = 0.3;

/** A shot of some of the characters, and the width in pixels of its smallest eye. */
export function castShot(
  scene: Scene,
  style: Style,
  action: Action,
  group: Silhouette[],
  span: TimeSpan,
): { eye: number; cutaway: Cutaway } {
  const { props } = scene.stage;
  const { frame, reserved, tray } = action.shot;
  const drawings = action.drawings.filter(({ time }, i) => time >= span.from - 1e-6 && time < span.to && i % 2 === 0);
  const posesOf = (index: number): Pose[] => {
    const [track, solids] = [trackOf(props[index], index, action.restTime), solidsOf(props[index], style)];
    return (track.keys.length > 0 ? drawings : [{ time: 0 }]).map(({ time }) => poseOf(track.at(time), solids));
  };
  const placed = group.flatMap((one) => posesOf(one.index).map((pose) => ({ ...one, pose })));
  const dice = drawings.flatMap(({ poses, holder }) =>
    poses.flatMap((pose, die) => {
      const half = 0.62 * action.dice[die].size * action.dice[die].type.solid.circumradius;
      const isInHand = pose && !action.vessel && holder && levelDistance(pose.position, holder[0].position) < 1;
      const box: Box = { min: [-half, -half, -half], max: [half, half, half] };
      return pose ? { isInHand, box, pose: unturnedAt(pose.position) } : [];
    }),
  );
  const inHand = group.some(({ index }) => props[index].throws) ? dice.filter(({ isInHand }) => isInHand) : [];
  const cornersOf = (boxes: Box[], pose: Pose): Vec3[] => boxes.flatMap(boxCorners).map((at) => toWorld(pose, at));
  const held = inHand.flatMap(({ box, pose }) => cornersOf([box], pose));
  const sitting: Sitting = {
    eyes: placed.map(({ eyes, pose }) => toWorld(pose, eyes)),
    faces: [
      ...placed.flatMap(({ face, held, pose, figure }) =>
        [0, figure.manner.jump * figure.box.max[1]].flatMap((rise) =>
          cornersOf([face, ...held], { ...pose, position: add(pose.position, [0, rise, 0]) }),
        ),
      ),
      ...held,
    ],
    // A long body may run out of the picture behind its face, and a group's outer arms at its sides.
    bodies: [
      ...placed.flatMap(({ whole, body, eyes, pose }) => {
        const [left, right] = [whole.min[0], whole.max[0]].map((x, side) =>
          mix(x, [body.min, body.max][side][0], group.length > 1 ? GROUP_CROP : 0),
        );
        return cornersOf([{ min: [left, whole.min[1], eyes[2]], max: [right, whole.max[1], eyes[2]] }], pose);
      }),
      ...held,
    ],
  };
  const inShot = [...group.map(({ index }) => index), ...holdsOf(props).map(({ held }) => held)];
  const blockers: Collider[] = [
    ...props.flatMap((prop, i) => (inShot.includes(i) ? [] : transformColliders(solidsOf(prop, style), posesOf(i)[0]))),
    ...dice.flatMap(({ isInHand, box, pose }) => (isInHand ? [] : boxCollider(box, pose))),
    ...vesselRoom({ vessel: action.vessel, drawings }),
    ...(tray ? [trayBlock(tray)] : []),
  ];
  const safe = safeZone(scene, frame);
  const height = scene.film.safe_zone ? safe.height : Math.max(safe.height, LOWEST_FACE * frame.height - safe.y);
  const room = bestFreeRect(inset({ ...safe, height }, -0.03 * frame.width, 0), reserved);
  const [x, , z] = placed.map(({ pose }) => rotate(pose.rotation, [0, 0, 1])).reduce(add);
  const sights = placed.flatMap(({ index, face, held, pose }) => {
    const others = group
      .filter((other) => other.index !== index)
      .flatMap((other) => {
        const [at] = posesOf(other.index);
        const own = transformColliders(solidsOf(props[other.index], style), at);
        return [...own, ...[other.face, ...other.held].map((box) => boxCollider(box, at))];
      });
    const solids = [...blockers, ...others];
    return [face, ...held].flatMap(({ min, max }) =>
      SIGHTS.map(([u, v]) => ({
        solids,
        point: toWorld(pose, [mix(min[0], max[0], u), mix(min[1], max[1], v), max[2]]),
      })),
    );
  });
  const tried = [];
  for (const { heading, pitch } of VIEWS) {
    const camera = portraitCamera(sitting, frame, room, degrees(Math.atan2(x, z)) + sideOf(scene) * heading, pitch);
    const hidden = sights.filter(({ point, solids }) =>
      solids.some((solid) => blocks(solid, camera.position, point)),
    ).length;
    tried.push({ camera, hidden });
    if (hidden === 0) break;
  }
  const { camera } = leastBy(tried, ({ hidden }) => hidden);
  const finder = new Viewfinder(camera, frame);
  // A neighbour that is seen anyway must be whole, and clear of text too.
  const isSpoilt = ({ index, face }: Silhouette): boolean => {
    const { centre, radius } = ballOf(face, posesOf(index)[0]);
    const box = boundsOf([finder.discOf(centre, radius)]);
    const isCropped = touches(box, wholeFrame(frame)) && overflow(box, wholeFrame(frame)) > 0;
    return finder.depthOf(centre) > 1 && (isCropped || reserved.some((text) => touches(text, box)));
  };
  const spoilt = silhouettesOf(props, style).filter((one) => !inShot.includes(one.index) && isSpoilt(one));
  if (spoilt.length > 0) return castShot(scene, style, action, [...group, ...spoilt], span);
  const subjects = placed.flatMap(({ face, held, pose }) => [face, ...held].map((box) => ballOf(box, pose)));
  const eye = Math.min(
    ...placed.map(({ figure }, i) => finder.discOf(sitting.eyes[i], figure.face_size / FACE_WIDTH).radius),
  );
  return { eye, cutaway: { ...span, camera, subjects, centre: centroid(sitting.eyes) } };
}
