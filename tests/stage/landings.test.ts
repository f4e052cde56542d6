import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxCorners, toWorld } from '../../src/core/pose.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { loadStyle } from '../../src/scene/style.ts';
import { synthesizeSound } from '../../src/sound/synthesize.ts';
import { ownPieces } from '../../src/stage/props/own-props.ts';
import { compiledFilm } from '../support/compile.ts';

const sceneOf = (props, keys = {}) =>
  sceneSchema.parse({ seed: 'a', film: { nudge: 0, duration: 3 }, ...keys, stage: { bare: true, props } });
const filmOf = async (props, keys = {}) => (await compiledFilm(sceneOf(props, keys))).film;
const posesOf = (film) => film.drawings.map(({ setup }) => film.setups[setup].poses[0]);

/** The drawings at which the film's sound comes out of silence. */
async function heard(props, keys = {}) {
  const sound = await synthesizeSound(await filmOf(props, keys));
  const level = (from, to) => Math.max(0, ...sound.subarray(Math.max(0, from), to).map(Math.abs));
  return [...Array(36).keys()].filter(
    (i) => level(8000 * i, 8000 * i + 400) > 0.02 + 3 * level(8000 * i - 400, 8000 * i),
  );
}

describe('a tilted prop', () => {
  /** Its boards, and the bulge of its spine. */
  const BOOK = [
    { min: [-9, 0, -6], max: [9, 2.8, 5.72] },
    { min: [-9, 0.45, 5], max: [9, 2.35, 5.94] },
  ];
  const lowest = (pose, points = BOOK.flatMap(boxCorners)) =>
    Math.min(...points.map((point) => toWorld(pose, point)[1]));
  const standing = (prop) => ownPieces(sceneOf([prop]), loadStyle(), 0)[0].prop.pose;

  test('rests on the desk at any angle, be it a box or round', () => {
    const rim = [...Array(720).keys()].map((i) => [1.15 * Math.cos(i), (i % 2) * 0.18, 1.15 * Math.sin(i)]);
    const angle = fc.integer({ min: -180, max: 180 });
    const rests = fc.property(fc.record({ turn: angle, tilt: angle, roll: angle }), (angles) => {
      expect(lowest(standing({ type: 'book', ...angles }))).toBeCloseTo(0, 6);
      expect(lowest(standing({ type: 'coin', ...angles }), rim)).toBeCloseTo(0, 2);
    });
    fc.assert(rests, { seed: 1, numRuns: 30 });
    expect(lowest({ ...standing({ type: 'book', tilt: 30 }), position: [0, 0, 0] })).toBeCloseTo(-2.86);
  });

  test('stays where it was put if that is clear of the desk, or in it on purpose', () => {
    expect(standing({ type: 'book', tilt: 30, at: [1, 5, 2] }).position).toEqual([1, 5, 2]);
    expect(standing({ type: 'book', turn: 30, at: [1, -1, 2] }).position).toEqual([1, -1, 2]);
  });

  test('rocks on the desk, and hops by its full height', async () => {
    const keys = [
      { time: 1, tilt: 30 },
      { time: 2, hop: 1 },
    ];
    const lows = posesOf(await filmOf([{ type: 'book', tilt: -30, keys }])).map((pose) => lowest(pose));
    for (const low of [...lows.slice(0, 13), ...lows.slice(24)]) expect(low).toBeCloseTo(0, 3);
    expect(lows[18]).toBeCloseTo(1, 3);
  });
});

describe('a knock is heard', () => {
  const hop = { time: 1, at: [3, 0, 0], hop: 1.5 };
  test.each([
    ['at the end of each hop', { keys: [{ ...hop, hops: 3 }] }, [4, 8, 12]],
    ['where an eased hop lands', { keys: [{ ...hop, time: 2, hops: 4, ease: 'in' }] }, [12, 17, 21, 24]],
    ['once a hop is seen to have ended', { keys: [{ ...hop, time: 1.02 }] }, [13]],
    ['once for a somersault', { keys: [{ ...hop, hop: 8, tilt: 360 }] }, [12]],
    ['after a fall', { at: [0, 6, 0], keys: [{ time: 0.5, at: [0, 0, 0], ease: 'in' }] }, [6]],
    ['after an arc', { keys: [{ time: 1, at: [3, 0, 0], arc: [0, 2, 0] }] }, [12]],
    ['after a topple', { tilt: -15, keys: [{ time: 1, tilt: -90, ease: 'in' }] }, [12]],
    ['never for a slide', { keys: [{ time: 1, at: [3, 0, 0], turn: 90 }] }, []],
    ['never for a stop in the air', { at: [0, 6, 0], keys: [{ time: 1, at: [0, 3, 0] }] }, []],
    ['never for a hop that is stepped over', { keys: [{ ...hop, ease: 'step' }] }, []],
  ])('%s', async (_, prop, drawings) => {
    expect(await heard([{ type: 'character', ...prop }])).toEqual(drawings);
  });

  test('at each bounce that a module computes', async () => {
    const animate = ({ time }) => ({ props: { coin: { at: [0, 3 * Math.abs(Math.sin(3 * time)), 0] } } });
    expect(await heard([{ type: 'coin', name: 'coin' }], { animate })).toEqual([13, 25]);
  });

  test('that suits the prop and what it lands on', async () => {
    async function brightness(prop, ...others) {
      const film = await filmOf([{ keys: [hop], ...prop }, ...others]);
      const left = (await synthesizeSound(film)).filter((_, i) => i % 2 === 0);
      const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);
      return Math.sqrt(energy(left.map((sample, i) => sample - (left[i - 1] ?? 0))) / energy(left));
    }
    const coin = await brightness({ type: 'coin' });
    expect(await brightness({ type: 'eraser' })).toBeLessThan(coin / 3);
    expect(await brightness({ type: 'coin', surface: 'felt' })).toBeLessThan(coin / 2);
    const onEraser = { type: 'coin', keys: [{ ...hop, at: [3, 0.9, 0] }] };
    expect(await brightness(onEraser, { type: 'eraser', at: [3, 0, 0] })).toBeLessThan(coin / 2);
  });
});

test('a stepped camera key is a cut, and so are two keys at one time', async () => {
  const keys = [
    { time: 1, ease: 'step', position: [4, 5, 17] },
    { time: 2, position: [8, 5, 17] },
    { time: 2, position: [-9, 5, 17] },
  ];
  const film = await filmOf([{ type: 'coin' }], { camera: { position: [0, 12, 34], keys } });
  const across = film.drawings.map(({ setup }) => Math.round(film.setups[setup].camera.position[0]));
  expect([0, 11, 12, 23, 24].map((drawing) => across[drawing])).toEqual([0, 0, 4, 8, -9]);
});
