import * as z from 'zod';

const triple = z.tuple([z.number(), z.number(), z.number()]).readonly();

/** A way of moving. */
const manner = z.strictObject({
  /** Seconds in which the body settles into a new stance, and the fraction by which it goes past it first. */
  settle: z.number().default(0.5),
  overshoot: z.number().default(0.3),
  /** A factor on the speed of its swaying, waving and jumping. */
  tempo: z.number().default(1),
  /** Factors on how far it leans sideways, bows, and turns to what it watches. */
  lean: z.number().default(1),
  bow: z.number().default(1),
  twist: z.number().default(1),
  /** Radians by which it leans sideways at rest. */
  slouch: z.number().default(0),
  /** How far its lids droop. */
  weary: z.number().default(0),
  /** From 0, rigid, to 1: how much of a lean is a bend, and how much it squashes. */
  bend: z.number().default(0),
  squash: z.number().default(0),
  /** The height of a wave that runs through it, and of a jump for joy, as fractions of its own. */
  flutter: z.number().default(0),
  jump: z.number().default(0.16),
});

/**
 * How a built-in prop comes alive: its `alive` table in props.toml. Points are centimetres on the prop as it then stands,
 * facing +z. What is left out is guessed from its shape.
 */
export const figureSchema = z.strictObject({
  /** Another entry that stands in for it, and what is written on it unless the scene says. */
  as: z.string().optional(),
  text: z.string().optional(),
  /** The angles that stand it up. By default only a flat thing is tilted. */
  stand: z
    .strictObject({ tilt: z.number().default(0), roll: z.number().default(0), turn: z.number().default(0) })
    .optional(),
  /** Degrees by which the whole figure then turns, to show its side. */
  turn: z.number().default(0),
  /** Their height. With none, it stands on its own base. */
  legs: z.number().default(0),
  face_at: triple.optional(),
  face_size: z.number().optional(),
  /** The skin's curvature under the face, across and down. Without it, the face follows the body's field. */
  curve: z.tuple([z.number(), z.number()]).optional(),
  eyes: z.enum(['discs', 'domes', 'balls']).default('domes'),
  /** A `jaw` turns about the `hinge`, and carries the face. */
  mouth: z.enum(['pressed', 'carved', 'jaw']).default('pressed'),
  hinge: triple.optional(),
  /** How far the mouth is below the eyes, in eye widths, and a factor on its size. */
  mouth_drop: z.number().default(1),
  mouth_size: z.number().default(1),
  /** The left shoulder, an arm's reach, a limb's radius, and a hand's length. */
  shoulder: triple.optional(),
  arm: z.number().optional(),
  limb: z.number().optional(),
  hand: z.number().optional(),
  /** The limbs and lids are of the material that is found behind this point. */
  skin: triple.optional(),
  manner: manner.prefault({}),
});

export type FigureDesign = z.output<typeof figureSchema>;
export type Manner = FigureDesign['manner'];
