import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { dicereel } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';

test('odds prints its figures and a bar for each total', async () => {
  const { stdout, code } = await dicereel(folderWith(), ['odds', '2d6']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/method +exact\nrange +2 to 12\nmean +7\nspread +2\.42/);
  expect(stdout).toMatch(/ 7 +16\.67% +58\.33% +█{40}\n +8 +13\.89% +41\.67% +█{33}▍/);
});

test("a chart's bars stand as the probabilities in its JSON do", async () => {
  const folder = folderWith();
  const { probabilities } = (await dicereel(folder, ['odds', '2d4kh1', '--json', '-o', 'charts/best.png'])).json();
  expect(probabilities.map(({ probability }) => probability * 16)).toEqual(
    [1, 3, 5, 7].map((n) => expect.closeTo(n, 9)),
  );

  const { width, height, data } = PNG.sync.read(readFileSync(join(folder, 'charts/best.png')));
  const isBar = (x, y) => data[4 * (y * width + x)] < 40 && data[4 * (y * width + x) + 1] > 90;
  const columns = Array.from(
    { length: width },
    (_, x) => Array.from({ length: height }, (_, y) => isBar(x, y)).filter(Boolean).length,
  );
  const bars = [
    ...new Set(columns.filter((tall, x) => tall > 0 && tall === columns[x - 5] && tall === columns[x + 5])),
  ];
  expect(bars.map((tall) => Math.round((7 * tall) / bars[3]))).toEqual([1, 3, 5, 7]);
});

test.each([[['10001d6']], [['2d6', '-o', 'chart.jpg']], [['2d9', '-o', 'chart.png']]])(
  'odds %j is refused',
  async (args) => {
    const folder = folderWith();
    expect((await dicereel(folder, ['odds', ...args])).code).toBe(2);
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('odds follows a story through its rounds, in text and in JSON', async () => {
  const rounds = '[[round]]\nlabel = "Ann"\n[[round]]\nlabel = "Bo"\nwhen = "<4"';
  const folder = folderWith({ 'duel.toml': `roll = "1d4"\nwinner = "highest"\n${rounds}` });
  const { stdout } = await dicereel(folder, ['odds', 'duel.toml']);
  expect(stdout).toMatch(
    /Bo +1d4; played 75\.00% of the time; mean 2\.5\nwinner +43\.75% +Ann\n +37\.50% +Bo\n +18\.75% +a tie/,
  );
  expect((await dicereel(folder, ['odds', 'duel.toml', '--json'])).json()).toMatchObject({
    mean: 2.5,
    rounds: [{ played: 1 }, { played: 0.75 }],
    winners: [{ label: 'Ann', wins: 0.4375, ties: 0.1875 }, { label: 'Bo' }],
    roundsExact: true,
  });
});
