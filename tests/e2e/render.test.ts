import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { toYuv420 } from '../../src/core/yuv.ts';
import { requireFfmpeg } from '../../src/media/find.ts';
import { descendantsOf, dicereel, processes, QUICK, start, until } from '../support/cli.ts';
import { filmOf } from '../support/pictures.ts';
import { folderWith, script } from '../support/scratch.ts';
import { decodeFrames, decodeSamples, describeMedia, meanDifference, peakDecibels } from '../support/video.ts';

test('a roll becomes a clip on twos, with its sound in step, whose drawings are its stills', async () => {
  const folder = folderWith();
  const roll = ['1d20+2d6', '--seed', 'monday', ...QUICK, '--set', 'film.grain=0', '--json'];
  const FFMPEG_PATH = script(
    `case "$*" in *pipe:0*) tee sent.yuv | "${requireFfmpeg()}" "$@";; *) exec "${requireFfmpeg()}" "$@";; esac`,
  );
  const clip = await dicereel(folder, [...roll, '-o', "-new/100% it's.mp4"], { FFMPEG_PATH });
  expect(clip.code, clip.stderr).toBe(0);
  const report = clip.json();
  expect(report).toMatchObject({ seed: 'monday', outputs: ["-new/100% it's.mp4"], frames: 24, drawings: 12 });
  expect(report.renderer).toMatch(/ANGLE/);
  expect(report).toMatchObject((await dicereel(folder, ['roll', ...roll])).json());
  expect(clip.stderr).toContain('12/12 drawings');
  expect(readdirSync(join(folder, '-new'))).toEqual(["100% it's.mp4"]);

  const path = join(folder, report.outputs[0]);
  expect(describeMedia(path)).toMatch(/h264 \(High\).*yuv420p\(tv, bt709.*72x128.* 24 fps/);
  const frames = decodeFrames(path);
  expect(frames).toHaveLength(24);
  for (const drawing of [2, 3, 4]) {
    const held = meanDifference(frames[2 * drawing], frames[2 * drawing + 1]);
    expect(meanDifference(frames[2 * drawing + 1], frames[2 * drawing + 2])).toBeGreaterThan(3 * held);
  }

  const sound = decodeSamples(path);
  expect(Math.abs(peakDecibels(sound) + 3)).toBeLessThan(2);
  const keys = {
    roll: '1d20+2d6',
    seed: 'monday',
    film: { duration: 1 },
    throw: { roll_time: 0.7 },
    stage: { preset: 'studio' },
  };
  const firstImpact = Math.min(...(await filmOf(keys)).impacts.map(({ time }) => time));
  expect(Math.abs(sound.findIndex((sample) => Math.abs(sample) > 0.01) / 96_000 - firstImpact)).toBeLessThan(1 / 24);

  const stills = await dicereel(folder, [...roll, '--at', 'rest,0.25,0.3', '-o', 'stills', '--band', '7', '--verbose']);
  expect(stills.stderr).toMatch(/pass \S+ +\d+ ms/);
  const pictures = stills.json().outputs.map((file) => PNG.sync.read(readFileSync(join(folder, file))));
  const [rest, early, held] = pictures.map((picture) => Buffer.from(toYuv420(picture, picture.data)));
  const sent = readFileSync(join(folder, 'sent.yuv'));
  const drawing = (at) => sent.subarray(at * rest.length, (at + 1) * rest.length);
  expect([rest.equals(drawing(11)), early.equals(drawing(3)), held.equals(drawing(3))]).toEqual([true, true, true]);
  expect(early.equals(drawing(4))).toBe(false);

  // The top of the studio's sweep is flat colour.
  const flat = (pixels, channel) =>
    pixels.subarray(0, 72 * 8 * 4).reduce((sum, level, at) => sum + (at % 4 === channel ? level : 0), 0) / (72 * 8);
  for (const channel of [0, 1, 2])
    expect(Math.abs(flat(pictures[0].data, channel) - flat(frames[23], channel))).toBeLessThan(3);
});

test.each([
  [['2d9'], /d9/],
  [['101d6'], /up to 100/],
  [['1d6', '--result', '7'], /--result: .*7/],
  [['2d6', '--total', '13'], /--total: .*12/],
  [['2d6', '--size', '101x200'], /--size: .*odd.*102x200/],
  [['2d6', '--duration', '601'], /600/],
  [['2d6', '--duration', '4', '--at', '5'], /--at 5 is outside/],
  [['2d6', '-o', 'roll.avi'], /\.mp4/],
  [['2d6', '--scale', '9'], /--scale/],
  [['2d6', '--sed', 'x'], /Did you mean .*--seed/],
  [['missing.toml'], /missing.toml does not exist/],
  [['font.toml'], /^font.toml:3: .*No Such Face/],
  [['music.toml'], /^music.toml:2: .*no sound/],
])('%j is refused with exit 2 before Chrome starts', async (args, message) => {
  const folder = folderWith({
    'font.toml': 'roll = "d20"\n[dice]\nfont = "No Such Face"',
    'music.toml': 'roll = "d20"\nsound.music = "font.toml"',
  });
  const { code, stdout, stderr } = await dicereel(folder, args, { CHROME_PATH: script('touch started') });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, stdout, files: readdirSync(folder) }).toEqual({
    code: 2,
    stdout: '',
    files: ['font.toml', 'music.toml'],
  });
});

