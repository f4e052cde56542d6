import * as z from 'zod';
import { path } from './fields.ts';

export const soundSchema = z.strictObject({
  music: path().optional().describe('Music to mix with the sound of the dice.'),
});
