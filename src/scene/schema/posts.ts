import * as z from 'zod';
import { EFFECTS } from '../../core/effect.ts';
import { WRITTEN_TARGET } from '../../core/target.ts';
import { choice, color, displayText, font, forcedFaces, integer, number, path, text } from './fields.ts';
import { moment } from './motion.ts';

export const THEMES = ['classic', 'bold', 'paper'] as const;
export type ThemeName = (typeof THEMES)[number];

/** Row by row, from the top left. */
export const ANCHORS = [
  ...(['top-left', 'top', 'top-right'] as const),
  ...(['left', 'center', 'right'] as const),
  ...(['bottom-left', 'bottom', 'bottom-right'] as const),
] as const;

/** Across and down the frame, as fractions of its size. */
export const framePoint = () => z.tuple([number(0, 1), number(0, 1)]);
export const place = () => z.union([choice(ANCHORS), framePoint()]);
export type Place = z.output<ReturnType<typeof place>>;

export const MAX_CHOICES = 1000;
export const MAX_CHOICE_LENGTH = 60;

const words = (longest: number) => displayText(longest).regex(/\S/, 'is empty. Give it some text, or leave it out.');
const target = () =>
  z.union([
    z.number().int().min(-1e6).max(1e6),
    z
      .string()
      .regex(
        WRITTEN_TARGET,
        'is not a target. Write the least total that succeeds, as 15 or "AC 15", or the most, as "<=45".',
      ),
  ]);

const condition = () => text(MAX_CHOICE_LENGTH + 'not '.length);

const weightedChoice = z.strictObject({
  text: words(MAX_CHOICE_LENGTH).describe('The thing itself.'),
  weight: integer(1, 1e6).default(1).describe('It is so many times as likely as one of weight 1.'),
});
const choices = () =>
  z
    .array(z.union([words(MAX_CHOICE_LENGTH), weightedChoice]))
    .refine(
      ({ length }) => length >= 2 && length <= MAX_CHOICES,
      `must name 2 to ${MAX_CHOICES} things to choose from.`,
    )
    .optional();

const outcomeSchema = z.strictObject({
  when: condition()
    .optional()
    .describe(
      'Such as "7", ">=10", "natural 20", "3 of a kind", "full house", "2 skull", "success", "not critical" or a choice; by default, always.',
    ),
  text: words(200).describe('The verdict. Takes the placeholders of a title.'),
  effect: choice([...EFFECTS, 'none'])
    .optional()
    .describe('The effect on the result; by default `triumph` on a critical and `disaster` on a fumble.'),
  sound: path().optional().describe("A sound that is played as the dice rest, in place of the effect's own."),
  stop: z.boolean().optional().describe('No further round is played.'),
});
const outcomes = () => z.array(outcomeSchema).max(100).optional();

const roundSchema = z.strictObject({
  label: words(40).optional().describe('Its row on the board; by default its number.'),
  roll: text(1000).optional().describe("Its dice; by default the scene's."),
  result: forcedFaces().optional().describe('Forces the faces of the dice that it throws, or its choice.'),
  total: z.number().int().optional().describe('Forces its total.'),
  target: target().optional().describe("As the scene's `target`, which is the default."),
  keep: z
    .union([choice(['best', 'hand']), z.array(z.union([z.number().int(), text(40)])).max(100)])
    .optional()
    .describe(
      'The faces of the round before that stay on the desk; `best` keeps the largest group, and `hand` plays for a Yahtzee hand.',
    ),
  choices: choices().describe("Its own list, in place of the scene's."),
  choices_file: path().optional().describe("Its own list, as the scene's `choices_file`."),
  outcome: outcomes().describe("Its own outcomes, in place of the scene's."),
  when: condition().optional().describe("It is played only if this holds: any `when` of an outcome's."),
  after: text(40)
    .optional()
    .describe('The label of the round that `when` is about; by default the last that was played.'),
});

const overlaySchema = z
  .strictObject({
    text: words(200).optional().describe('Takes the placeholders of a title.'),
    image: path().optional().describe('A picture, in place of text.'),
    at: place()
      .default('top')
      .describe('An anchor in the safe zone, or where its middle lies, in fractions of the frame.'),
    from: moment()
      .optional()
      .describe('Seconds, "rest" or such as "rest+0.5"; by default 0, or "rest" if its text shows the result.'),
    to: moment().optional().describe('When it disappears; by default it stays.'),
    size: number(0.3, 4).default(1).describe('A factor on the size of the text or the picture.'),
    color: color().optional().describe("The colour of the text, or an SVG's currentColor; by default the theme's."),
    font: font().optional().describe("By default the theme's."),
    plate: z
      .union([z.boolean(), color()])
      .optional()
      .describe('A plate behind it, or its colour; by default text has one where it needs one.'),
  })
  .refine(({ text, image }) => (text === undefined) !== (image === undefined), 'needs text or an image, and not both.');

export const postKeys = {
  title: words(200)
    .optional()
    .describe(
      'Shown in full from the first frame. Takes {roll}, {total}, {values}, {outcome}, {label}, {symbols} and {parts}.',
    ),
  theme: choice(THEMES).default('classic').describe('The fonts and plates of the title, the board and the overlays.'),
  font: font().optional().describe("Replaces the theme's fonts: bundled, installed or a font file."),
  handle: words(60).optional().describe('Set small above the title, such as "@example".'),
  logo: path().optional().describe('A picture, beside the handle.'),
  target: target()
    .optional()
    .describe('The least total that succeeds; "AC 15" names it, and "<=45" is the most. Or write "1d20+5 vs 15".'),
  choices: choices().describe('2 to 1,000 things, of which the dice pick one. Needs no roll.'),
  choices_file: path()
    .optional()
    .describe('The choices: one a line, or a CSV with a column of text and one of weights.'),
  unique: z.boolean().optional().describe("No choice of the scene's list is picked twice."),
  winner: choice(['highest', 'lowest']).optional().describe('Makes the rounds a contest, which this total wins.'),
  ending: words(200)
    .optional()
    .describe("The end card. Takes a title's placeholders, {winner}, and any round's label in braces."),
};

export const outcomesSchema = outcomes().describe('The first that matches wins.');
export const roundsSchema = z
  .array(roundSchema)
  .min(1)
  .max(100)
  .optional()
  .describe('Rolls one after another, with a board.');
export const overlaysSchema = z.array(overlaySchema).max(50).optional().describe('Text or a picture over the film.');

export type OutcomeKeys = z.output<typeof outcomeSchema>;
export type OverlayKeys = z.output<typeof overlaySchema>;
