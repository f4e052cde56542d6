import * as z from 'zod';
import { SURFACES } from '../core/film.ts';
import { PRINT_LAYOUTS } from '../core/print.ts';
import { figureSchema } from './figure.ts';
import { lazyStyleFiles } from './read/style-file.ts';
import { MATERIALS } from './schema/dice.ts';
import { color } from './schema/fields.ts';
import { GROUNDS } from './schema/grounds.ts';
import { LIGHT_PRESETS } from './schema/light.ts';
import { STAGES, solidSchema as solid } from './schema/stage.ts';

export const pair = z.tuple([z.number(), z.number()]);
export const triple = z.tuple([z.number(), z.number(), z.number()]);

const part = z.strictObject({
  type: z.string(),
  color: color().optional(),
  text: z.string().optional(),
  at: triple.default([0, 0, 0]),
  turn: z.number().default(0),
  scale: z.number().default(1),
  tilt: z.number().default(0),
  roll: z.number().default(0),
  own: z.boolean().default(false),
});

const model = z.strictObject({
  about: z.string().optional(),
  shader: z.string().optional(),
  color: color().optional(),
  second_color: color().default('#ffffff'),
  extra: z.array(z.number()).default([]),
  bounds: z.tuple([triple, triple]).optional(),
  handed: z.boolean().default(false),
  surface: z.enum(SURFACES).default('wood'),
  colliders: z.array(solid).default([]),
  struck_at: pair.default([0, 0]),
  print: z.enum(PRINT_LAYOUTS).optional(),
  text: z.string().default(''),
  bulb: z.strictObject({ at: triple, radius: z.number(), color: color(), radiance: z.number() }).optional(),
  through: z.array(triple).optional(),
  parts: z.array(part).default([]),
  alive: figureSchema.optional(),
});

const spot = z.strictObject({
  at: triple.default([0, 0, 0]),
  with_room: z.boolean().default(false),
  under: z.boolean().default(false),
  frame: pair.optional(),
  wide: pair.optional(),
  result: z.boolean().default(false),
  near: z.number().optional(),
  through: z.array(pair).optional(),
  aside: pair.optional(),
  turn: z.number().default(0),
  jitter: z.number().default(1),
  max_height: z.number().optional(),
  min_width: z.number().default(0),
  max_width: z.number().optional(),
  max_pitch: z.number().default(90),
});

const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item).min(1));

const palette = { color: oneOrMore(color()).optional(), text: oneOrMore(z.string()).optional() };

const placing = z.strictObject({
  type: oneOrMore(z.string()),
  place: oneOrMore(z.union([z.string(), spot])),
  ...palette,
  turn: oneOrMore(z.number()).default([0]),
  chance: z.number().default(1),
});

export const stageDesignSchema = z.strictObject({
  about: z.string(),
  ground: oneOrMore(z.enum(Object.keys(GROUNDS))),
  light: z.enum(LIGHT_PRESETS),
  ink: z.enum(['light', 'dark']),
  /** Its ground is so pale that light text needs a plate behind it. */
  is_pale: z.boolean().default(false),
  finish: z
    .strictObject({
      exposure: z.number().default(1),
      tone: z.enum(['film', 'neutral']).default('film'),
      grain: z.number().default(1),
      vignette: z.number().default(1),
    })
    .prefault({}),
  shared: z.array(placing).default([]),
  /** What is out of focus before the lens in each shot of characters. */
  foreground: placing.optional(),
  obstacles: z.array(z.string()).default([]),
  palettes: z.record(z.string(), z.strictObject(palette)).default({}),
  /** The colours of a cup's leather, a tower's wood, and the lining of both. */
  vessels: z.record(z.enum(['cup', 'tower', 'lining']), oneOrMore(color())),
  compositions: z.record(z.string(), z.array(placing)).default({}),
  any: z.strictObject({
    is_picked: z.boolean().default(true),
    lights: z.array(z.enum(LIGHT_PRESETS)).min(1),
    dice: z.partialRecord(z.enum(MATERIALS), z.array(color()).min(1)),
  }),
});

export type PropModel = z.output<typeof model>;
export type PropSolid = z.output<typeof solid>;
export type Placing = z.output<typeof placing>;
export type Spot = z.output<typeof spot>;
export type StageDesign = z.output<typeof stageDesignSchema>;

/** The built-in props and stages, as read from styles/tabletop3d/. */
export interface Style {
  props: Record<string, PropModel>;
  places: Record<string, Spot[]>;
  stages: Record<(typeof STAGES)[number], StageDesign>;
}

const stageFiles = Object.fromEntries(
  STAGES.map((name) => [name, [`stages/${name}.toml`, stageDesignSchema] as const]),
);

const style: Style = Object.assign(
  lazyStyleFiles({
    props: ['props.toml', z.record(z.string(), model)],
    places: ['places.toml', z.record(z.string(), z.array(spot))],
  }),
  { stages: lazyStyleFiles(stageFiles) as Style['stages'] },
);

export const loadStyle = (): Style => style;

/** The design of the scene's stage. With the preset `none`, the light and the finish are still the study's. */
export const designOf = (
  { stage }: { stage: { preset: keyof Style['stages'] | 'none' } },
  { stages } = style,
): StageDesign => stages[stage.preset === 'none' ? 'study' : stage.preset];
