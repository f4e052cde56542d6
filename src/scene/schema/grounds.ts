import * as z from 'zod';
import { SURFACES } from '../../core/film.ts';
import { readStyleFile } from '../read/style-file.ts';
import { color } from './fields.ts';

/** An entry of grounds.toml, which explains these keys. */
const groundSchema = z.strictObject({
  about: z.string(),
  sound: z.enum(SURFACES),
  roughness: z.number(),
  color: color(),
  own_colors: z.boolean().default(false),
  backdrop: z.tuple([z.number(), z.number(), z.number()]).optional(),
});

export type GroundDesign = z.output<typeof groundSchema>;

export const GROUNDS = readStyleFile('grounds.toml', z.record(z.string(), groundSchema));

/** The grounds that a scene may name. One with a backdrop also replaces the room, so only a stage may have it. */
export const SCENE_GROUNDS = Object.keys(GROUNDS).filter((name) => !GROUNDS[name].backdrop);

/** The centimetres that a scan covers, unless the scene says. Most cover more, but are then soft from a die's height. */
export const SCAN_SIZE = 30;
