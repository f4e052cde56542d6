import * as z from 'zod';
import { centimetres, choice, color, displayText, folder, font, number, path, point, text } from './fields.ts';
import { SCAN_SIZE, SCENE_GROUNDS } from './grounds.ts';
import { propKeys, propState } from './motion.ts';
import { painterSchema } from './script.ts';

export const STAGES = ['study', 'office', 'tavern', 'game-night', 'wizard', 'studio'] as const;

/** The entries of styles/tabletop3d/props.toml that a scene may name. */
export const PROPS = [
  'book',
  'books',
  'bottle',
  'candle',
  'candle-stub',
  'character',
  'character-sheet',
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
  'miniature',
  'miniature-mage',
  'mug',
  'paper-clip',
  'pen-cup',
  'pencil',
  'potion',
  'scroll',
  'sheet',
  'stapler',
  'sticky-note',
  'string-lights',
  'tankard',
  'tea-light',
  'tome',
  'tomes',
  'vial',
  'wall',
] as const;

export const FINISHES = ['primer', 'plastic', 'metal', 'resin'] as const;

const corners = () => z.tuple([point(), point()]);
const length = () => centimetres(0.01, 1000);

export const solidSchema = z.union([
  z.strictObject({ box: corners().describe('Its minimum corner, then its maximum.') }),
  z.strictObject({
    cylinder: length().describe('The radius of one that stands on the origin.'),
    height: length().describe('Its height.'),
  }),
  z.strictObject({
    capsule: corners()
      .refine(([a, b]) => a.some((part, axis) => part !== b[axis]), 'needs two different ends.')
      .describe('Its two ends.'),
    radius: length().describe('Its radius.'),
  }),
]);

export const surfaceSchema = choice(['felt', 'wood', 'glass', 'stone', 'plastic']);

const propSchema = z.strictObject({
  type: choice(PROPS).optional().describe('Which built-in prop.'),
  glsl: path().optional().describe('Or your own: a file with map, albedo, material and relief.'),
  model: path().optional().describe('Or a mesh: an STL, OBJ, glTF or GLB file.'),
  height: centimetres(0.1, 200)
    .optional()
    .describe("The model's height; by default the file's own, with STL and OBJ in millimetres and glTF in metres."),
  up: choice(['x', 'y', 'z', '-x', '-y', '-z'])
    .optional()
    .describe("The axis of the model's file that points up; by default z for STL, and y for the rest."),
  finish: choice(FINISHES)
    .optional()
    .describe("What the model is made of, in `color`; by default a glTF's own materials, and otherwise primer."),
  name: text(64).optional().describe("What `holds` and a scene module's `animate` call it."),
  alive: z.boolean().optional().describe('Makes it a character, with a face, arms and moods.'),
  throws: z.boolean().optional().describe('This character holds the dice and throws them. It changes no result.'),
  face_at: point().optional().describe("The point between a character's eyes, in its own frame; by default a guess."),
  face_size: centimetres(0.1, 100).optional().describe("The width of a character's face, before `scale`."),
  ...propState,
  scale: number(0.1, 10).default(1).describe('A factor on its real size.'),
  color: color().optional().describe('Its main colour.'),
  text: displayText(2000)
    .optional()
    .describe("What is written on it, if it carries writing. It takes a title's placeholders."),
  font: font().optional().describe('The font of that writing: bundled, installed or a font file.'),
  picture: path().optional().describe('A picture printed on it, if it is paper.'),
  bounds: corners()
    .optional()
    .describe('The box that holds your GLSL, minimum corner first. Without it, it is a whole set.'),
  textures: z
    .array(z.union([path(), painterSchema]))
    .max(4)
    .optional()
    .describe('Pictures for uTex0 to uTex3.'),
  collider: z
    .union([z.boolean(), z.array(solidSchema).max(50)])
    .optional()
    .describe('What dice collide with: solids in its own frame, true for the box of `bounds`, or false.'),
  surface: surfaceSchema.optional().describe('The sound of an impact on it, and of its own landings.'),
  needs: z
    .number()
    .optional()
    .describe("The total at which the character's `verdict` is a cheer; by default the target, or else above average."),
  keys: propKeys,
});

export const isAlive = ({ alive, type }: { alive?: boolean; type?: string }): boolean => alive ?? type === 'character';

export const stageSchema = z.strictObject({
  preset: choice([...STAGES, 'none', 'any'])
    .default('study')
    .describe(
      'The desk, its props and its mood; `none` leaves the whole set to your GLSL, and `any` the choice to the variant.',
    ),
  variant: text(1000)
    .optional()
    .describe(
      "Decides the set's layout, colours and light. By default the seed; give one to keep the same set for many seeds.",
    ),
  ground: z.enum(SCENE_GROUNDS).optional().describe("What the dice lie on, in place of the preset's desk."),
  color: color().optional().describe("The ground's colour; it tints a photo or a scan."),
  photo: path().optional().describe('A picture of your own surface, taken from above, as the ground.'),
  scan: folder()
    .optional()
    .describe('A folder with a scanned surface, as ambientCG or Poly Haven name its maps, as the ground.'),
  scan_size: centimetres(1, 1000)
    .optional()
    .describe(`The width that the scan covers before it repeats; by default ${SCAN_SIZE}, which suits a close-up.`),
  bare: z.boolean().default(false).describe("Leaves out the preset's own props."),
  props: z.array(propSchema).max(500).default([]).describe("More props; the preset's own are moved out of their way."),
});
