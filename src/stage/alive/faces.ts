import { cutawayAt } from '../../camera/shot.ts';
import { boundsOf, Viewfinder } from '../../camera/viewfinder.ts';
import { boxCorners, toWorld } from '../../core/pose.ts';
import { touches } from '../../core/rect.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { type Action, restTimeOf } from '../../throw/action.ts';
import { poseOf, trackOf } from '../animation/prop-motion.ts';
import { solidsOf } from '../animation/solids.ts';
import { silhouettesOf } from './silhouette.ts';

/** A face that passes behind text is not hidden by it, unless it is there for this many seconds. */
const LONGEST_COVERED = 0.5;

/** How each character's face fares in the shots that are not its own. Behind a result it is only scenery. */
export function facesIn({ stage: { props }, film }: Scene, style: Style, action: Action) {
  const { shot } = action;
  const drawings = action.drawings.filter(
    ({ time, camera }) => !cutawayAt(shot, time) && !shot.resultCameras.includes(camera),
  );
  return silhouettesOf(props, style).map(({ index, eyes, face }) => {
    const [track, solids] = [trackOf(props[index], index, restTimeOf(action)), solidsOf(props[index], style)];
    const seen = drawings.flatMap(({ time, camera }) => {
      const [finder, pose] = [new Viewfinder(camera, shot.frame), poseOf(track.at(time), solids)];
      if (!finder.sees(toWorld(pose, eyes), 0)) return [];
      return boundsOf(boxCorners(face).map((corner) => finder.discOf(toWorld(pose, corner))));
    });
    const covered = seen.filter((box) => shot.reserved.some((text) => touches(text, box)));
    return { index, isSeen: seen.length > 0, isCovered: (covered.length * film.hold) / film.fps >= LONGEST_COVERED };
  });
}

/** Warns of a face that text covers, or that the dice's camera never sees. */
export function faceWarnings(scene: Scene, style: Style, action: Action): string[] {
  const { stage, camera, animate } = scene;
  if (camera.keys.length > 0 || animate) return [];
  const mayMiss = action.dice.length > 0 && !action.shot.cutaways && !camera.position;
  return facesIn(scene, style, action).flatMap(({ index, isSeen, isCovered }) => {
    if (isCovered) return `Text covers the face of stage.props[${index}]. Move the character, the camera or the text.`;
    if (isSeen || !mayMiss || !stage.props[index].alive || stage.props[index].keys.length > 0) return [];
    return (
      `The face of stage.props[${index}] is outside the picture. A film cuts to its characters only on a desk or a tray, ` +
      'with no [camera] and 3.5 s or more. Otherwise give them `at`, and set camera.position and camera.target.'
    );
  });
}
