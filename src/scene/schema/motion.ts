import * as z from 'zod';
import { centimetres, choice, color, degrees, integer, number, point, seconds, text } from './fields.ts';

export const EASES = ['in-out', 'in', 'out', 'linear', 'step'] as const;
export const MOODS = ['calm', 'happy', 'cheer', 'worried', 'surprised', 'cross', 'slump'] as const;

const AFTER_REST = /^rest\s*([+-]\s*\d*\.?\d+)?$/;

/** Seconds into the clip, or from the moment at which the dice stop. */
export const moment = () =>
  z.union([
    seconds(0, 600),
    z.string().regex(AFTER_REST, 'is not a time. Give seconds, "rest" or such as "rest+0.5".'),
  ]);

const timing = {
  time: moment().describe(
    'When it reaches this state: seconds, "rest" (the dice stop), or such as "rest+0.5". The move starts at the previous key.',
  ),
  ease: choice(EASES).optional().describe('The easing of the move; in-out by default, and linear for a hop.'),
};

const arc = point().optional().describe('The offset of the midpoint of its path from the straight line.');
const angle = () => degrees(-3600, 3600);
const reach = z.union([point(), z.literal(false)]).optional();

/** A prop's state at one moment, as the scene, a keyframe or `animate` sets it. */
export const propState = {
  at: point().optional().describe('Where it stands; y = 0 is on the desk.'),
  turn: angle().optional().describe('Anticlockwise, seen from above.'),
  tilt: angle().optional().describe('About its own x axis; its top comes toward its front.'),
  roll: angle().optional().describe('About its own z axis, anticlockwise from the front.'),
  params: z
    .array(z.number().meta({ unit: 'any' }))
    .max(256)
    .optional()
    .describe('Numbers that your GLSL reads with PF, P3 and M3.'),
  mood: choice([...MOODS, 'verdict'])
    .optional()
    .describe(
      "A character's expression and posture. `verdict`, the default with dice, frets and then cheers or slumps.",
    ),
  look_at: z
    .union([choice(['dice', 'camera', 'ahead']), point()])
    .optional()
    .describe('What the character looks at; by default the dice while they roll, and else the camera.'),
  reach_left: reach.describe("Where the character's left hand goes; false lets it go."),
  reach_right: reach.describe("Where the character's right hand goes; false lets it go."),
  holds: z
    .union([text(64), z.literal(false)])
    .optional()
    .describe('The `name` of the prop that the character holds; false puts it down.'),
};

const blink = z.boolean().optional().describe('The character blinks, for one drawing.');

const propKey = z.strictObject({
  ...timing,
  ...propState,
  blink,
  arc,
  hop: centimetres(0, 200).optional().describe('It moves there in a hop of this height.'),
  hops: integer(1, 100).optional().describe('In this many hops.'),
});

const cameraState = {
  position: point().optional().describe('Where the camera stands.'),
  target: point().optional().describe('What the camera looks at.'),
  fov: degrees(5, 100).optional().describe('The vertical field of view.'),
  aperture: centimetres(0, 5).optional().describe('The diameter of the aperture.'),
  focus: centimetres(1, 1000).optional().describe('The focus distance; by default it stays on the same point.'),
};

const lightState = {
  key: number(0, 10).optional().describe('A factor on the softbox.'),
  lamp: number(0, 10).optional().describe('A factor on the lamp.'),
  fill: number(0, 10).optional().describe("A factor on the other lights; the room's stays as it is."),
  angle: angle().optional().describe('Turns the rig about the dice.'),
  lamp_reach: number(0.1, 3).optional().describe("A factor on the width of the lamp's pool of light."),
  key_at: point().optional().describe('Where the softbox stands.'),
  lamp_at: point().optional().describe('Where the lamp stands.'),
  key_color: color().optional().describe("The softbox's colour."),
  lamp_color: color().optional().describe("The lamp's colour."),
};

const keys = <Key extends z.ZodType>(key: Key) =>
  z
    .array(key)
    .max(2000)
    .default([])
    .describe('Keyframes, in order. Each keeps what it does not set from the one before.');

export const propKeys = keys(propKey);
export const cameraKeys = keys(z.strictObject({ ...timing, ...cameraState, arc }));
export const lightKeys = keys(z.strictObject({ ...timing, ...lightState }));

/** What a scene module's `animate` returns for one drawing. A cue overrides the keyframes. */
export const cueSchema = z.strictObject({
  props: z
    .record(z.string(), z.strictObject({ ...propState, blink, rotation: z.array(z.number()).length(9).optional() }))
    .optional(),
  camera: z.strictObject(cameraState).optional(),
  light: z.strictObject(lightState).optional(),
});

export type Cue = z.output<typeof cueSchema>;
export type PropCue = NonNullable<Cue['props']>[string];
export type PropKey = z.output<typeof propKey>;
export type Mood = (typeof MOODS)[number];
export interface KeyTiming {
  time: number | string;
  ease?: (typeof EASES)[number];
}
