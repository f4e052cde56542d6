import * as z from 'zod';
import { LIGHT_ROLES, LIGHT_SHAPES } from '../core/film.ts';
import { lazyStyleFiles } from './read/style-file.ts';
import { MATERIALS } from './schema/dice.ts';
import { color } from './schema/fields.ts';
import { LIGHT_PRESETS } from './schema/light.ts';
import { pair, triple } from './style.ts';

const material = z.strictObject({
  about: z.string(),
  color: color(),
  second_color: color(),
  accent: color(),
  accent_share: z.number(),
  ink: color(),
  font: z.string(),
  lightness: z.number(),
  gloss: z.number(),
  roughness: pair,
});

const lightSetting = { position: triple, target: triple, strength: z.number(), beam: z.number() };

const light = z.strictObject({
  role: z.enum(LIGHT_ROLES),
  shape: z.enum(LIGHT_SHAPES).default('disc'),
  size: pair,
  color: triple,
  ...lightSetting,
  in_result: z.strictObject(lightSetting).partial().optional(),
});

const rig = z.strictObject({
  ceiling: triple,
  walls: triple,
  for_pale: z.number().default(1),
  lights: z.array(light).min(2),
});

export type MaterialDesign = z.output<typeof material>;
export type Rig = z.output<typeof rig>;

const look = lazyStyleFiles({
  materials: ['materials.toml', z.record(z.enum(MATERIALS), material)],
  rigs: ['lights.toml', z.record(z.enum(LIGHT_PRESETS), rig)],
});

/** The style's materials and lights. */
export type Look = typeof look;

export const loadLook = (): Look => look;
