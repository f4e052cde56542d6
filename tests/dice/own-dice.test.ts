import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkPlan } from '../../src/compile/check.ts';
import { planScene } from '../../src/compile/plan.ts';
import { srgb } from '../../src/core/color.ts';
import { distance } from '../../src/core/vector.ts';
import { roundsForOdds } from '../../src/jobs/odds.ts';
import { jobFrom, readJob } from '../../src/jobs/read-job.ts';
import { oddsOf } from '../../src/roll/odds/odds.ts';
import { loadLook } from '../../src/scene/look.ts';
import { filesOf } from '../../src/scene/read/files.ts';
import { settingOf } from '../../src/scene/read/settings.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { inkContrast } from '../../src/stage/dice/look.ts';
import { designsOf } from '../../src/stage/dice/settings.ts';
import { symbolsInWords } from '../../src/throw/rounds/tally.ts';
import { compiledFilm } from '../support/compile.ts';
import { folderWith } from '../support/scratch.ts';

const folder = folderWith({
  'dot.svg': '<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>',
  'empty.svg': '<svg viewBox="0 0 9 9"/>',
  'scene.toml': 'roll = "1d20[hope]"\n[dice.d20]\nfaces = { 20 = "dot.svg", 1 = "X" }',
  'diceset.toml': `format = 1
set = { id = "bone", name = "Bone", version = "1.0.0" }
die = [
  { id = "hit", shape = "cube", faces = [1, 1, 1, 2, 2, 0], labels = ["💀", "💀", "💀", "axe", "axe", ""] },
  { id = "fate", shape = "cube", faces = [1, 1, 0, 0, -1, -1], labels = ["+", "+", "", "", "-", "-"] },
]`,
});

const FACES = [
  { label: 'skull', art: join(folder, 'dot.svg'), count: 3 },
  { label: 'shield', count: 2 },
  { label: 'blank' },
];
const COMBAT = { custom: { combat: { shape: 'd6', faces: FACES } } };
const VALUED = {
  custom: {
    hit: {
      faces: [
        { label: 'miss', count: 3 },
        { label: 'big hit', value: 2 },
      ],
    },
  },
};

const jobOf = (keys) => jobFrom(sourceFromData({ seed: 'a', stage: { preset: 'studio' }, ...keys }, 'test'), [], {});
const planOf = async (keys) => planScene((await jobOf(keys)).scene);
const filmOf = async (keys) => (await compiledFilm((await jobOf(keys)).scene)).film;
const countsOf = async (keys) => (await planOf(keys)).story.played.at(-1).results.counts;
const checked = async (keys) => checkPlan(await planOf(keys));

async function looksOf(roll, dice = {}) {
  const plan = await planOf({ roll, dice });
  return designsOf(plan.scene, plan.dice, loadLook()).map((design) => design?.look);
}

const leastGap = (looks) =>
  Math.min(...looks.flatMap((a, i) => looks.slice(0, i).map((b) => distance(srgb(a.color), srgb(b.color)))));

test('dice are a little worn, but new on display, and a kind of die may have its own wear', async () => {
  const wearOf = async (keys) => {
    const plan = await planOf({ roll: '1d6+1d20', ...keys });
    return designsOf(plan.scene, plan.dice, loadLook()).map((design) => design?.look.wear);
  };
  expect(await wearOf({})).toEqual([0.3, 0.3]);
  expect(await wearOf({ display: {} })).toEqual([0, 0]);
  expect(await wearOf({ display: {}, dice: { wear: 0.5, d6: { wear: 1 } } })).toEqual([1, 0.5]);
});

test('moulded dice have rounded numerals and carved ones a serif, unless the scene names a font', async () => {
  const fontsOf = async (dice) => (await looksOf('1d8+1d20', dice)).map(({ numerals }) => numerals.font);
  expect(await fontsOf({ d8: { material: 'stone' } })).toEqual(['cinzel', 'nunito']);
  expect(await fontsOf({ font: 'inter' })).toEqual(['inter', 'inter']);
});

