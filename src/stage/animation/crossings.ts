import type { Impact } from '../../core/film.ts';
import { blendPoses, ORIGIN, type Pose } from '../../core/pose.ts';
import { makeBody } from '../../physics/body.ts';
import { distanceTo } from '../../physics/clearance.ts';
import { loadEngine } from '../../physics/engine.ts';
import { sinksInto } from '../../physics/overlap.ts';
import type { Cue } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import type { Action } from '../../throw/action.ts';
import { holdsOf } from '../alive/holders.ts';
import { performCast } from '../alive/perform.ts';
import { transformColliders } from '../props/colliders.ts';
import { animateProp, animateProps, isAnimated } from './animate-prop.ts';
import { collidersOfProp } from './solid-props.ts';
import { solidsOf } from './solids.ts';

/** In centimetres: more than a take may have, since a moving prop is also nudged. */
const DEEPEST = 0.16;
const BETWEEN = [1 / 3, 2 / 3];

/** A prop that moves through a die in the film, or that a die bounces off where it no longer is. */
export interface Crossing {
  index: number;
  /** In each drawing. */
  poses: Pose[];
  /** Whether a script or a holder moves it, so that the throw did not know its path. */
  isScripted: boolean;
  warning: string;
}

function remedyOf(isHeld: boolean, isScripted: boolean, isAtRest: boolean): string {
  if (isHeld) return 'A prop that is held cannot knock dice. Move its holder aside.';
  if (isScripted) return 'A prop that animate moves cannot knock dice. Move it aside, or give it keys in seconds.';
  if (isAtRest) return 'Nothing may move a result once it is shown. Move the prop aside, or bring its keys forward.';
  return 'To knock dice it must be keyed in seconds, not jump or rush, and leave them time to rest. Slow it, or move it aside.';
}

/** Holds the scene's moving props against the dice, drawing by drawing. */
export async function crossingsOf(scene: Scene, style: Style, action: Action, cues: Cue[]): Promise<Crossing[]> {
  const held = holdsOf(scene.stage.props, cues).map((hold) => hold.held);
  const animated = [...scene.stage.props.entries()].filter(([i, prop]) => isAnimated(prop, cues) || held.includes(i));
  if (animated.length === 0 || action.dice.length === 0 || scene.display) return [];
  // A prop that is held goes with its holder, and not by its own keys.
  const carried = held.length > 0 ? animateProps(scene, style, action, cues) : [];
  if (held.length > 0) performCast(scene, style, action, cues, carried);
  const engine = await loadEngine();
  const bodies = action.dice.map(({ type, size, edgeRadius }) => makeBody(type.solid, size, edgeRadius));
  return animated.flatMap(([index, prop]) => {
    const colliders = collidersOfProp(scene, style, index, ORIGIN);
    const [scripted, keyed] = [cues, []].map(
      (some) => animateProp(scene, index, action, some, solidsOf(prop, style)).poses,
    );
    const isHeld = held.includes(index);
    const poses = (isHeld && carried[index]?.poses) || scripted;
    const isScripted = JSON.stringify(poses) !== JSON.stringify(keyed);
    const crossed = action.drawings.find((drawing, i) => {
      const placed = transformColliders(colliders, poses[i]);
      return drawing.poses.some((pose, die) => {
        const next = action.drawings[i + 1]?.poses[die];
        // A die can get right through a note between two drawings.
        const passed = pose && next && isHeld ? BETWEEN.map((part) => blendPoses(pose, next, part)) : [];
        return [pose ?? [], passed]
          .flat()
          .some((at) => placed.some((solid) => sinksInto(engine, { body: bodies[die], pose: at }, solid, DEEPEST)));
      });
    });
    const isOffAir = ({ prop: name, time, die, position }: Impact): boolean => {
      if (!name || name !== colliders[0]?.name) return false;
      const placed = transformColliders(colliders, poses[action.drawings.findLastIndex((one) => one.time <= time)]);
      return placed.every((solid) => distanceTo(solid, position) > bodies[die].radius + DEEPEST);
    };
    const missed = isScripted ? action.impacts.find(isOffAir) : undefined;
    const time = (crossed ?? missed)?.time;
    if (time === undefined) return [];
    const isAtRest = action.restingResults.some(({ restTime, until }) => time >= restTime && time <= until);
    const fault = crossed ? 'passes through a die' : 'has left the place where a die bounces off it';
    const warning = `stage.props[${index}] ${fault} at ${time.toFixed(2)} s, and no take avoids that. ${remedyOf(isHeld, isScripted, isAtRest)}`;
    return { index, poses, isScripted, warning };
  });
}
