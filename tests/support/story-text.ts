import { planScene } from '../../src/compile/plan.ts';
import { neverPause } from '../../src/core/pause.ts';
import { compose } from '../../src/graphics/overlay/compose.ts';
import { timelineOf } from '../../src/graphics/overlay/timeline.ts';
import { languageOf } from '../../src/scene/language.ts';
import { sceneWith } from './posts.ts';

/** Seconds for which each round rolls, and then lies at rest. */
export const [ROLLING, RESTING] = [1.75, 1.25];

/** A scene's overlays, over a stand-in for its throw that needs no physics. Round n rests at 3n + 1.75 s. */
export async function storyText(keys, needsPlate = false) {
  const scene = sceneWith({ caption: false, ...keys });
  const plan = await planScene(scene);
  const restingResults = plan.story.played
    .filter(({ isThrown }) => isThrown)
    .map((round, at) => {
      const start = at * (ROLLING + RESTING);
      return { round, start, restTime: start + ROLLING, until: Infinity };
    });
  const held = plan.frames / 24 - plan.restTime;
  const count = Math.ceil(12 * (restingResults.at(-1).restTime + held));
  const drawings = Array.from({ length: count }, (_, at) => ({ time: at / 12, poses: [] }));
  const action = {
    language: languageOf(scene),
    dice: [],
    frames: 2 * count,
    drawings,
    restingResults,
    report: { shots: [] },
  };
  const timeline = timelineOf(action, 24, { ink: 'light', needsPlate, obstacles: [] }, plan.story);
  const made = await compose(await plan.layout.show(timeline), scene.film.size, timeline, neverPause);
  return { ...made, scene, story: plan.story, space: plan.layout.space, overlays: made.report, end: count / 12 };
}
