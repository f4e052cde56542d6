import { pullBackZoom } from '../../src/camera/moves.ts';
import { project } from '../../src/core/camera.ts';
import { cutTo, middleOf } from '../../src/throw/action.ts';
import { outlineOf, restOf } from './throws.ts';

export const roundsOf = (count) => Array.from({ length: count }, () => ({}));

/** For each result, the mean width of its dice in pixels. */
export const meanWidthsOf = (action) =>
  action.restingResults.map((result) => {
    const shown = cutTo(action, result);
    const { camera, poses } = restOf(shown);
    const outlines = shown.dice.map((die, i) => outlineOf(die, poses[i], camera, action.scene.film.size));
    return outlines.reduce((sum, { left, right }) => sum + right - left, 0) / outlines.length;
  });

/** The times at which the shot of a result, as its pull back crops it, has some of a die outside the frame. */
export function cutOffAfterCuts({ scene, dice, drawings, restingResults }) {
  const frame = scene.film.size;
  return restingResults.flatMap(({ shot }) => {
    const ofShot = drawings.filter(({ camera, time }) => camera === shot.camera && time <= shot.to);
    const [x, y] = project(shot.camera, frame, middleOf(ofShot.at(-1)));
    return ofShot.flatMap(({ time, poses }) => {
      const isOwn = restingResults.find(({ until }) => time <= until).shot === shot;
      const zoom = pullBackZoom(shot.pullBack, Math.max(0, time - shot.from));
      const isOutside = (at, middle, side) => Math.abs(middle + zoom * (at - middle) - side / 2) > side / 2 + 2;
      const isCutOff = (pose, die) => {
        const outline = outlineOf(dice[die], pose, shot.camera, frame);
        return (
          !outline ||
          [outline.left, outline.right].some((at) => isOutside(at, x, frame.width)) ||
          [outline.top, outline.bottom].some((at) => isOutside(at, y, frame.height))
        );
      };
      return isOwn && poses.some((pose, die) => pose && isCutOff(pose, die)) ? [time] : [];
    });
  });
}
