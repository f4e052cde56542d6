import * as z from 'zod';
import { choice, integer, number, seconds } from './fields.ts';
import { framePoint } from './posts.ts';

export const throwSchema = z.strictObject({
  by: choice(['toss', 'cup', 'tower'])
    .default('toss')
    .describe('How the dice are thrown: by an unseen hand, from a leather cup, or down a tower. It changes no result.'),
  shake: seconds(0.2, 5).optional().describe('Seconds for which the cup is shaken; 1, or 0.55 in rounds and repeats.'),
  from: choice(['back', 'left', 'right', 'front', 'drop', 'any'])
    .optional()
    .describe('Where the dice come in; by default from the back, or from a side that is free of text.'),
  rest_at: framePoint().optional().describe('With no table: where the dice come to rest, in fractions of the frame.'),
  start: seconds(0, 600)
    .default(0)
    .describe('Seconds from the first frame to the release, or to the lead-in of a cup or a tower.'),
  roll_time: seconds(0.4, 8)
    .optional()
    .describe(
      'Seconds from the release until the last die stops; 2.5, or less in rounds and in a clip too short for that.',
    ),
  land_at: seconds(0.4, 600).optional().describe('The second at which the dice come to rest; it moves the release.'),
  repeat: integer(1, 100).default(1).describe('How many times the roll is made, each with its own result.'),
  interval: seconds(1, 600)
    .optional()
    .describe('Seconds from one repeat to the next; by default, enough to read each result.'),
  spin: number(0, 3).default(1).describe('How fast the dice turn as they leave the hand; 1 is a usual throw.'),
  bounce: number(0.1, 0.8)
    .optional()
    .describe('The fraction of its speed that a die keeps when it hits the desk; 0.6 on the open desk.'),
  when_full: choice(['stop'])
    .optional()
    .describe('`stop` ends explosions and rerolls once the table is full. By default such a roll is refused.'),
});
