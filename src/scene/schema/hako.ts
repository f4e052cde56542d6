import * as z from 'zod';
import { color, integer, millimetres } from './fields.ts';

export const hakoSchema = z.strictObject({
  color: color().optional().describe('The body; by default dice.color, or ivory.'),
  ink: color().optional().describe('The triangles; by default dice.ink, or indigo.'),
  second_ink: color()
    .optional()
    .describe("The triangles of every second group, as in 4dH-4dH: the other player's set."),
  size_mm: millimetres(8, 60).default(16).describe("The cube's edge."),
  radius_mm: millimetres(0.1, 8).default(1.6).describe('The rounding of its edges and corners.'),
  recessed: z.boolean().default(true).describe('The triangles are sunk below the face; otherwise they are flush.'),
  depth_mm: millimetres(0.1, 5).default(1.2).describe('How far recessed triangles are sunk.'),
  thickness_mm: millimetres(0.1, 3).default(0.5).describe('Of the coloured layer, in a print.'),
  margin_mm: millimetres(0, 10).default(1).describe('From the rounded edge to the pattern.'),
  gap_mm: millimetres(0.1, 5).default(0.7).describe('Between the triangles.'),
  hole: z.boolean().default(false).describe('Bores a hole for a cord through day and night, which then lie opposite.'),
  hole_mm: millimetres(0.5, 20).default(3).describe("The hole's diameter."),
  columns: integer(1, 100).default(4).describe('Dice in each row of a print.'),
});