describe('labels', () => {
  test.each(['1d12[hope]+1d12[fear]', '1d20+1d4[bless]', 'd6[a]+d6[b]+d6[c]+d6[red]+d6+d6[d]', 'd6[red]+d6[fire]'])(
    'tell the terms of %s apart',
    async (roll) => expect(leastGap(await looksOf(roll))).toBeGreaterThan(0.25),
  );

  test('give one look to one label, and the usual one to a lone label that means nothing', async () => {
    expect(leastGap(await looksOf('1d12[Hope]+1d12[hope]'))).toBe(0);
    expect(await looksOf('1d20[attack]')).toEqual(await looksOf('1d20'));
    expect(await looksOf('1d20+3[STR]')).toEqual(await looksOf('1d20'));
    expect(await looksOf('1d8+3[fire damage]')).toEqual(await looksOf('1d8[fire]'));
  });

  test('give a colour by its name, and inks that read', async () => {
    expect((await looksOf('d6[red]+d6[dark green]')).map(({ color }) => color)).toEqual(['#e00000', '#005800']);
    const words =
      'acid bludgeoning cold fire force healing lightning necrotic piercing poison psychic radiant slashing';
    for (const label of `${words} thunder hope fear white black`.split(' ')) {
      const [{ ink, color, material }] = await looksOf(`d8[${label}]`);
      expect(inkContrast(ink, color, loadLook().materials[material]), label).toBeGreaterThan(3.5);
    }
  });

  test("yield to the scene's look, and that to the label's table", async () => {
    const [hope, fear] = await looksOf('1d12[Hope]+1d12[fear]', { color: 'blue', label: { hope: { color: 'gold' } } });
    expect([hope.color, fear.color]).toEqual(['#ffd700', '#0000ff']);
    const gems = await looksOf('d8[fire]+d8[cold]', { material: 'gem' });
    expect(gems.map(({ material }) => material)).toEqual(['gem', 'gem']);
    expect(leastGap(gems)).toBeGreaterThan(0.25);
    expect(await looksOf('dH[fire]')).toEqual([undefined]);
  });

  test('may choose a size and a shape', async () => {
    const { dice } = await planOf({ roll: 'd4[big]+d4', dice: { label: { big: { scale: 2, d4_shape: 'long' } } } });
    expect(dice.map(({ size, type }) => [size, type.read])).toEqual([
      [5.4, 'face'],
      [1.8, 'corner'],
    ]);
  });

  test('are summed in the report and the caption', async () => {
    expect(await countsOf({ roll: '2d6[fire]+1d8+3[cold]-1d4[Fire]+1', result: [1, 2, 5, 4] })).toEqual({
      parts: { fire: -1, cold: 8 },
    });
    const duality = { roll: '1d12[hope]+1d12[fear]+2', result: [7, 4], film: { size: '270x480' } };
    expect((await filmOf(duality)).overlays[0].text).toMatch(/^Hope\s7 · Fear\s4 · \+2\n13$/);
    const own = await filmOf({ ...duality, display: {}, caption: { text: 'Fear {part:Fear}' } });
    expect(own.overlays[0].text).toBe('Fear 4');
  });

  test('an ink that suits the first d100 pair is not kept where it would not read', async () => {
    const looks = await looksOf('4d100', { ink: '#101010', color: '#f0e0c0' });
    expect(looks[0].ink).toBe('#101010');
    for (const { ink, color } of looks)
      expect(inkContrast(ink, color, loadLook().materials.marble)).toBeGreaterThan(3.5);
  });
});

