import { writeAtomic } from '../../machine/atomic-write.ts';
import { fileUrl, startFfmpeg } from '../ffmpeg.ts';
import { PCM_FORMAT } from '../sound/decode.ts';
import type { Exporter } from './exporter.ts';

export async function encodeWav(out: string, sound: Float32Array): Promise<void> {
  const ffmpeg = startFfmpeg('Encoding the sound', [...PCM_FORMAT, '-i', 'pipe:0', '-f', 'wav', '-y', fileUrl(out)]);
  ffmpeg.input.end(new Uint8Array(sound.buffer, sound.byteOffset, sound.byteLength));
  await ffmpeg.finished;
}

export const wavExporter: Exporter = {
  holds: { pictures: false, sound: true, alpha: false, oddSides: false },
  encoders: () => ['pcm_s16le'],
  write: (path, { sound = new Float32Array() }) => writeAtomic(path, (part) => encodeWav(part, sound)),
};
