import * as z from 'zod';
import { choice, degrees, number } from './fields.ts';
import { lightKeys } from './motion.ts';

export const LIGHT_PRESETS = ['neutral', 'warm', 'cool', 'dim'] as const;

export const lightSchema = z.strictObject({
  preset: choice([...LIGHT_PRESETS, 'any'])
    .optional()
    .describe("The rig of lights; by default the stage's own. `any` is one that suits the stage."),
  angle: degrees(-360, 360).default(0).describe('Turns the rig about the dice.'),
  shadow: number(0, 1).default(1).describe('How dark shadows are; 0 removes them.'),
  key: number(0, 10).default(1).describe('A factor on the softbox.'),
  lamp: number(0, 10).default(1).describe('A factor on the lamp.'),
  lamp_reach: number(0.1, 3).default(1).describe("A factor on the width of the lamp's pool of light."),
  fill: number(0, 10).default(1).describe('A factor on every other light, and on the room.'),
  keys: lightKeys,
});
