import { expect, test } from 'vitest';
import { compileThrow } from '../../src/compile/compile.ts';
import { planScene } from '../../src/compile/plan.ts';
import { KNOWN_LABELS } from '../../src/core/labels.ts';
import { timelineOf } from '../../src/graphics/overlay/timeline.ts';
import { readLanguage, WORD_NAMES } from '../../src/scene/schema/language.ts';
import { dressSeats } from '../../src/stage/seats.ts';
import { sceneWith } from '../support/posts.ts';

const seats = (...result) => ({
  seat: result.map((_, at) => ({ name: '甲乙丙'[at], chips: 1200, bet: 50 })),
  seating: { dealer: true },
  result,
});
const custom = { ax: { faces: ['剣', '剣', 'blank', 'blank', 'ax', 'ax'].map((label) => ({ label })) } };

/** Between them they use every word. Their own text has no English, but for the name "ax". */
const SCENES = [
  ...[20, 1, 10, 12].map((face) => ({ roll: `1d20@${face}+5 vs 15` })),
  ...[12, 60].map((face) => ({ roll: `d100@${face} vs <=45` })),
  { roll: '1d6 vs 4', theme: 'bold' },
  ...['1d20 adv', '1d20+1 dis', '4d6dl1', '4d6dh1', '2d6kl1', '2d6kh1'].map((roll) => ({ roll, title: '運' })),
  { roll: KNOWN_LABELS.map((label) => `1d4[${label}]`).join('+'), caption: { text: '{parts}', size: 0.5 } },
  { roll: '3{ax}', result: ['剣', 'blank', 'ax'], dice: { custom }, caption: { text: '{roll} {values} {symbols}' } },
  { roll: '2{ax}', result: ['blank', 'blank'], dice: { custom } },
  { roll: '2{ax}', result: ['剣', 'ax'], dice: { custom, cancel: [['剣', 'ax']] } },
  { choices: Array.from({ length: 30 }, (_, at) => `${at}番`) },
  { winner: 'highest', roll: '1d6', round: [{ label: '甲' }, { label: '乙' }] },
  ...[seats(3, 9), seats(9, 9), seats(9, 9, 9)],
];

/** All that the scenes write over the film and on seats' cards. */
async function textsIn(keys): Promise<string> {
  const texts = [];
  for (const one of SCENES) {
    const plan = await planScene(sceneWith({ ...one, ...keys }));
    const action = await compileThrow(plan);
    const showings = await plan.layout.show(
      timelineOf(action, 24, { ink: 'light', needsPlate: false, obstacles: [] }, plan.story),
    );
    texts.push(...showings.map(({ sprite }) => sprite.text ?? ''));
    if (action.seating) dressSeats(action, action.seating, ({ name, note }) => texts.push(name, note));
  }
  return texts.join('\n');
}

const english = (text: string) => text.replaceAll('ax', '').match(/[a-z]{2,}/gi) ?? [];

test('no English is left on screen under ja, as it is under en', async () => {
  expect(english(await textsIn({ language: 'ja' }))).toEqual([]);
  expect(english(await textsIn({}))).toContain('misses');
});

test('each of [words] reaches the screen', async () => {
  const marked = (name, word) =>
    `<${WORD_NAMES.indexOf(name)}>${(word.other ?? word).match(/\{\w+\}/g)?.join('') ?? ''}`;
  const words = Object.fromEntries(
    Object.entries(readLanguage('en')).map(([name, word]) => [name, marked(name, word)]),
  );
  const text = await textsIn({ words: { ...words, and: '<and>' } });
  expect(WORD_NAMES.filter((_, at) => !text.includes(`<${at}>`))).toEqual([]);
  expect(text).toContain('甲 <and> 乙');
});
