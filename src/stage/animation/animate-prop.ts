import type { Collider } from '../../core/collider.ts';
import { aboutAxis, type Box, boxAround, compose, type Pose } from '../../core/pose.ts';
import { nudge } from '../../core/stop-motion.ts';
import { add, scale, subtract, UP, type Vec3 } from '../../core/vector.ts';
import type { Cue, PropCue } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { type Action, middleOf, restTimeOf } from '../../throw/action.ts';
import { checkFields } from '../props/own-fields.ts';
import type { OwnProp } from '../props/piece.ts';
import { HANDS, hasWon, type Posture, postureOf } from './character.ts';
import type { Actor } from './landings.ts';
import { type PropTween, paramsOf, poseOf, trackOf } from './prop-motion.ts';
import { defined, isHop } from './track.ts';

/** What one prop does in each drawing. */
interface PropAnimation extends Pick<Actor, 'poses' | 'hopping' | 'touchdowns'> {
  /** The shader parameters: an author's own, or those that pose the character. */
  params: number[][];
  /** The box around the character in all of its postures. */
  bounds?: Box;
  warnings: string[];
}

/** Radians of yaw for each centimetre of nudge. */
const YAW_PER_NUDGE = 0.25;
/** The character's hand reaches this far beyond its wrist, in centimetres. */
const HAND_REACH = 0.95;

export function isAnimated(prop: OwnProp, cues: Cue[]): boolean {
  const isCued = cues.some(({ props }) => prop.name !== undefined && props && Object.hasOwn(props, prop.name));
  const isRepainted = prop.textures?.some((texture) => typeof texture !== 'string' && texture.animated);
  return prop.keys.length > 0 || prop.type === 'character' || isCued || Boolean(isRepainted);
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
  const tweens = action.drawings.map(({ time }, i): PropTween & { blink: boolean } => {
    const { from, to, fraction, key } = track.at(time);
    const cue = cueAt(i);
    checkFields(prop, cue, () => 'animate');
    const blink = cue.blink ?? prop.keys.some((one, k) => one.blink && Math.round(track.times[k] / step) === i);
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
  const motion = { poses, touchdowns, hopping: tweens.map(({ key }) => isHop(key)) };
  const warnings = track.overrun(action.frames / scene.film.fps);
  if (prop.type !== 'character') return { ...motion, params: tweens.map(paramsOf), warnings };

  const won = hasWon(action, prop.needs);
  const postures = tweens.map(({ blink, ...tween }, i) => {
    const camera = action.drawings[i].camera.position;
    return postureOf(tween, { pose: poses[i], scale: prop.scale, camera, dice: middleOfDice(action, i), won, blink });
  });
  return {
    ...motion,
    params: postures.map(({ params }) => params),
    bounds: boundsOf(postures, prop.scale),
    warnings: [...warnings, ...reachWarnings(postures, action, index)],
  };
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

/** The middle of the dice at drawing `from`; before any die is thrown, where they will first be seen. */
function middleOfDice({ drawings }: Action, from: number): Vec3 | undefined {
  const drawing = drawings.slice(from).find(({ poses }) => poses.some(Boolean));
  return drawing && middleOf(drawing);
}

function boundsOf(postures: Posture[], size: number): Box {
  const { min, max } = boxAround([[0, 0, 0], [0, 0, 0.2], ...postures.flatMap(({ extremes }) => extremes)]);
  const margin: Vec3 = [HAND_REACH, HAND_REACH, HAND_REACH];
  return { min: scale(subtract(min, margin), size), max: scale(add(max, margin), size) };
}

function reachWarnings(postures: Posture[], { drawings }: Action, index: number): string[] {
  return HANDS.flatMap((hand) => {
    const first = postures.findIndex(({ short }) => (short[hand] ?? 0) > 0.05);
    if (first < 0) return [];
    const gap = postures[first].short[hand]?.toFixed(1);
    const time = drawings[first].time.toFixed(2);
    return [
      `stage.props[${index}].${hand} is ${gap} cm out of reach at ${time} s, so the hand stops short. ` +
        'Move it or the character nearer.',
    ];
  });
}
