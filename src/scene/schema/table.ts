import * as z from 'zod';
import { color, folder, number, path, text } from './fields.ts';

export const tableSchema = z.strictObject({
  look: text(64)
    .optional()
    .describe(
      "A bundled look or one of a package's; by default felt-green, or the package's first. `none` is transparent.",
    ),
  package: folder().optional().describe('A folder with a diceset.toml that holds tables.'),
  color: color().optional().describe("The floor's colour; it tints a texture or a photo."),
  photo: path().optional().describe('A JPEG, PNG or WebP laid on the floor, cropped to fill it.'),
  aspect: number(0.4, 0.75).optional().describe("The tray's short side over its long one; by default, the frame's."),
});

/** What the dice are thrown onto. With `none` they are drawn alone, with their shadows, on transparency. */
export type TableKind = 'desk' | 'tray' | 'seats' | 'none';

export function tableKindOf({ table, seat }: { table?: { look?: string }; seat?: unknown[] }): TableKind {
  if (seat) return 'seats';
  if (!table) return 'desk';
  return table.look?.toLowerCase() === 'none' ? 'none' : 'tray';
}
