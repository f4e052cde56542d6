import * as z from 'zod';
import { choice, integer, millimetres, text } from '../schema/fields.ts';
import { LIGHT_PRESETS } from '../schema/light.ts';
import { surfaceSchema } from '../schema/stage.ts';

/** The shapes that a package may name, and how many values each takes. */
export const FACE_COUNTS = {
  coin: 2,
  tetrahedron: 4,
  'elongated-square-bipyramid': 4,
  cube: 6,
  octahedron: 8,
  'pentagonal-trapezohedron': 10,
  dodecahedron: 12,
  'enneagonal-trapezohedron': 18,
  icosahedron: 20,
} as const;

/** Takes no percentage, since some of these run to 100 and some to 1. */
const between = (low: number, high: number) => z.number().min(low).max(high);
const id = z.string().regex(/^[a-z0-9][\w.-]{0,63}$/i, 'is not an id. Use up to 64 letters, digits and hyphens.');
/** `#rrggbb`, or `#aarrggbb` with its alpha first. */
const argb = z
  .string()
  .regex(/^#([0-9a-f]{2}){3,4}$/i)
  .meta({ color: true });
const withoutAlpha = (hex: string): string => `#${hex.slice(-6).toLowerCase()}`;
const rgb = argb.transform(withoutAlpha).optional();
/** The reader makes it an absolute path, checked to lie inside the package. */
const texture = z.string().meta({ path: true }).optional();
const tiling = z.tuple([between(0.1, 64), between(0.1, 64)]).default([1, 1]);

/** What a die or `[defaults]` may set. */
const finishSchema = z.object({
  color: argb.optional(),
  number_color: rgb,
  glow_color: rgb,
  roughness: between(0, 1).optional(),
  metallic: between(0, 1).optional(),
  /** The diameter of the sphere through the corners. */
  size_mm: millimetres(8, 40).optional(),
  density: between(0.5, 8).optional(),
  restitution: between(0, 0.8).optional(),
  friction: between(0.1, 1).optional(),
  translucency: between(0, 100).optional(),
  glow: between(0, 100).optional(),
});

/** Moves the alpha of `color` into `translucency`, unless that is given. */
function splitAlpha<T extends z.output<typeof finishSchema>>(finish: T): T {
  if (!finish.color) return finish;
  const alpha = Number.parseInt(finish.color.slice(1, -6) || 'ff', 16) / 255;
  const implied = alpha < 1 && { translucency: Math.round(100 * (1 - alpha)) };
  return { ...implied, ...finish, color: withoutAlpha(finish.color) };
}

const dieSchema = finishSchema.extend({
  id,
  shape: z.enum(Object.keys(FACE_COUNTS) as (keyof typeof FACE_COUNTS)[]),
  /** The faces' values, in the package format's order (see `packageOrder`). */
  faces: z.array(integer(-1e6, 1e6)),
  labels: z.array(text(40)).optional(),
  read: choice(['face-up', 'vertex-up']).optional(),
  texture,
});

const tableSchema = z
  .object({
    id,
    name: z.string().optional(),
    floor_texture: texture,
    /** Repeats across the short side, then the long. */
    floor_tiling: tiling,
    floor_color: rgb,
    wall_texture: texture,
    /** Repeats around the tray, then up its wall. */
    wall_tiling: tiling,
    wall_color: rgb,
    roughness: between(0, 1).default(0.9),
    metallic: between(0, 1).default(0),
    friction: between(0.2, 1).default(0.6),
    restitution: between(0, 0.6).default(0.2),
    sound: surfaceSchema.default('felt'),
    light: choice(LIGHT_PRESETS).optional(),
  })
  .transform((table) => ({
    ...table,
    name: table.name ?? table.id,
    floor_color: table.floor_color ?? (table.floor_texture ? '#ffffff' : '#1f5e3a'),
    wall_color: table.wall_color ?? (table.wall_texture ? '#ffffff' : '#5a3a1e'),
  }));

const note = z.string().optional();

/** A diceset.toml. */
export const packageSchema = z
  .object({
    format: z.literal(1),
    set: z.object({
      id,
      name: z.string(),
      version: z.string(),
      author: note,
      license: note,
      description: note,
      homepage: note,
    }),
    defaults: finishSchema.transform(splitAlpha).optional(),
    die: z.array(dieSchema.transform(splitAlpha)).default([]),
    table: z.array(tableSchema).default([]),
  })
  .transform(({ set, defaults, die, table }) => ({
    id: set.id,
    dice: die.map((own): PackageDie => ({ ...defaults, ...own })),
    tables: table,
  }));

export type PackageDie = z.output<typeof dieSchema>;
export type TableLook = z.output<typeof tableSchema>;
export type Package = z.output<typeof packageSchema> & { warnings: string[] };
