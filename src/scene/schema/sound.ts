import * as z from 'zod';
import { lufs, number, path, seconds } from './fields.ts';
import { moment } from './motion.ts';

const keys = z.strictObject({
  music: path().optional().describe('Music under the dice. It repeats if it is shorter than the clip.'),
  music_start: seconds(0, 7200).optional().describe('Seconds into the music at which the clip starts.'),
  music_volume: number(0, 4).optional().describe("A factor on the music's level."),
  voice: path().optional().describe('A recording, under which music ducks. The clip grows to hold it.'),
  voice_at: moment()
    .optional()
    .describe(
      'When it starts: seconds, "rest" or such as "rest+0.5". By default it opens the clip, and the throw waits.',
    ),
  loudness: z
    .union([z.literal(false), lufs(-40, -8)])
    .optional()
    .describe(
      'Of the whole mix; `false` leaves levels alone. By default -14 with music or a voice, and else -23 or more.',
    ),
});

const NEEDS = { music_start: 'music', music_volume: 'music', voice_at: 'voice' } as const;

export const soundSchema = keys.superRefine((sound, context) => {
  for (const [key, file] of Object.entries(NEEDS)) {
    if (sound[key as keyof typeof NEEDS] === undefined || sound[file]) continue;
    context.addIssue({ code: 'custom', path: [key], message: `needs sound.${file}. Add that, or leave this out.` });
  }
});
