import type { Shot } from '../../camera/shot.ts';
import { Viewfinder } from '../../camera/viewfinder.ts';
import { type Camera, rayThrough } from '../../core/camera.ts';
import { aboutAxis, boxAround, compose, rotate, toWorld } from '../../core/pose.ts';
import { addScaled, lerp, radians, subtract } from '../../core/vector.ts';
import { blocks, distanceTo } from '../../physics/clearance.ts';
import type { Spot } from '../../scene/style.ts';
import { anchorsFor } from './anchors.ts';
import { cornersOf, type Piece, transformPiece } from './piece.ts';

/** Beyond this fraction of the focus distance, a prop would be sharp enough to be seen hanging in the air. */
const FARTHEST = 0.55;
/** Centimetres from the dice's paths, at which its shadow is too soft to be seen. */
const FROM_DICE = 3;
const ALONG = Array.from({ length: 13 }, (_, i) => i / 12);

/**
 * A prop for the front of each shot of characters, with its -x end at the spot. Not physical: on the desk it would be
 * nearly sharp, so it is held up before the lens, as a photographer would, where no other camera sees it.
 */
export function foregroundOf(built: Piece[], spots: Spot[], shot: Shot): Piece[] {
  const { frame, camera, laterCameras = [], resultCameras, leadIn, paths, cutaways = [] } = shot;
  const ofDice = [camera, ...laterCameras, ...resultCameras, leadIn?.camera ?? []].flat();
  const ofCast = cutaways.map((cutaway) => cutaway.camera).sort((a, b) => b.focus - a.focus);
  const { min } = boxAround(built.flatMap(cornersOf));
  const heldAt = ({ near = 0, frame: tall = [0, 0], wide = tall, turn }: Spot, view: Camera): Piece[] => {
    const { heading, forAspect } = anchorsFor(shot, view);
    const [u, v] = forAspect(tall, wide);
    const end = addScaled(
      view.position,
      rayThrough(view, frame, [u * frame.width, v * frame.height]),
      near * view.focus,
    );
    const rotation = compose(heading, aboutAxis([0, 0, 1], radians(turn)));
    const position = subtract(end, rotate(rotation, [min[0], 0, 0]));
    return built.map((piece) => transformPiece(piece, { position, rotation }));
  };
  // To the lower half of each face, and of all that is held.
  const sights = cutaways.flatMap(({ camera: { position: lens }, subjects }) =>
    subjects.flatMap(({ centre, radius }) =>
      [-1, 0, 1].flatMap((x) => [0, -0.5, -1].map((y) => ({ lens, point: addScaled(centre, [x, y, 0], radius) }))),
    ),
  );
  const isSeen = ({ prop: { bounds, pose } }: Piece, view: Camera): boolean =>
    ALONG.some((part) => new Viewfinder(view, frame).sees(toWorld(pose, lerp(bounds.min, bounds.max, part)), 1));
  const suits = (piece: Piece): boolean => {
    const isSharpIn = (view: Camera): boolean =>
      new Viewfinder(view, frame).depthOf(piece.prop.pose.position) > FARTHEST * view.focus;
    return (
      ![...ofDice, ...ofCast.filter(isSharpIn)].some((view) => isSeen(piece, view)) &&
      !piece.colliders.some((solid) => sights.some(({ lens, point }) => blocks(solid, lens, point))) &&
      piece.colliders.every((solid) =>
        paths.every(({ centres }) => centres.every((at) => distanceTo(solid, at) > FROM_DICE)),
      )
    );
  };
  const placed: Piece[] = [];
  for (const view of ofCast) {
    // Shots from much the same place share one.
    if (placed.some((piece) => isSeen(piece, view))) continue;
    placed.push(...(spots.map((spot) => heldAt(spot, view)).find((pieces) => pieces.every(suits)) ?? []));
  }
  return placed;
}
