import { z } from 'zod';
import { number, path } from './fields.ts';

export const overSchema = z.strictObject({
  clip: path().describe('A video or a picture, which is the table. Its size, rate and length are the defaults.'),
  mix: number(0, 1).default(1).describe('Fades the dice, their shadows and their knocks.'),
  volume: number(0, 4).default(1).describe("A factor on the clip's own sound."),
});
