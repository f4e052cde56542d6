import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rollRows } from '../../src/cli/wording.ts';
import { planScene } from '../../src/compile/plan.ts';
import { located } from '../../src/jobs/job.ts';
import { readJob } from '../../src/jobs/read-job.ts';
import { compiledFilm, compiledThrow } from '../support/compile.ts';
import { sceneWith, textFaults, textsAt } from '../support/posts.ts';
import { folderWith } from '../support/scratch.ts';
import { deepestSinking, highestMarks } from '../support/throws.ts';

const SMALL = { film: { size: '270x480' }, stage: { bare: true } };
const CHECK = { ...SMALL, roll: '1d20+5 vs 15', title: 'Do I survive? {Total}', handle: '@me' };

async function posted(keys) {
  const scene = sceneWith(keys);
  return { scene, ...(await compiledFilm(scene)) };
}

describe('a check', async () => {
  const [won, lost] = [await posted({ ...CHECK, result: [20] }), await posted({ ...CHECK, result: [3] })];

  test('opens on its title and stakes, and ends on its sum and verdict', () => {
    expect(textsAt(won.film, 0)).toEqual(['@me', 'Do I survive? ?', 'DC 15 · 1d20 + 5']);
    expect(won.film.drawings[0].overlays.every(({ opacity, upTo }) => opacity === 1 && !upTo)).toBe(true);
    expect(textsAt(won.film, 4.9)).toEqual(['@me', 'Natural 20', '20 + 5 = 25', 'beats DC 15']);
    expect(textsAt(lost.film, 4.9)).toEqual(['@me', 'Failure', '3 + 5 = 8', 'misses DC 15']);
    expect([won.film.report.total, won.film.report.outcome]).toEqual([25, { kind: 'critical', text: 'Natural 20' }]);
  });

  test('is the same in picture and sound, but for the numerals, until the dice rest', async () => {
    const rest = won.film.report.restTime;
    const seen = ({ film }, until) =>
      film.drawings.slice(0, until * 12).map(({ setup, overlays, ...drawing }) => {
        const { poses, ...set } = film.setups[setup];
        const texts = overlays.map((overlay) => ({ ...overlay, texture: film.textures[overlay.texture] }));
        return JSON.stringify([drawing, set, poses[0].position, texts]);
      });
    expect([seen(won, rest), won.film.frames]).toEqual([seen(lost, rest), lost.film.frames]);
    expect(seen(won, rest + 0.5)).not.toEqual(seen(lost, rest + 0.5));
    const heardOf = ({ impacts, rolling, dice }) => [impacts, rolling, dice];
    expect(heardOf(won.film)).toEqual(heardOf(lost.film));
    expect([won.film.cues, lost.film.cues]).toEqual([[{ time: rest, effect: 'triumph' }], undefined]);
  });

  test('traces nothing again while only its text changes', () => {
    const atRest = lost.film.drawings.slice(lost.film.report.restTime * 12);
    expect(new Set(atRest.map(({ setup }) => setup)).size).toBe(1);
    expect(new Set(atRest.map(({ overlays }) => JSON.stringify(overlays))).size).toBeGreaterThan(4);
  });

  test('keeps its text off the dice, which the same text lower down is not', () => {
    const { scene, film } = won;
    expect(textFaults(scene, film)).toEqual([]);
    const lowered = film.overlays.map((one) => ({ ...one, box: one.box.with(1, 240) }));
    expect(textFaults(scene, film, lowered).join()).toMatch(/covers a die.*covers "/);
  });
});

test('choices are listed from the start, in the safe zone and off the die', async () => {
  const choices = ['Pizza & <b>', '{total}', 'Sushi 🍣'];
  const { scene, film, warnings } = await posted({
    ...SMALL,
    film: { size: '480x270' },
    choices,
    theme: 'bold',
    result: [2],
  });
  expect([textsAt(film, 0).sort(), film.report.outcome]).toEqual([
    choices.toSorted(),
    { kind: 'choice', text: '{total}' },
  ]);
  expect([...textFaults(scene, film), ...warnings]).toEqual([]);
});

test('overlays come and go on time, stack at one anchor, and keep the result until the rest', async () => {
  const overlay = [
    { text: 'Day 12', at: 'top-right', to: 'rest' },
    { text: 'Got {total}', at: 'top-right', from: 1 },
    { text: '{outcome}!', at: [0.2, 0.99] },
  ];
  const keys = { ...SMALL, roll: '1d6@4', overlay, outcome: [{ text: 'Four of {roll}' }], caption: { at: 'left' } };
  const { scene, film } = await posted({ ...keys, film: { size: '480x480' }, theme: 'paper' });
  expect([0, 2].map((time) => textsAt(film, time))).toEqual([['Day 12'], ['Day 12', 'Got ?']]);
  expect(textsAt(film, 4.9).slice(-3)).toEqual(['Got 4', 'Four of 1d6!', '1d6\n4']);
  expect(textFaults(scene, film)).toEqual([]);
});

test.each([
  ['classic', ['DC 15'], ['Success', 'beats DC 15']],
  ['bold', ['DC 15'], ['Success']],
  ['paper', ['DC 15'], ['DC 15', 'Success']],
])('a caption takes the place of the roll and its sum in %s', async (theme, first, last) => {
  const keys = { ...SMALL, roll: '1d20+5 vs 15', result: [12], theme, caption: { text: '{total} to hit' } };
  const { scene, film } = await posted(keys);
  expect([textsAt(film, 0), textsAt(film, 4.9)]).toEqual([first, [...last, '17 to hit']]);
  expect(textFaults(scene, film)).toEqual([]);
});

test('a turn of Yahtzee has five dice, of which the held never move', async () => {
  const round = [{ result: [6, 2, 6, 3, 1] }, { keep: [6, 6], result: [6, 6, 6] }, { keep: 'best' }];
  const action = await compiledThrow(sceneWith({ roll: '5d6', round }));
  const { rounds } = action.report;
  expect(rounds.map(({ dice }) => dice.map(({ value, held }) => (held ? `(${value})` : value)).join(''))).toEqual([
    '62631',
    '(6)6(6)66',
  ]);
  const posesAt = (time) => action.drawings[Math.ceil(time * 12)].poses;
  for (const { dice, restTime } of rounds) {
    const shown = posesAt(restTime).map((pose, die) => highestMarks(action.dice[die], pose)[0].label);
    expect(shown).toEqual(dice.map(({ label }) => label));
  }
  const later = action.drawings.filter(({ time }) => time >= rounds[0].restTime);
  const places = (die) => new Set(later.map(({ poses }) => JSON.stringify(poses[die]))).size;
  expect([places(0), places(2), places(1) > 5]).toEqual([1, 1, true]);
  expect(deepestSinking(action)).toBeLessThan(0.08);
});

test('six rounds take about 15 s', async () => {
  const { frames } = await planScene(sceneWith({ roll: '4d6dl1', round: Array(6).fill({}) }));
  expect(Math.abs(frames / 24 - 15)).toBeLessThanOrEqual(1);
});

test('dice with no table rest where the scene says', async () => {
  const keys = { roll: '1d20', table: { look: 'none' }, throw: { rest_at: [0.7, 0.8] } };
  const [x, y, width, height] = (await compiledThrow(sceneWith(keys))).report.dice[0].faceBox;
  expect(Math.hypot(x + width / 2 - 756, y + height / 2 - 1536)).toBeLessThan(70);
});

test.each([
  ['roll = "2d6"\n[[outcome]]\ntext = "a"\nwhen = "13-20"', /:4: .*never happens: 2d6 makes 2 to 12/],
  ['roll = "2d6*2"\n[[outcome]]\ntext = "a"\nwhen = "7"', /:4: .*with gaps/],
  ['roll = "1d6"\n[[outcome]]\ntext = "a"\nwhen = "doubles"', /:4: .*too few dice/],
  ['roll = "1d6"\n[[outcome]]\ntext = "a"\nwhen = "success"', /:4: .*no target/],
  ['roll = "1d6"\n[[outcome]]\ntext = "a"\nwhen = "lucky"', /:4: .*not a condition/],
  ['roll = "1d6"\n[[outcome]]\ntext = "a"\n[[outcome]]\ntext = "b"', /:4: .*never reached/],
  ['roll = "2d6"\n[[round]]\nresult = [1, 2]\n[[round]]\nkeep = [6]', /:5: .*shows 1, 2, so there is no 6 to keep/],
  ['roll = "2d6"\n[[round]]\nkeep = "best"', /:3: The first round/],
  ['roll = "2d6"\n[[round]]\n[[round]]\nroll = "2d"', /:4: Expected/],
  ['roll = "2d6"\n[[round]]\n[[round]]\nresult = [7]', /:4: .*cannot show 7/],
  [`\nchoices = ${JSON.stringify(Array(1001).fill('a'))}`, /:2: choices .*2 to 1000/],
  ['roll = "1d20 vs 9"\ntarget = 5', /:2: target is 5, and the roll says 9/],
  ['roll = "1d6"\ntitle = "{score}"', /:2: title has \{score\}, which is unknown/],
  [`roll = "1d6"\ntitle = "${'WWWWWWW '.repeat(24)}"\ntheme = "bold"`, /:2: title is too long/],
  [`choices = ["a",\n"${'W'.repeat(60)}"]`, /:2: choices.1 is too long/],
  ['roll = "1d6"\n[[overlay]]\ntext = "a"\nfrom = 9', /:4: overlay.0 starts at 9 s/],
  ['roll = "1d6"\n[[overlay]]\nat = "top"', /:2: .*needs text or an image/],
  ['roll = "1d6"\nthrow.rest_at = [0.5, 0.5]', /:2: throw.rest_at is for dice with no table/],
])('%j is refused at its line', async (text, message) => {
  const planning = readJob(join(folderWith({ 'post.toml': text }), 'post.toml'), []).then((job) =>
    located(job, () => planScene(job.scene)),
  );
  await expect(planning).rejects.toThrow(message);
});

test.each([
  ['classic', 12, ['Success', '12', 'under 45']],
  ['classic', 46, ['Failure', '46', 'over 45']],
  ['bold', 45, ['Success', '45 vs 45 or less']],
])('a roll-under target in %s, on %i', async (theme, face, last) => {
  const { scene, film } = await posted({ ...SMALL, roll: 'd100 vs <=45', result: [face], theme });
  expect([textsAt(film, 0), textsAt(film, 4.9)]).toEqual([['Need 45 or less · d100'], last]);
  expect(textFaults(scene, film)).toEqual([]);
});

test('with seats {outcome} says who won, and no placeholder tells before the dice rest', async () => {
  const seat = [{ name: 'Mira' }, { name: 'Borin' }];
  const { film } = await posted({ ...SMALL, seat, result: [4, 17], title: '{outcome} / {roll}', caption: false });
  expect([...new Set(film.overlays.map(({ text }) => text))]).toEqual(['? / ?', 'Borin wins / Borin wins']);
});

test('only the round that was forced is called so', async () => {
  const { report } = await compiledThrow(sceneWith({ roll: '1d6', round: [{ result: [6] }, {}] }));
  expect([report.forced, ...report.rounds.map(({ forced }) => forced)]).toEqual([true, true, false]);
  expect(rollRows(report).flatMap(([name, text]) => (text.includes('(forced)') ? name : []))).toEqual(['1']);
});
