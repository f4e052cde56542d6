import * as z from 'zod';
import { color, displayText, font, number } from './fields.ts';
import { place } from './posts.ts';

export const captionSchema = z.strictObject({
  text: displayText(200)
    .optional()
    .describe('Takes the placeholders of a title. By default, the total under the roll.'),
  at: place().optional().describe('As for an overlay; by default, above the dice if there is room.'),
  font: font().optional().describe('A bundled font, an installed family or a font file.'),
  color: color().optional().describe('The colour of the text; by default, one that is legible on the stage.'),
  size: number(0.3, 3).default(1).describe('A factor on the size of the text. It shrinks where room is short.'),
});
