import * as z from 'zod';
import { HAKO_FACES } from '../../dice/hako.ts';
import { isPictureName } from '../../dice/symbols.ts';
import type { Unit } from './units.ts';

const measured = (unit: Unit) => (low: number, high: number) => z.number().min(low).max(high).meta({ unit });

/** A factor or a fraction, which may be written as a percentage. */
export const number = measured('ratio');
export const seconds = measured('seconds');
export const degrees = measured('degrees');
export const centimetres = measured('centimetres');
export const millimetres = measured('millimetres');
export const framesPerSecond = measured('fps');
export const lufs = measured('LUFS');
export const integer = (low: number, high: number) => z.number().int().min(low).max(high);

export const choice = <const T extends readonly [string, ...string[]]>(names: T) => z.enum(names);
export const text = (longest: number) => z.string().max(longest);

/** Text that is drawn. In a flag or a spreadsheet's cell, `\n` starts a new line. */
export const displayText = (longest: number) => text(longest).meta({ shown: true });

/** Always `#rrggbb` once read. */
export const color = () =>
  z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .meta({ color: true });

/** A file; the reader makes it absolute, from the scene file's folder. */
export const path = () => z.string().min(1).meta({ path: true });

/** A folder, or a file in one; made absolute like a path. */
export const folder = () => z.string().min(1).meta({ path: true, folder: true });

/** A family's name, or a file, which the reader makes absolute. */
export const font = () => text(500).meta({ font: true });

/** The most characters of a face's art, if it is not a file. */
const MAX_ART_LENGTH = 16;

/** What is cut into a face: a picture, whose path the reader makes absolute, or a few characters. */
export const art = () =>
  z
    .string()
    .refine(
      (written) =>
        isPictureName(written) || ([...written].length <= MAX_ART_LENGTH && !/\S\.[a-z]{2,4}$/i.test(written)),
      `is not art. Name an SVG, PNG, JPEG, WebP or GIF file, or give up to ${MAX_ART_LENGTH} characters.`,
    )
    .meta({ art: true });

/** A number is a face's value, and any other text its label. */
export const forcedFaces = () => z.array(z.union([z.number().int(), choice(HAKO_FACES), text(60)]));

/** x, y and z in centimetres. */
export function point() {
  const along = centimetres(-1000, 1000);
  return z.tuple([along, along, along]);
}
