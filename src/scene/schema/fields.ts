import { z } from 'zod';

/** The kinds of value that scene keys take. */
export const number = (low: number, high: number) => z.number().min(low).max(high);
export const integer = (low: number, high: number) => z.number().int().min(low).max(high);
export const choice = <const T extends readonly [string, ...string[]]>(names: T) => z.enum(names);
export const text = (longest: number) => z.string().max(longest);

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

/** x, y and z in centimetres. */
export const point = () => z.tuple([number(-1000, 1000), number(-1000, 1000), number(-1000, 1000)]);
