import type { Collider } from '../../core/collider.ts';
import { aboutAxis, compose, type Pose } from '../../core/pose.ts';
import { nudge } from '../../core/stop-motion.ts';
import { add, UP, type Vec3 } from '../../core/vector.ts';
import type { Cue, PropCue } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import type { Style } from '../../scene/style.ts';
import { type Action, restTimeOf } from '../../throw/action.ts';
import { holdsOf } from '../alive/holders.ts';
import { checkFields } from '../props/own-fields.ts';
import type { OwnProp } from '../props/piece.ts';
import type { Actor } from './landings.ts';
import { type PropTween, poseOf, trackOf } from './prop-motion.ts';
import { solidsOf } from './solids.ts';
import { defined, isHop } from './track.ts';
import { writingOf } from './writing.ts';

/** What one prop's keys and cues have it do in each drawing. */
export interface PropAnimation extends Pick<Actor, 'poses' | 'hopping' | 'touchdowns'> {
  tweens: (PropTween & { blink?: boolean })[];
  warnings: string[];
}

/** Radians of yaw for each centimetre of nudge. */
const YAW_PER_NUDGE = 0.25;

export function isAnimated(prop: OwnProp, cues: Cue[]): boolean {
  const isCued = cues.some(({ props }) => prop.name !== undefined && props && Object.hasOwn(props, prop.name));
  const isRepainted = prop.textures?.some((texture) => typeof texture !== 'string' && texture.animated);
  return prop.keys.length > 0 || isAlive(prop) || isCued || Boolean(isRepainted);
}

/** The animation of each of the scene's props; undefined for one that stands still. */
export function animateProps(scene: Scene, style: Style, action: Action, cues: Cue[]): (PropAnimation | undefined)[] {
  const holds = holdsOf(scene.stage.props, cues);
  return scene.stage.props.map((prop, index) =>
    isAnimated(prop, cues) || holds.some(({ held }) => held === index) || writingOf(prop.text, action)
      ? animateProp(scene, index, action, cues, solidsOf(prop, style))
      : undefined,
  );
}

export function animateProp(
  scene: Scene,
  index: number,
  action: Action,
  cues: Cue[],
  solids: Collider[],
): PropAnimation {
  const prop = scene.stage.props[index];
  const track = trackOf(prop, index, restTimeOf(action));
  const step = scene.film.hold / scene.film.fps;
  const cueAt = (i: number): PropCue => defined(prop.name === undefined ? undefined : cues[i]?.props?.[prop.name]);
  const tweens = action.drawings.map(({ time }, i): PropAnimation['tweens'][number] => {
    const { from, to, fraction, key } = track.at(time);
    const cue = cueAt(i);
    checkFields(prop, cue, () => 'animate');
    const blink = cue.blink ?? prop.keys.find((one, k) => one.blink && Math.round(track.times[k] / step) === i)?.blink;
    return { from: { ...from, ...cue }, to: { ...to, ...cue }, fraction, key: cue.at ? undefined : key, blink };
  });
  const poses = nudged(
    tweens.map((tween) => poseOf(tween, solids)),
    `${scene.seed} ${index}`,
    scene.film.nudge,
  );
  const touchdowns = track
    .hopEnds()
    .filter(({ time }) => !cueAt(Math.floor(time / step)).at)
    .map((end) => ({ time: end.time, pose: poseOf(end, solids), drop: end.key?.hop ?? 0 }));
  const hopping = tweens.map(({ key }) => isHop(key));
  return { poses, touchdowns, hopping, tweens, warnings: track.overrun(action.frames / scene.film.fps) };
}

/** Adds stop-motion jitter. The offset changes only in a drawing in which the prop moved, so a still prop stays still. */
function nudged(poses: Pose[], seed: string, amount: number): Pose[] {
  let offset: Vec3 = [0, 0, 0];
  return poses.map((pose, i) => {
    if (i > 0 && JSON.stringify(pose) !== JSON.stringify(poses[i - 1])) offset = nudge(i, seed, amount);
    return {
      position: add(pose.position, offset),
      rotation: compose(aboutAxis(UP, YAW_PER_NUDGE * offset[0]), pose.rotation),
    };
  });
}
