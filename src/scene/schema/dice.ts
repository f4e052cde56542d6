import * as z from 'zod';
import { art, choice, color, folder, font, integer, millimetres, number, path, text } from './fields.ts';
import { hakoSchema } from './hako.ts';

export const MATERIALS = [
  'plastic',
  'marble',
  'pearl',
  'metal',
  'gem',
  'resin',
  'stone',
  'wood',
  'galaxy',
  'image',
  'wireframe',
] as const;

const look = {
  material: choice([...MATERIALS, 'clip'])
    .optional()
    .describe('What the dice are made of; `clip` shows over.clip.'),
  color: color().optional().describe('The body.'),
  second_color: color().optional().describe('Veins, flecks, grain or clouds.'),
  gloss: number(0, 1).optional().describe('From dull to polished.'),
  edge: number(0, 1).optional().describe('How round the edges are, from sharp to very round.'),
  wear: number(0, 1)
    .optional()
    .describe('From new from the mould to years in a bag; by default a little, and none under [display].'),
  image: path().optional().describe('The picture on every face, for the material `image`.'),
  line_width: millimetres(0.1, 3).optional().describe('The width of the lines of the material `wireframe`.'),
  swirl: number(0, 1).optional().describe('How much pigment is swirled through the material `resin`.'),
  flakes: number(0, 1).optional().describe('How many metal flakes are suspended in the material `resin`.'),
  flake_color: color().optional().describe('Those flakes; by default gold.'),
  ink: color().optional().describe('The numerals and pips.'),
  font: font().optional().describe('A bundled font, an installed family or a font file.'),
  number_size: number(0.3, 1.5).optional().describe('A factor on the size of the numerals.'),
  number_weight: z.number().min(100).max(900).optional().describe('The weight of the numerals, as in CSS.'),
  number_style: choice(['engraved', 'painted']).optional().describe('Cut into the face, or flat on it.'),
  mark: choice(['dot', 'underline', 'none']).optional().describe('How 6 and 9 are told apart.'),
  faces: z
    .record(text(40), art())
    .optional()
    .describe('Art in place of numerals, by the number of the face: { 20 = "logo.svg", 1 = "☠" }.'),
};

const kindSchema = z
  .strictObject({ ...look, size_mm: millimetres(5, 60).optional().describe('The nominal size of this kind of die.') })
  .optional();

const SIDES = [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 24, 30] as const;
export const CUSTOM_SHAPES = SIDES.map((sides) => `d${sides}` as const);
const KINDS = [...CUSTOM_SHAPES, 'd66', 'd100', 'df'] as const;

const groupKeys = {
  ...kindSchema.unwrap().shape,
  scale: number(0.3, 4).optional().describe('A factor on their size.'),
  d4_shape: choice(['tetrahedron', 'long']).optional().describe('The solid of a d4.'),
};

const symbol = () => text(40).trim().min(1);

const customFace = z
  .strictObject({
    label: symbol().optional().describe('What the report counts and `result` forces; `blank` has nothing on it.'),
    symbols: z
      .record(symbol(), integer(0, 20))
      .optional()
      .describe('What it counts as, in place of its label: { success = 1, advantage = 1 }.'),
    art: art().optional().describe("What is cut into the face; by default its symbols' art, or its label."),
    value: integer(-1e6, 1e6).optional().describe('What it adds to the total; by default 0.'),
    count: integer(1, 30).default(1).describe('How many of the faces are like this.'),
  })
  .refine(({ label, symbols }) => label ?? symbols, 'needs a label, or symbols. An empty face is { label = "blank" }.');

const customSchema = z.strictObject({
  ...groupKeys,
  shape: z.enum(CUSTOM_SHAPES).optional().describe('The die whose solid it has; by default, that with as many faces.'),
  faces: z.array(customFace).min(1).max(30).describe('Its faces, whose counts add up to those of the shape.'),
});

const labelSchema = z.strictObject({
  ...groupKeys,
  d6_faces: choice(['pips', 'numbers']).optional().describe('What the d6 shows.'),
});

export const diceSchema = z.strictObject({
  ...look,
  material: choice([...MATERIALS, 'clip', 'any'])
    .optional()
    .describe('What the dice are made of; `clip` shows over.clip, and `any` is one that suits the stage.'),
  color: z
    .union([color(), z.literal('any')])
    .optional()
    .describe('The body; `any` is a colour that suits the stage.'),
  scale: number(0.3, 4).default(1).describe('A factor on the size of every die.'),
  package: folder().optional().describe('A folder with a diceset.toml, whose dice replace the built-in ones.'),
  frame_share: number(0.02, 0.6)
    .optional()
    .describe("A die's width as a fraction of the frame's height; less if they would not all fit."),
  d6_faces: choice(['pips', 'numbers']).default('pips').describe('What the d6 shows.'),
  d4_shape: choice(['tetrahedron', 'long'])
    .default('tetrahedron')
    .describe('A long d4 rolls, and is read from its top face.'),
  ...(Object.fromEntries(KINDS.map((kind) => [kind, kindSchema])) as Record<(typeof KINDS)[number], typeof kindSchema>),
  hako: hakoSchema.prefault({}),
  label: z.record(text(100), labelSchema).optional().describe('For the terms with this label, as in 1d12[hope].'),
  custom: z.record(text(40), customSchema).optional().describe('A die of your own, rolled as 3{NAME}.'),
  cancel: z
    .array(z.tuple([symbol(), symbol()]))
    .max(30)
    .optional()
    .describe('Pairs of symbols that cancel one for one, in this order: [["success", "failure"]].'),
});