describe('symbols', () => {
  test('are forced by label, counted and captioned', async () => {
    const { report, overlays } = await filmOf({
      roll: '3{combat}',
      result: 'Skull,shield,skull',
      dice: COMBAT,
      film: { size: '270x480' },
    });
    expect(report.symbols).toEqual({ skull: 2, shield: 1 });
    expect(report.dice.map(({ label }) => label)).toEqual(['skull', 'shield', 'skull']);
    expect(overlays.map(({ text }) => text)).toEqual(['3 combat dice\n2 skulls, 1 shield']);
  });

  test('take values, and count only on the dice that are kept', async () => {
    expect(await countsOf({ roll: '3{hit}kh2@miss,big hit,2', dice: VALUED })).toEqual({ symbols: { 'big hit': 2 } });
    const round = [{ result: ['skull', 'shield', 'shield'] }, { keep: ['skull'], result: ['blank', 'skull'] }];
    expect(await countsOf({ roll: '3{combat}', dice: COMBAT, round })).toEqual({ symbols: { skull: 2, blank: 1 } });
  });

  test("are a package's labels too, but for a Fate die's", async () => {
    const dice = { package: folder };
    const caption = { text: '{roll}: {values}; {symbols}' };
    const { overlays } = await filmOf({
      roll: '3{bone:hit}@axe,💀,blank',
      dice,
      caption,
      display: {},
      film: { size: '480x480' },
    });
    expect(overlays[0].text.replaceAll('\ufe0f', '')).toBe('3 hit dice: axe, 💀, blank; 1 × 💀, 1 axe');
    expect(await countsOf({ roll: '4{bone:fate}', dice })).toEqual({});
  });

  test('have exact odds, and estimated ones under a keep rule', async () => {
    const oddsFor = async (roll, dice) => oddsOf((await roundsForOdds(await jobOf({ roll, dice })))[0].roll).symbols;
    const { skull, blank } = await oddsFor('3{combat}', COMBAT);
    expect(skull.probabilities.map(({ probability }) => probability)).toEqual([0.125, 0.375, 0.375, 0.125]);
    expect(blank).toMatchObject({ exact: true, mean: 0.5 });
    const best = (await oddsFor('2{hit}kh1', VALUED))['big hit'];
    expect(best.exact).toBe(false);
    expect(best.mean).toBeCloseTo(7 / 16, 2);
  });

  test('are put in the plural', () => {
    expect(
      symbolsInWords({ symbols: { success: 2, ally: 2, swords: 2, energy: 3, HIT: 2, blank: 1, Schädel: 2 } }),
    ).toBe('2 successes, 2 allies, 2 swords, 3 energy, 2 HITS, 2 × Schädel');
    expect(symbolsInWords({ symbols: { blank: 3 } })).toBe('3 blanks');
  });
});

test("a face's art is an input, and every table can be set from outside", async () => {
  const flags = Object.entries({
    'dice.d20.faces.2': join(folder, 'empty.svg'),
    'dice.label.hope.color': 'red',
    'dice.custom.x.faces.0.label': 'yes',
  }).map(([key, value]) => settingOf('--set', key, value));
  const { scene } = await readJob(join(folder, 'scene.toml'), flags);
  expect(scene.dice.d20.faces).toEqual({ 1: 'X', 2: join(folder, 'empty.svg'), 20: join(folder, 'dot.svg') });
  expect(filesOf(scene)).toHaveLength(2);
  expect([scene.dice.label.hope.color, scene.dice.custom.x.faces[0].label]).toEqual(['#ff0000', 'yes']);
  const polluting = [settingOf('--set', 'dice.label.__proto__.color', 'red')];
  await expect(readJob('1d6', polluting)).rejects.toThrow(/unknown key/);
});

test.each([
  [{ roll: '3{combta}', dice: COMBAT }, /no custom die called "combta". The scene has combat/],
  [{ roll: '{combat}@skul', dice: COMBAT }, /cannot show skul. It shows skull, shield, blank/],
  [{ roll: '{combat}', result: [1], dice: COMBAT }, /cannot show 1/],
  [{ roll: 'd6', dice: { custom: { x: { shape: 'd8', faces: FACES } } } }, /add up to 6, and a d8 has 8/],
  [{ roll: 'd6', dice: { custom: { d6: { faces: FACES } } } }, /cannot name a custom die/],
  [{ roll: 'd6', dice: { d6: { faces: { 7: 'X' } } } }, /faces names 7, and a d6 has 1, 2, 3, 4, 5, 6/],
  [{ roll: 'd6', dice: { faces: { 6: 'logo.tiff' } } }, /is not art/],
  [{ roll: 'd6', dice: { faces: { 6: 'absent.svg' } } }, /does not exist/],
  [{ roll: 'd6', dice: { faces: { 6: join(folder, 'empty.svg') } } }, /is empty/],
  [{ roll: 'd6[a]', caption: { text: '{part:b}' } }, /no dice have such a label. The labels are a/],
  [{ roll: 'd6', table: { look: 'none' }, stage: { ground: 'slate' } }, /draws none/],
  [{ roll: 'd6', display: {}, throw: { spin: 2 } }, /throw.spin is for a throw/],
])('refuses %j', async (keys, message) => {
  await expect(checked(keys)).rejects.toThrow(message);
});

test('a ground changes the knocks and not the throw', async () => {
  const reports = [];
  for (const ground of [undefined, 'velvet', 'slate']) {
    reports.push((await filmOf({ roll: 'd6', caption: false, stage: { preset: 'studio', ground } })).report);
  }
  expect(reports.map(({ impacts }) => impacts[0].against)).toEqual(['wood', 'felt', 'stone']);
  expect(new Set(reports.map(({ posesHash }) => posesHash)).size).toBe(1);
});
