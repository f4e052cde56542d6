import { type Cutaway, cutawayAt, type Shot } from '../../camera/shot.ts';
import { rayThrough } from '../../core/camera.ts';
import { aboutAxis, compose, ORIGIN, type Pose, rotate } from '../../core/pose.ts';
import { addScaled, radians, subtract } from '../../core/vector.ts';
import { blocks } from '../../physics/clearance.ts';
import type { Spot, Style } from '../../scene/style.ts';
import { anchorsFor } from './anchors.ts';
import { buildProp } from './build-prop.ts';
import { type Piece, transformPiece } from './piece.ts';
import type { StageSet } from './set.ts';

/** A piece with its -x end at the first spot that suits a shot and leaves its faces and notes clear. */
function heldUp(piece: Piece, spots: Spot[], shot: Shot, { camera, subjects }: Cutaway): Pose | undefined {
  const { heading, forAspect, width } = anchorsFor(shot, camera);
  const sights = subjects.flatMap(({ centre, radius }) =>
    [-1, 0, 1].flatMap((x) => [0, -0.5, -1].map((y) => addScaled(centre, [x, y, 0], radius))),
  );
  return spots
    .filter(({ min_width }) => width >= min_width)
    .map(({ near = 0.5, frame = [0, 1], wide = frame, turn }) => {
      const [u, v] = forAspect(frame, wide);
      const ray = rayThrough(camera, shot.frame, [u * shot.frame.width, v * shot.frame.height]);
      const end = addScaled(camera.position, ray, near * camera.focus);
      const rotation = compose(heading, aboutAxis([0, 0, 1], radians(turn)));
      const position = subtract(end, rotate(rotation, [piece.prop.bounds.min[0], 0, 0]));
      return transformPiece(piece, { position, rotation });
    })
    .find(({ colliders }) => !colliders.some((solid) => sights.some((at) => blocks(solid, camera.position, at))))?.prop
    .pose;
}

/**
 * The blurred prop at the front of the characters' shots. Not physical: on the desk it would be nearly sharp and in the
 * dice's way, so it is held up before the lens, as a photographer would, for those shots alone.
 */
export function foregroundOf({ foreground }: StageSet, style: Style, shot: Shot) {
  if (!foreground || !shot.cutaways) return undefined;
  const { spots, ...prop } = foreground;
  const [piece] = buildProp(style, { ...prop, scale: 1, pose: ORIGIN, key: 'stage.preset' });
  const poses = new Map<Cutaway | undefined, Pose | undefined>(
    shot.cutaways.map((cutaway) => [cutaway, heldUp(piece, spots, shot, cutaway)]),
  );
  return { piece, poseAt: (time: number): Pose | null => poses.get(cutawayAt(shot, time)) ?? null };
}
