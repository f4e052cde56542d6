import * as z from 'zod';
import { choice, color, displayText, font, integer, number, text } from './fields.ts';

const seatSchema = z.strictObject({
  name: displayText(40).regex(/\S/, 'is empty. Give the seat a name.').describe('Written on its card.'),
  roll: text(1000).optional().describe("Its dice; by default the scene's roll, or 1d20."),
  color: color().optional().describe('Of its dice, its chips and the line under its name.'),
  chips: integer(0, 1e9).optional().describe('Its stack.'),
  bet: integer(1, 1e9).optional().describe('Slides onto the felt before the throw.'),
});

export const seatsSchema = z
  .array(seatSchema)
  .refine((seats) => seats.length >= 2 && seats.length <= 9, 'must be given 2 to 9 times.')
  .optional();

export const seatingSchema = z
  .strictObject({
    order: choice(['turn', 'together']).default('turn').describe('The seats throw one after another, or all at once.'),
    wins: choice(['highest', 'lowest']).default('highest').describe('Which total is marked.'),
    spacing: choice(['gap', 'arc'])
      .default('gap')
      .describe(
        'Equal gaps between the seats, each as wide as its dice need, or equal distances between their centres.',
      ),
    tightness: number(0.3, 1)
      .default(0.8)
      .describe('A factor on the spare felt in front of the cards, and so on the gap between two rows.'),
    dealer: z.boolean().default(false).describe("Puts a dealer's button at the head of the table, on the left."),
    color: color().default('#1f5a3c').describe('The felt.'),
    font: font().optional().describe('For the cards; handwriting unless given.'),
  })
  .optional();

export type Seat = z.output<typeof seatSchema>;
export type SeatingRules = NonNullable<z.output<typeof seatingSchema>>;

export const seatingOf = ({ seating }: { seating?: SeatingRules }): SeatingRules =>
  seating ?? seatingSchema.unwrap().parse({});
