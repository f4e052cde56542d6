import * as z from 'zod';
import { QUALITIES } from '../../core/film.ts';
import { ASPECT_FORM, isAspect, sizeOfAspect } from '../aspect.ts';
import { centimetres, choice, framesPerSecond, integer, number, seconds } from './fields.ts';

const isSide = (pixels: string): boolean => Number(pixels) >= 16 && Number(pixels) <= 4096;

const size = z
  .string()
  .regex(/^\d+x\d+$/, { error: 'is not a size. Write the width and height, such as 1080x1920.', abort: true })
  .refine((written) => written.split('x').every(isSide), 'is out of range. Each side is from 16 to 4096 pixels.')
  .transform((written) => {
    const [width, height] = written.split('x').map(Number);
    return { width, height };
  });

const aspects = z
  .array(z.string().refine(isAspect, { error: `is not an aspect. ${ASPECT_FORM}`, abort: true }))
  .min(2)
  .max(6)
  .refine(
    (list) => new Set(list.map((aspect) => JSON.stringify(sizeOfAspect(aspect)))).size === list.length,
    'has one shape twice. Leave one out.',
  );

const margin = () => number(0, 0.45);

export const filmSchema = z.strictObject({
  size: size.prefault('1080x1920').describe('Width and height, each from 16 to 4096 pixels; even for a clip.'),
  aspects: aspects
    .optional()
    .describe('Shapes that share one throw, such as `["9:16", "1:1"]`. Each gets a clip, unless `size` picks one.'),
  duration: seconds(0.1, 600).optional().describe('By default 4, unless the throw needs longer.'),
  fps: framesPerSecond(1, 120).default(24).describe('Frames a second.'),
  hold: integer(1, 12).default(2).describe('Frames for which each drawing is held.'),
  loop: z.boolean().default(false).describe('The dice leave at the end, so that the clip runs into its start.'),
  quality: choice(QUALITIES)
    .default('final')
    .describe('`draft` is soft and quick, `final` approximates the light finely, and `master` is path traced.'),
  samples: integer(2, 8192).optional().describe('The most samples a pixel gets at `master`, by default 256.'),
  exposure: number(0.05, 20).default(1).describe('A factor on the brightness of the picture.'),
  grain: number(0, 4).optional().describe("Film grain; 1 is the style's own, and the studio has less."),
  vignette: number(0, 2)
    .optional()
    .describe("Darkening of the corners; 1 is the style's own, and the studio has none."),
  flicker: number(0, 0.1).default(0.006).describe('How much the exposure varies from drawing to drawing.'),
  nudge: centimetres(0, 0.5).default(0.025).describe('How far a prop that is moved by hand may miss its place.'),
  safe_zone: z
    .tuple([margin(), margin(), margin(), margin()])
    .optional()
    .describe('Margins that resting dice and text keep clear: top, right, bottom, left, as fractions of the frame.'),
});
