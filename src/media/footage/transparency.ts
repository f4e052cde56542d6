import { startFfmpeg } from '../ffmpeg.ts';
import type { FootageFacts } from './facts.ts';

/** Whether any of the footage can be seen through. A GIF often has alpha, and uses none of it. */
export async function hasTransparency(facts: FootageFacts): Promise<boolean> {
  if (!facts.hasAlpha || 'pixelsFor' in facts) return facts.hasAlpha;
  const { input } = facts;
  const graph = `[${input.picture}]format=rgba,alphaextract,scale=128:128:flags=area,format=gray`;
  const args = [...input.open, '-filter_complex', graph, '-an', '-f', 'rawvideo', 'pipe:1'];
  const { output, kill } = startFfmpeg('Reading the transparency of over.clip', args);
  return output.some((alphas: Buffer) => alphas.some((alpha) => alpha < 250)).finally(kill);
}
