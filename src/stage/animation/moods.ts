import type { Vec3 } from '../../core/vector.ts';
import type { Mood } from '../../scene/schema/motion.ts';

/** The character's expression and stance. Lengths are centimetres on its body, and angles are radians. */
export interface Stance {
  /** The edge of the upper lids, above the middle of the eyes. */
  lid: number;
  /** How much higher the brows' inner ends are than their outer ones. */
  browSlant: number;
  browLift: number;
  /** From -1, a frown, to 1. */
  smile: number;
  /** How far the mouth is open, from 0 to 1. */
  gape: number;
  crouch: number;
  /** The lean forward, from the hips. */
  bow: number;
}

/** The pose for each mood. `hand` is the left hand's position, relative to the hips; the right mirrors it. */
export const MOOD_POSES: Record<Mood, Stance & { hand: Vec3 }> = {
  calm: { lid: 0.27, browSlant: 0, browLift: 0, smile: 0.4, gape: 0, crouch: 0.03, bow: 0, hand: [2.05, -0.1, 0.55] },
  happy: {
    lid: 0.3,
    browSlant: 0.05,
    browLift: 0.08,
    smile: 1,
    gape: 0.3,
    crouch: 0,
    bow: -0.04,
    hand: [2.6, 0.25, 0.5],
  },
  cheer: {
    lid: 0.42,
    browSlant: 0.08,
    browLift: 0.16,
    smile: 1,
    gape: 1,
    crouch: 0,
    bow: -0.14,
    hand: [2.75, 3.3, 0.35],
  },
  worried: {
    lid: 0.34,
    browSlant: 0.24,
    browLift: 0.07,
    smile: -0.35,
    gape: 0,
    crouch: 0.14,
    bow: 0.08,
    hand: [0.62, 1.05, 1.15],
  },
  surprised: {
    lid: 0.5,
    browSlant: 0.03,
    browLift: 0.2,
    smile: 0,
    gape: 0.9,
    crouch: 0,
    bow: -0.1,
    hand: [2.7, 2.1, 0.7],
  },
  cross: {
    lid: 0.06,
    browSlant: -0.26,
    browLift: -0.06,
    smile: -0.6,
    gape: 0,
    crouch: 0.06,
    bow: 0.06,
    hand: [1.8, 0.35, 0.3],
  },
  slump: {
    lid: 0,
    browSlant: 0.22,
    browLift: -0.03,
    smile: -1,
    gape: 0,
    crouch: 0.34,
    bow: 0.24,
    hand: [1.85, -0.15, 0.75],
  },
};
