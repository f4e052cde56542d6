import * as z from 'zod';
import { centimetres, choice, degrees, point } from './fields.ts';
import { cameraKeys } from './motion.ts';

const MOVES = ['cut', 'locked', 'push', 'follow', 'orbit', 'reveal'] as const;
export type Move = (typeof MOVES)[number];

export const cameraSchema = z.strictObject({
  move: choice(MOVES)
    .optional()
    .describe('By default `cut`; `locked` with any other camera key, with `animate`, with seats or with no table.'),
  angle: degrees(0, 90).optional().describe('Degrees down, from table height to straight down.'),
  fov: degrees(5, 100).optional().describe('The vertical field of view.'),
  aperture: centimetres(0, 5).optional().describe('The diameter of the aperture.'),
  focus: centimetres(1, 1000).optional().describe('The focus distance; by default, that of the dice.'),
  position: point().optional().describe('Where the camera stands.'),
  target: point().optional().describe('What the camera looks at.'),
  keys: cameraKeys,
});
