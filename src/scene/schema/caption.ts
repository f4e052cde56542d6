import { z } from 'zod';
import { text } from './fields.ts';

export const captionSchema = z.strictObject({
  text: text(200).optional().describe('Takes {roll}, {total} and {values}. By default, the total.'),
});
