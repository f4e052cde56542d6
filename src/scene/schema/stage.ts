import { z } from 'zod';
import { choice, point, text } from './fields.ts';

export const STAGES = ['study', 'office', 'tavern', 'studio'] as const;

const propSchema = z.strictObject({
  type: text(40).describe('Which prop.'),
  at: point().describe('Where it stands.'),
});

export const stageSchema = z.strictObject({
  preset: choice(STAGES).default('study').describe('The desk, its props and its mood.'),
  props: z.array(propSchema).max(500).default([]).describe('More props.'),
});
