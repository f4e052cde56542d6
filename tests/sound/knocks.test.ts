import { describe, expect, test } from 'vitest';
import { synthesizeSound } from '../../src/sound/synthesize.ts';
import { between, decibels, energy, figuresOf, mono, RATE } from '../support/sound.ts';
import { thrown } from '../support/throws.ts';

const camera = { position: [0, 8, 10], target: [0, 0, 0], fov: 43, aperture: 0, focus: 12 };
const contact = (against, more = {}) => ({ time: 0.1, die: 0, against, speed: 50, position: [0, 0, 0], ...more });

async function heard(impacts, { seed = 'a', material = 'plastic', ...rolling } = {}) {
  const shown = { width: 9, height: 16, fps: 1, hold: 1, frames: 1, setups: [{ camera }], drawings: [{ setup: 0 }] };
  const dice = Array(2).fill({ size: 2.5, material });
  return mono(await synthesizeSound({ ...shown, report: { seed }, dice, impacts, rolling }));
}
const knocks = (against, more = {}) =>
  Promise.all([...'abcdefghijklmno'].map((seed) => heard([contact(against)], { seed, ...more })));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const near = (level) => [level - 4, level + 4];

/** Measured on recordings of real dice: the centroid in hertz, then the bands and the tail of `figuresOf`. */
const RECORDED = {
  desk: [[1800, 2400], ...[-24, -9, -1, -8, -7, -20].map(near)],
  tray: [[1800, 4000], ...[-20, -11, -5, -3, -6, -16].map(near)],
  felt: [[600, 800], ...[-19, -1, -8, -28, -13, -22].map(near)],
  die: [[5700, 7600], ...[-39, -47, -17, -2].map(near), [-Infinity, -12], [-Infinity, -40]],
};
const NAMES = ['centroid', 'under 250 Hz', 'to 1 kHz', 'to 3 kHz', 'to 8 kHz', '20 to 80 ms', '80 to 250 ms'];

/** The figures whose medians lie outside a recording's. */
function missesOf(sounds, recorded) {
  const figures = sounds.map(figuresOf).map(({ centroid, bands, tail }) => [centroid, ...bands, ...tail]);
  return NAMES.filter((_, at) => {
    const value = median(figures.map((one) => one[at]));
    return !(value >= recorded[at][0] && value <= recorded[at][1]);
  });
}

describe('a knock', () => {
  test.each([
    ['desk', 'wood', {}],
    ['tray', 'wood', { isInTray: true }],
    ['felt', 'felt', {}],
    ['die', 1, {}],
  ])('on the %s lies within 4 dB of recordings', async (name, against, more) => {
    expect(missesOf(await knocks(against, more), RECORDED[name])).toEqual([]);
  });

  test('that booms, is dry or is of another surface does not', async () => {
    const desk = await knocks('wood');
    const changed = (change) => desk.map((sound) => sound.map((sample, i) => change(sample, i / RATE - 0.1)));
    const boom = (time) => (time > 0 ? 0.05 * Math.sin(1100 * time) * Math.exp(-time / 0.02) : 0);
    const booming = changed((sample, time) => sample + boom(time));
    const dry = changed((sample, time) => (time < 0.02 ? sample : sample / 3));
    expect(missesOf(booming, RECORDED.desk)).toContain('under 250 Hz');
    expect(missesOf(dry, RECORDED.desk)).toEqual(['20 to 80 ms', '80 to 250 ms']);
    expect(missesOf(desk, RECORDED.felt)).toContain('to 8 kHz');
  });

  test('chatters, and a tick does not', async () => {
    function contactsIn(sound) {
      const level = (step) => energy(between(sound, 0.1 + step * 0.004, 0.104 + step * 0.004));
      const rises = Array.from({ length: 19 }, (_, step) => level(step) > 2 * level(step - 2));
      return rises.filter((rise, step) => rise && !rises[step - 1]).length;
    }
    const ticks = [...'abcde'].map((seed) => heard([], { seed, ticks: [contact('wood', { speed: 3 })] }));
    expect(median((await knocks('wood')).map(contactsIn))).toBeGreaterThanOrEqual(2);
    expect(median((await Promise.all(ticks)).map(contactsIn))).toBe(1);
  });

  test('of metal rings, and one of resin clicks', async () => {
    const tail = async (material) => figuresOf(await heard([contact(1)], { material })).tail[1];
    expect(await tail('metal')).toBeGreaterThan(-12);
    expect(await tail('resin')).toBeLessThan(-40);
  });
});

test('a tick and a slide are heard, well under a knock', async () => {
  const ticks = [contact('wood', { time: 0.85, speed: 2 })];
  const slides = [contact('wood', { time: 0.55, speed: 10, seconds: 0.25 })];
  const [plain, rolling] = await Promise.all([{}, { ticks, slides }].map((more) => heard([contact('wood')], more)));
  const level = (sound, from, to) => decibels(energy(between(sound, from, to)) / energy(between(sound, 0.1, 0.3)));
  for (const span of [
    [0.6, 0.8],
    [0.85, 1],
  ]) {
    expect(level(plain, ...span)).toBeLessThan(-50);
    expect(level(rolling, ...span)).toBeGreaterThan(-32);
    expect(level(rolling, ...span)).toBeLessThan(-10);
  }
});

test('thrown dice tick between their impacts and slide, until they rest', async () => {
  const { impacts, rolling, restTime } = await thrown({ roll: '6d12' });
  expect(rolling.ticks.length).toBeGreaterThan(0);
  expect(rolling.slides.length).toBeGreaterThan(0);
  for (const { time, die } of rolling.ticks) {
    expect(impacts.some((impact) => impact.die === die && Math.abs(impact.time - time) < 0.02)).toBe(false);
  }
  for (const { time, seconds = 0 } of [...rolling.ticks, ...rolling.slides]) {
    expect(time + seconds).toBeLessThan(restTime + 1e-6);
  }
});
