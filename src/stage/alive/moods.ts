import { mix } from '../../core/vector.ts';
import type { Mood } from '../../scene/schema/motion.ts';

/** The face changes at once. Its lengths are in eye widths. */
const FACE = {
  /** The edge of the upper lids above the middle of the eyes, and how far the cheeks rise into them. */
  lid: 0.36,
  squint: 0,
  pupil: 0.25,
  /** How much higher the brows' inner ends are than their outer ones. */
  browSlant: 0.03,
  browLift: 0,
  /** From -1, a frown, to 1. */
  smile: 0.55,
  /** How far the mouth is open, from 0 to 1. */
  gape: 0,
};

/** The body gets there later, and by way of an overshoot. */
const BODY = {
  /** From 0 to 1, sitting on its heels. Below 0 it stretches. */
  crouch: 0.04,
  /** Radians forward, to its left, and about its spine. */
  bow: 0,
  lean: 0,
  twist: 0,
  /** Where the hands are, in arm's lengths from the shoulders. */
  handOut: 0.36,
  handUp: -0.68,
  handAhead: 0.26,
};

/** How much it does of each movement that goes on by itself, from 0 to 1. */
const BUSINESS = { jumping: 0, waving: 0, pumping: 0, swaying: 0, trembling: 0, talking: 0 };

const CALM = { ...FACE, ...BODY, ...BUSINESS };

/** An expression and a stance that suit any figure. */
export type Stance = typeof CALM;
export const BODY_PARTS = Object.keys(BODY) as (keyof typeof BODY)[];

const stance = (...parts: Partial<Stance>[]): Stance => Object.assign({}, CALM, ...parts);

/** `greeting` is how it opens a film in which it has no moods of its own. */
export const STANCES: Record<Mood | 'greeting', Stance> = {
  calm: CALM,
  happy: stance(
    { lid: 0.62, squint: 0.27, pupil: 0.27, browSlant: 0.07, browLift: 0.08, smile: 1, gape: 0.45 },
    { crouch: 0, bow: -0.04, handOut: 0.66, handUp: -0.42, handAhead: 0.25, swaying: 1, talking: 0.6 },
  ),
  greeting: stance(
    { lid: 0.62, pupil: 0.27, browSlant: 0.07, browLift: 0.1, smile: 1, gape: 0.45 },
    { crouch: 0, bow: -0.04, lean: 0.06, waving: 1, swaying: 0.5, talking: 1 },
  ),
  cheer: stance(
    { lid: 0.7, squint: 0.32, pupil: 0.29, browSlant: 0.07, browLift: 0.2, smile: 1, gape: 1 },
    { crouch: -0.1, bow: -0.12, handOut: 0.52, handUp: 0.8, handAhead: 0.15 },
    { jumping: 1, pumping: 1, swaying: 0.6, talking: 0.5 },
  ),
  worried: stance(
    { lid: 0.6, pupil: 0.21, browSlant: 0.3, browLift: 0.08, smile: -0.65, gape: 0.24 },
    { crouch: 0.25, bow: 0.07, handOut: 0.12, handUp: 0.22, handAhead: 0.5, trembling: 1 },
  ),
  surprised: stance(
    { lid: 0.7, pupil: 0.17, browSlant: 0.05, browLift: 0.22, smile: 0, gape: 0.9 },
    { crouch: -0.15, bow: -0.14, handOut: 0.62, handUp: 0.3, handAhead: 0.3 },
  ),
  cross: stance(
    { lid: 0.13, pupil: 0.21, browSlant: -0.36, browLift: -0.14, smile: -0.7 },
    { crouch: 0.1, bow: 0.1, lean: -0.04, handOut: 0.14, handUp: -0.5, handAhead: 0.14 },
  ),
  slump: stance(
    { lid: 0.24, pupil: 0.29, browSlant: 0.36, browLift: -0.03, smile: -1 },
    { crouch: 0.55, bow: 0.13, lean: 0.1, handOut: 0.2, handUp: -0.92, handAhead: 0.28 },
  ),
};

export const blendStances = (from: Stance, to: Stance, fraction: number): Stance =>
  Object.fromEntries(
    (Object.keys(CALM) as (keyof Stance)[]).map((part) => [part, mix(from[part], to[part], fraction)]),
  ) as Stance;
