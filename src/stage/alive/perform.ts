import { InputError } from '../../core/errors.ts';
import { remembered } from '../../core/memo.ts';
import { blendPoses, carried, ORIGIN, type Pose, toLocal, toWorld } from '../../core/pose.ts';
import { addScaled, distance, mix, UP } from '../../core/vector.ts';
import type { Cue } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import type { Style } from '../../scene/style.ts';
import type { Action } from '../../throw/action.ts';
import type { PropAnimation } from '../animation/animate-prop.ts';
import { liftedOutOfDesk, solidsOf } from '../animation/solids.ts';
import { piecesOf } from '../props/pieces-of.ts';
import { bearingsOf } from './acting.ts';
import { armOf, shoulderOf } from './arms.ts';
import { bodyShapeOf } from './body.ts';
import { bodyOf, type Figure, figureOf, withoutCrumbs } from './figure.ts';
import { holdersFirst, holdsOf } from './holders.ts';
import { carryingWrist, type Grip, gripOf, handlingOf, poseInHand } from './holding.ts';
import { HANDS, keyedReach, type Performance, postureOf, reachWarnings } from './puppet.ts';
import { palmOf, throwerOf } from './thrower.ts';

/** A character that stoops for something crouches this much, and leans by this many radians. */
const STOOP = { crouch: 0.85, lean: 0.16 };

/**
 * Acts every character, by the index of its prop. It rewrites the poses of `motions`, adding the characters' jumps and
 * moving what they hold.
 */
export function performCast(
  scene: Scene,
  style: Style,
  action: Action,
  cues: Cue[],
  motions: (PropAnimation | undefined)[],
) {
  const { props } = scene.stage;
  const step = scene.film.hold / scene.film.fps;
  const holds = holdsOf(props, cues);
  const figures = props.map((prop) => (isAlive(prop) ? figureOf(prop, style) : undefined));
  const motionOf = (index: number): PropAnimation => motions[index] as PropAnimation;
  const thrower = throwerOf(scene, style);
  const grips = new Map<string, Grip>();
  /** What a character has in hand in a drawing. */
  const inHand = (holder: number, drawing: number) => {
    const handling = handlingOf(motionOf(holder).tweens[drawing]);
    if (!handling) return undefined;
    const held = props.findIndex(({ name }) => name === handling.name);
    const grip = remembered(grips, `${holder} ${held}`, () => gripOf(figures[holder] as Figure, props[held], style));
    return { ...handling, held, grip };
  };

  /** A prop lies where its keys put it until it is first lifted, and after that where it was last put down. */
  function layDown(held: number): void {
    const own = holds.filter((hold) => hold.held === held);
    const holders = [...new Set(own.map(({ holder }) => holder))];
    const { poses, tweens } = motionOf(held);
    const isPlaced = tweens.some(({ to }) => to.at);
    let spot: Pose | undefined;
    for (const [i, { time }] of action.drawings.entries()) {
      const hands = holders.flatMap((holder) => {
        const one = inHand(holder, i);
        return one?.held === held && one.lift > 0 ? { ...one, holder } : [];
      });
      if (hands.length > 1) {
        const message = `Two characters hold ${JSON.stringify(props[held].name)} at ${time.toFixed(2)} s.`;
        const { key } = own.find(({ holder }) => holder === hands[1].holder) ?? own[0];
        throw new InputError(`${message} Have one put it down first, with holds = false.`, key);
      }
      const [hand] = hands;
      if (hand && (!hand.isPickingUp || !(spot || isPlaced))) {
        const beside = carried(motionOf(hand.holder).poses[i], hand.grip.spot);
        // With no place of its own, it has lain all along where it is first picked up.
        if (!(spot || isPlaced)) poses.fill(beside, 0, i);
        spot = beside;
      }
      poses[i] = spot ?? poses[i];
    }
  }

  function perform(index: number, figure: Figure): Performance {
    const motion = motionOf(index);
    const pieces = withoutCrumbs(piecesOf(bodyOf(props[index], style), style, ORIGIN));
    const warnings: string[] = [];
    const bearings = bearingsOf(props[index], figure, motion, action, step, `${scene.seed} ${index}`);
    const postures = bearings.map((usual, i) => {
      const palm = thrower && props[index].throws ? palmOf(thrower, figure, action, i, motion.poses[i]) : undefined;
      const pose = { ...motion.poses[i], position: addScaled(motion.poses[i].position, UP, palm ? 0 : usual.rise) };
      motion.poses[i] = pose;
      const hand = inHand(index, i);
      const stoop = hand ? hand.reach * (1 - hand.lift) : 0;
      const bearing = {
        ...usual,
        crouch: mix(usual.crouch, STOOP.crouch, stoop),
        lean: mix(usual.lean, STOOP.lean, stoop),
        // It leans into the throw.
        ...(palm && { twist: usual.twist + (0.5 * palm.weight * (palm.wrist[2] - figure.shoulder[2])) / figure.arm }),
      };
      const shape = bodyShapeOf(figure, bearing, pieces.length === 1);
      const reaches = HANDS.map(({ side }) => keyedReach(motion.tweens[i], pose, side));
      if (palm) reaches[1] = { to: palm.wrist, fraction: palm.weight, palmUp: palm.weight };
      if (hand) {
        const { grip, held, lift, reach } = hand;
        const carrying = carryingWrist(figure, grip, shoulderOf(figure, shape, 1), bearing.handUp);
        const { from = carrying, to = carrying, fraction } = reaches[0];
        const wrist = armOf(figure, shape, bearing, 1, { from, to, fraction }).hand;
        const { poses } = motionOf(held);
        const raised = blendPoses(poses[i], carried(pose, poseInHand(grip, wrist)), lift);
        poses[i] = liftedOutOfDesk(solidsOf(props[held], style), raised);
        const target = toLocal(pose, toWorld(poses[i], grip.wrist));
        if (lift < 1) reaches[0] = { to: target, fraction: reach };
        else reaches[0] = { from, to, fraction };
        const gap = distance(target, shoulderOf(figure, shape, 1)) - figure.arm - figure.hand;
        if (hand.isPickingUp && reach === 1 && gap > figure.hand && warnings.length === 0) {
          const name = JSON.stringify(hand.name);
          warnings.push(
            `stage.props[${index}] is ${gap.toFixed(1)} cm too far from ${name} to pick it up, so it flies to the hand. ` +
              `Move them nearer, or give ${name} no \`at\`.`,
          );
        }
      }
      return postureOf(figure, pieces[0], shape, bearing, reaches);
    });
    return { figure, postures, warnings: [...warnings, ...reachWarnings(postures, motion.tweens, action, index)] };
  }

  const order = holdersFirst(props, holds);
  for (const index of order) if (holds.some(({ held }) => held === index)) layDown(index);
  const performances = new Map<number, Performance>();
  for (const index of order) if (figures[index]) performances.set(index, perform(index, figures[index]));
  return performances;
}
