import { expect, test } from 'vitest';
import { drawFilm, filmOf } from '../support/pictures.ts';

const same = (a, b) => Buffer.compare(a, b) === 0;

test.each([[{ quality: 'final' }], [{ quality: 'master', samples: 4 }]])(
  'with %j a drawing from a kept set, or from the targets of one that was dropped, is as it is alone',
  async (settings) => {
    const round = ['1d6', '1d6', '6d6', '1d6'].map((roll) => ({ roll }));
    const film = await filmOf({ round, film: { size: '54x96' } });
    const drawings = film.report.shots.map(({ start }) => Math.round(start * 12));
    const inOrder = await drawFilm(film, drawings, settings);
    for (const shot of [2, 3, 5, 6]) {
      const [alone] = await drawFilm(film, [drawings[shot]], settings);
      expect([same(alone, inOrder[shot]), same(alone, inOrder[shot - 2])]).toEqual([true, false]);
    }
  },
);
