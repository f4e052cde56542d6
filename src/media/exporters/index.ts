import { VIDEO_CODECS } from './codecs.ts';
import type { Exporter } from './exporter.ts';
import { gifExporter } from './gif.ts';
import { jpegExporter } from './jpeg.ts';
import { pngExporter } from './png.ts';
import { sequenceExporter } from './sequence.ts';
import { videoExporter } from './video.ts';
import { wavExporter } from './wav.ts';

/** `sequence` is a folder with a PNG file for each frame, and `png` and `jpg` are one still. */
export const EXPORTERS = {
  mp4: videoExporter(VIDEO_CODECS.mp4),
  mov: videoExporter(VIDEO_CODECS.mov),
  webm: videoExporter(VIDEO_CODECS.webm),
  gif: gifExporter,
  wav: wavExporter,
  sequence: sequenceExporter,
  png: pngExporter,
  jpg: jpegExporter,
} satisfies Record<string, Exporter>;

export type OutputFormat = keyof typeof EXPORTERS;

/** What a machine needs of ffmpeg to make the default clip. */
export const DEFAULT_ENCODERS: string[] = EXPORTERS.mp4.encoders(true);
