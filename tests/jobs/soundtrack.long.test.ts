import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planScene } from '../../src/compile/plan.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { folderWith } from '../support/scratch.ts';
import { ffmpeg } from '../support/video.ts';

test('a voice that outlasts any clip is refused', async () => {
  const voice = join(folderWith(), 'long.flac');
  ffmpeg('-f', 'lavfi', '-i', 'sine=r=1000:d=3600', voice);
  const scene = sceneSchema.parse({ roll: '1d20', seed: 'a', sound: { voice } });
  await expect(planScene(scene)).rejects.toThrow('outlasts the longest clip');
});
