import * as z from 'zod';

/** Ranges of indices: first and last, both included. */
const spans = z.array(z.tuple([z.number(), z.number()]));

export const intentSchema = z.object({
  frames: z.number().int().positive(),
  fps: z.number().positive(),
  hold: z.number().int().positive(),
  /** Drawings in which a die is clearly visible, so that they cannot be flat. */
  showing: spans,
  /** Drawings in which such a die has clearly moved since the one before. */
  moving: spans,
  /** The scene asks for very little or very much light, or for a debug view. */
  oddLight: z.boolean(),
  /** The clip is transparent or lies over footage, so a frame may rightly be black. */
  mayBeEmpty: z.boolean(),
  /** The sound's loudness envelope from a given step on; absent for a silent clip. */
  loudness: z.object({ from: z.number().int().nonnegative(), levels: z.string() }).optional(),
});

/** What a clip was meant to be, which tells a fault from a scene that is dark or still on purpose. */
export type Intent = z.output<typeof intentSchema>;
export type Spans = Intent['moving'];

export interface ClipFault {
  kind: 'damaged' | 'length' | 'black' | 'flat' | 'frozen' | 'twos' | 'color' | 'sound' | 'platform';
  message: string;
}

/** The runs of `true`. */
export function spansOf(flags: boolean[]): Spans {
  const found: Spans = [];
  flags.forEach((flag, at) => {
    if (flag && flags[at - 1]) found[found.length - 1][1] = at;
    else if (flag) found.push([at, at]);
  });
  return found;
}

export const within = (all: Spans, at: number): boolean => all.some(([first, last]) => at >= first && at <= last);
