import { cutawayAt } from '../camera/shot.ts';
import type { Drawing, Emphasis, Film, Light, Overlay, Setup } from '../core/film.ts';
import { stream } from '../core/random.ts';
import { flicker } from '../core/stop-motion.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { OwnProps } from '../stage/animation/moving-props.ts';
import type { Action } from '../throw/action.ts';
import type { PayOff } from './pay-offs.ts';

/** How many different exposures a still picture gets. */
const EXPOSURES_PER_STILL = 8;
/** An exposure is not shown again within this many drawings. */
const MIN_REPEAT_GAP = 4;

type Picture = Omit<Drawing, 'flicker' | 'grain'>;

/** Builds one setup for each drawing. The dice come first among the movers, and a cup comes last. */
export function setupsOf(action: Action, lights: Light[][], ownProps: OwnProps): Setup[] {
  const forDice = action.dice.map(() => null);
  return action.drawings.map(({ time, camera, poses, shutter, dimming, holder = [] }, i) => {
    const cup = action.vessel && !action.vessel.pose ? holder : [];
    const props = ownProps.drawings[i];
    const setup = {
      camera: cutawayAt(action.shot, time)?.camera ?? camera,
      lights: lights[i],
      dimming,
      poses: [...poses, ...props.poses, ...cup.slice(0, 1)],
      shutter: shutter?.map((instant, at) => [...instant, ...props.poses, ...cup.slice(at, at + 1)]),
    };
    if (ownProps.movers.length === 0) return setup;
    return {
      ...setup,
      params: [...forDice, ...props.params],
      textures: [...forDice, ...props.textures],
      bulbs: props.bulbs,
    };
  });
}

/** Consecutive drawings that show the same thing share a setup, which is then traced once. */
export function exposureSheet(
  scene: Scene,
  perDrawing: Setup[],
  overlays: Overlay[][],
  payOffs: (PayOff | undefined)[],
  emphases: (Emphasis | undefined)[],
): Pick<Film, 'setups' | 'drawings'> {
  const setups: Setup[] = [];
  let last = '';
  const pictures = perDrawing.map((plain, index): Picture => {
    const { spotlight, glow } = payOffs[index] ?? {};
    const setup = glow ? { ...plain, glow } : plain;
    const shown = JSON.stringify(setup);
    if (shown !== last) setups.push(setup);
    last = shown;
    return {
      setup: setups.length - 1,
      ...(emphases[index] && { emphasis: emphases[index] }),
      ...(spotlight && { spotlight }),
      overlays: overlays[index],
    };
  });
  const drawings = exposuresOf(pictures, scene.seed).map((exposure, index) => ({
    ...pictures[index],
    flicker: flicker(exposure, scene.film.flicker, scene.seed),
    grain: exposure,
  }));
  return { setups, drawings };
}

/**
 * The exposure that each drawing shows. A picture that stands still is exposed only a few times, and those exposures
 * are then shown in a random order, as an editor holds a shot. Grain and flicker go on, and nothing more is drawn.
 */
function exposuresOf(pictures: Picture[], seed: string): number[] {
  const random = stream(seed, 'exposures');
  const exposures: number[] = [];
  let first = 0;
  let last = '';
  for (const [index, picture] of pictures.entries()) {
    const shown = JSON.stringify(picture);
    if (shown !== last) [first, last] = [index, shown];
    const recent = exposures.slice(-MIN_REPEAT_GAP);
    const choices = Array.from({ length: EXPOSURES_PER_STILL }, (_, i) => first + i).filter(
      (one) => !recent.includes(one),
    );
    exposures.push(index < first + EXPOSURES_PER_STILL ? index : choices[Math.floor(random() * choices.length)]);
  }
  return exposures;
}
