import { z } from 'zod';
import { choice, color, font, number, path, point, text } from './fields.ts';

export const STAGES = ['study', 'office', 'tavern', 'studio'] as const;

/** The entries of styles/tabletop3d/props.toml that a scene may name. */
export const PROPS = [
  'book',
  'books',
  'candle',
  'candle-stub',
  'clock',
  'coin',
  'coins',
  'cork-board',
  'crumbs',
  'cutting-mat',
  'desk-lamp',
  'eraser',
  'letter',
  'map',
  'mug',
  'paper-clip',
  'pen-cup',
  'pencil',
  'sheet',
  'stapler',
  'sticky-note',
  'string-lights',
  'tankard',
  'wall',
] as const;

const propSchema = z.strictObject({
  type: choice(PROPS).describe('Which prop.'),
  at: point().describe('Where it stands; y = 0 is on the desk.'),
  turn: number(-360, 360).default(0).describe('Degrees anticlockwise, seen from above.'),
  scale: number(0.1, 10).default(1).describe('A factor on its real size.'),
  color: color().optional().describe('Its main colour.'),
  text: text(2000).optional().describe('What is written on it, if it carries writing.'),
  font: font().optional().describe('The face of that writing: bundled, installed or a font file.'),
  picture: path().optional().describe('A PNG, JPEG or WebP printed on it, if it is paper.'),
});

export const stageSchema = z.strictObject({
  preset: choice(STAGES).default('study').describe('The desk, its props and its mood.'),
  bare: z.boolean().default(false).describe("Leaves out the preset's own props."),
  props: z.array(propSchema).max(500).default([]).describe("More props; the preset's own make way for them."),
});