test('what the machine lacks is exit 3, and roll needs none of it', async () => {
  const folder = folderWith();
  const bare = { PATH: folder, XDG_CACHE_HOME: folder, CHROME_PATH: '', FFMPEG_PATH: '' };
  const noChrome = await dicereel(folder, ['2d6', '--at', 'rest', ...QUICK], bare);
  expect([noChrome.code, noChrome.stderr]).toEqual([3, expect.stringContaining('dicereel doctor --fix')]);
  const noEncoder = await dicereel(folder, ['2d6', ...QUICK, '--json'], { FFMPEG_PATH: script('echo " V png "') });
  expect(noEncoder.json()).toEqual({ exitCode: 3, error: expect.stringContaining('libx264') });
  const doctor = await dicereel(folder, ['doctor', '--json'], { CHROME_PATH: join(folder, 'none') });
  expect([doctor.code, doctor.json().problems]).toEqual([3, [expect.stringContaining('CHROME_PATH')]]);
  expect((await dicereel(folder, ['roll', '2d6@3,4', '--quiet'], bare)).stdout).toBe('7\n');
});

test('a roll, a total or a path may start with a minus', async () => {
  expect((await dicereel(folderWith(), ['roll', '-1d4+1', '--total', '-3', '--quiet'])).stdout).toBe('-3\n');
  const folder = folderWith({ '-é 100% "x".toml': 'roll = "d6@4"' });
  expect((await dicereel(folder, ['roll', '-é 100% "x".toml', '--quiet'])).stdout).toBe('4\n');
});

test('DBC_GPU=0 gives software, and DBC_GPU=1 never settles for it', async () => {
  const folder = folderWith();
  expect((await dicereel(folder, ['doctor', '--json'], { DBC_GPU: '0' })).json()).toMatchObject({
    hardware: false,
    problems: [],
  });
  const refused = await dicereel(folder, ['2d6', ...QUICK], { DBC_GPU: '1', DBC_BACKEND: 'swiftshader' });
  expect([refused.code, refused.stderr]).toEqual([3, expect.stringMatching(/DBC_GPU=1.*SwiftShader/s)]);
  expect(existsSync(join(folder, 'renders/2d6.mp4'))).toBe(false);
});

test.each([
  ['SIGINT', 'dicereel', 130],
  ['SIGTERM', 'dicereel', 143],
  ['SIGKILL', 'ffmpeg', 1],
])(
  '%s to %s exits %s, with no process or partial file left and the earlier clip whole',
  async (signal, victim, code) => {
    const folder = folderWith({ 'roll.mp4': 'earlier' });
    const TMPDIR = folderWith();
    const run = start(folder, ['2d6', ...QUICK, '--duration', '600', '--set', 'sound=false', '-o', 'roll.mp4'], {
      TMPDIR,
    });
    const encoder = await until(() => descendantsOf(run.child.pid).find(({ command }) => command.includes('libx264')));
    const family = descendantsOf(run.child.pid);
    expect(family.some(({ command }) => command.includes('--type=gpu-process'))).toBe(true);
    process.kill(victim === 'ffmpeg' ? encoder.pid : run.child.pid, signal);

    expect((await run.done).code).toBe(code);
    await expect.poll(() => processes().filter(({ pid }) => family.some((one) => one.pid === pid))).toEqual([]);
    expect([readdirSync(folder), readdirSync(TMPDIR)]).toEqual([['roll.mp4'], []]);
    expect(readFileSync(join(folder, 'roll.mp4'), 'utf8')).toBe('earlier');
  },
);

test('list names what a scene can choose', async () => {
  const listed = (await dicereel(folderWith(), ['list', '--json'])).json();
  for (const [kind, name] of Object.entries({ materials: 'gem', props: 'mug', stages: 'tavern', fonts: 'cinzel' })) {
    expect(listed[kind]).toContainEqual({ name, about: expect.stringMatching(/\w/) });
  }
});
