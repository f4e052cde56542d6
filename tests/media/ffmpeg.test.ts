import { once } from 'node:events';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { encodeWav } from '../../src/media/exporters/wav.ts';
import { chunksOf, startFfmpeg } from '../../src/media/ffmpeg.ts';
import { probe } from '../../src/media/probe.ts';
import { decodeTrack } from '../../src/media/sound/decode.ts';
import { folderWith, script } from '../support/scratch.ts';
import { ffmpeg } from '../support/video.ts';

const HUNG = { exitCode: 1, message: expect.stringContaining('ffmpeg hung for 120 s') };

function standIn(body: string): void {
  vi.stubEnv('FFMPEG_PATH', script(body));
  vi.stubEnv('DBC_HANG_SECONDS', '');
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
}

const passDeadline = () => vi.advanceTimersByTime(121_000);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

test('an ffmpeg that stops reading is ended, and lets go of the one who writes to it', async () => {
  standIn('exec sleep 600');
  const { input, finished } = startFfmpeg('Encoding', ['-i', 'pipe:0']);
  const written = new Promise((done) => input.write(Buffer.alloc(4e6), done));
  passDeadline();
  await written;
  await expect(finished).rejects.toMatchObject(HUNG);
});

test('an ffmpeg that writes nothing fails its reader, and is not taken for a bad file', async () => {
  standIn('exec sleep 600');
  const readers = [chunksOf(startFfmpeg('Decoding', []).output, 3).next(), decodeTrack('theme.mp3', 1)];
  passDeadline();
  await Promise.all(readers.map((reader) => expect(reader).rejects.toMatchObject(HUNG)));
});

test('an ffmpeg that waits for its input, or for its output to be read, has not hung', async () => {
  standIn('exec cat');
  const fed = startFfmpeg('Encoding', ['-i', 'pipe:0']);
  standIn('exec head -c 4000000 /dev/zero');
  const read = startFfmpeg('Decoding', []);
  await once(read.output, 'readable');
  passDeadline();
  fed.input.end();
  expect(Buffer.concat(await read.output.toArray())).toHaveLength(4e6);
  expect(await Promise.all([fed.finished, read.finished])).toEqual(['', '']);
});

test.runIf(process.platform === 'linux')('a disk that is found full only as the file is closed is named', async () => {
  await expect(encodeWav('/dev/full', new Float32Array(960))).rejects.toThrow('the disk is full');
});

test("a cover picture is not a file's video, and an interlaced one keeps its colour tags", async () => {
  const folder = folderWith();
  const [song, interlaced] = [join(folder, 'song.m4a'), join(folder, 'interlaced.mkv')];
  const picture = ['-f', 'lavfi', '-i', 'color=red:32x32:d=0.04,setparams=colorspace=bt709:field_mode=tff'];
  ffmpeg(...picture, '-f', 'lavfi', '-i', 'sine=d=0.1', '-c:v', 'png', '-disposition:v', 'attached_pic', song);
  ffmpeg(...picture, '-c:v', 'ffv1', '-field_order', 'tb', '-colorspace', 'bt709', interlaced);
  expect(await probe(song)).toMatchObject({ video: undefined, audio: { codec: 'aac' } });
  const { colorTags } = (await probe(interlaced)).video;
  expect(colorTags.join()).toMatch(/bt709.*\(swapped\)/);
});
