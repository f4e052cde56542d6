import { describe, expect, test } from 'vitest';
import { MATERIALS } from '../../src/scene/schema/dice.ts';
import { payoffSound } from '../../src/sound/payoffs.ts';
import { synthesizeSound } from '../../src/sound/synthesize.ts';

const camera = { position: [0, 8, 10], target: [0, 0, 0], fov: 43, aperture: 0, focus: 12 };
const knock = (more = {}) => ({ time: 0.25, die: 0, against: 'wood', speed: 60, position: [0, 0, 0], ...more });

function sound(impacts, die = {}) {
  const acoustics = { size: 2.5, material: 'plastic', ...die };
  const film = { width: 1080, height: 1920, fps: 24, hold: 2, frames: 48, report: { seed: 'a' }, impacts };
  return synthesizeSound({
    ...film,
    dice: [acoustics, acoustics],
    setups: [{ camera }],
    drawings: Array(24).fill({ setup: 0 }),
  });
}

const channel = (stereo, side, from = 0, to = 2) =>
  stereo.subarray(2 * from * 48000, 2 * to * 48000).filter((_, i) => i % 2 === side);
const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);

/** The root mean square frequency, in hertz. */
function brightness(stereo) {
  const left = channel(stereo, 0);
  return (
    (Math.sqrt(energy(left.map((sample, i) => sample - (left[i - 1] ?? 0))) / energy(left)) * 48000) / (2 * Math.PI)
  );
}

describe('the sound', () => {
  test('is as long as the clip, peaks at -3 dBFS and is the same every time', async () => {
    const stereo = await sound([knock()]);
    expect(stereo.length).toBe(2 * 96000);
    expect(20 * Math.log10(stereo.reduce((most, sample) => Math.max(most, Math.abs(sample))))).toBeCloseTo(-3, 1);
    expect(Buffer.from((await sound([knock()])).buffer).equals(Buffer.from(stereo.buffer))).toBe(true);
  });

  test('starts within a millisecond of the impact, and is silent without one', async () => {
    const onset = (await sound([knock()])).findIndex((sample) => Math.abs(sample) > 0.01) / 96000;
    expect(onset).toBeGreaterThanOrEqual(0.25);
    expect(onset).toBeLessThan(0.251);
    expect(energy(await sound([]))).toBe(0);
    expect(energy(await sound([knock({ time: 5 })]))).toBe(0);
  });

  test('is louder for a harder knock', async () => {
    const stereo = await sound([knock({ speed: 80 }), knock({ time: 1.25, speed: 10 })]);
    expect(energy(channel(stereo, 0, 0, 1))).toBeGreaterThan(4 * energy(channel(stereo, 0, 1, 2)));
  });

  test('comes from the side on which the die is seen', async () => {
    const balance = async (x) => {
      const stereo = await sound([knock({ position: [x, 0, 0] })]);
      return energy(channel(stereo, 1)) / energy(channel(stereo, 0));
    };
    expect(await balance(2.5)).toBeGreaterThan(3);
    expect(await balance(-2.5)).toBeLessThan(1 / 3);
    expect(await balance(0)).toBeCloseTo(1, 0);
  });

  test('is dull on felt and bright on stone, and glass rings on', async () => {
    const on = (against) => sound([knock({ against })]);
    const [felt, wood, plastic, stone] = (await Promise.all(['felt', 'wood', 'plastic', 'stone'].map(on))).map(
      brightness,
    );
    expect(wood).toBeGreaterThan(2 * felt);
    expect(plastic).toBeGreaterThan(wood);
    expect(stone).toBeGreaterThan(plastic);
    const tail = (stereo) => energy(channel(stereo, 0, 0.3125)) / energy(channel(stereo, 0));
    expect(tail(await on('glass'))).toBeGreaterThan(5 * tail(await on('stone')));
  });

  test('is lower for a larger die, and has a voice for each material', async () => {
    const clack = async (die) => brightness(await sound([knock({ against: 1 })], die));
    expect(await clack({ size: 5 })).toBeLessThan(0.8 * (await clack({ size: 2.5 })));
    const voiced = MATERIALS.filter((material) => material !== 'image');
    expect(new Set((await Promise.all(voiced.map((material) => clack({ material })))).map(Math.round)).size).toBe(
      voiced.length,
    );
  });
});

describe('a pay-off', () => {
  const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

  /** The strongest frequency between two times, in hertz. */
  function pitch(stereo, from, to) {
    const left = channel(stereo, 0, from, to);
    const strength = (hertz) => {
      const part = (wave) => left.reduce((sum, sample, i) => sum + sample * wave((2 * Math.PI * hertz * i) / 48000), 0);
      return Math.hypot(part(Math.sin), part(Math.cos));
    };
    const scale = Array.from({ length: 110 }, (_, step) => 40 * 2 ** (step / 24));
    const strengths = scale.map(strength);
    return scale[strengths.indexOf(Math.max(...strengths))];
  }

  test('rises for a triumph, and is low and falls for a disaster', () => {
    const [triumph, disaster] = [payoffSound('triumph'), payoffSound('disaster')];
    expect(pitch(triumph, 0.375, 0.5)).toBeGreaterThan(1.8 * pitch(triumph, 0, 0.0625));
    expect(pitch(disaster, 0, 0.0625)).toBeLessThan(200);
    expect(pitch(disaster, 1, 1.125)).toBeLessThan(0.85 * pitch(disaster, 0, 0.0625));
    expect(brightness(disaster)).toBeLessThan(brightness(triumph) / 2);
  });

  test.each(['triumph', 'disaster'])('of %s starts at once, and fades out', (effect) => {
    const stereo = payoffSound(effect);
    expect(peak(stereo.subarray(0, 480))).toBeGreaterThan(0.01);
    expect(peak(stereo.subarray(-96))).toBeLessThan(0.001);
  });
});
