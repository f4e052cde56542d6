import * as z from 'zod';
import { integer, number, path } from './fields.ts';

export const overSchema = z.strictObject({
  clip: path().describe('A video or a picture, which is the table. Its size, rate and length are the defaults.'),
  mix: number(0, 1).default(1).describe('Fades the dice, their shadows and their sound.'),
  volume: number(0, 4).default(1).describe("A factor on the clip's own sound."),
  tracks: z
    .array(integer(1, 64))
    .min(1)
    .max(64)
    .optional()
    .describe("Which of the clip's sound tracks to mix, counted from 1. By default, the first."),
});
