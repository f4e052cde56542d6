import { expect, test } from 'vitest';
import { parseRoll } from '../../src/roll/notation/parse.ts';
import { languageOf } from '../../src/scene/language.ts';
import { LANGUAGES, readLanguage, WORD_NAMES } from '../../src/scene/schema/language.ts';
import { typesetRoll } from '../../src/throw/rounds/roll-words.ts';
import { symbolsInWords } from '../../src/throw/rounds/tally.ts';
import { compiledFilm } from '../support/compile.ts';
import { sceneWith, textFaults } from '../support/posts.ts';

test.each(LANGUAGES)('%s has every word, with placeholders that are known', (language) => {
  const words = readLanguage(language);
  expect(Object.keys(words).sort()).toEqual(WORD_NAMES.toSorted());
  expect(sceneWith({ roll: '1d6', words }).words).toEqual(words);
});

test.each([
  ['en', '1d8+4[slashing]+2d6[Holy fire]', '1d8 + 4 slashing + 2d6 Holy fire'],
  ['en', '1d20adv+5', '1d20 + 5 with advantage'],
  ['en', '1d6[dis 2d4-1]-1', '1d6 dis 2d4-1 − 1'],
  ['es', '1d8+4[Slashing]', '1d8 + 4 cortante'],
  ['de', '4d6d1+d4[fire]', '4W6d1 + W4 Feuer'],
  ['ru', '1d20+5 dis', '1к20 + 5 с помехой'],
])('in %s, %s reads as words', (language, roll, text) => {
  expect(typesetRoll(parseRoll(roll).shown, languageOf({ language }))).toBe(text);
});

test('plurals, lists and numbers are those of the language', () => {
  const [ru, de] = ['ru', 'de'].map((language) => languageOf({ language }));
  expect([1, 3, 5, 21].map((blank) => symbolsInWords({ symbols: { blank } }, ru))).toEqual([
    '1 пустая грань',
    '3 пустые грани',
    '5 пустых граней',
    '21 пустая грань',
  ]);
  expect(symbolsInWords({ symbols: { Axt: 2, Schild: 1 } }, de)).toBe('2 × Axt und 1 × Schild');
  expect([de.decimals('7 / 2 = 3.5'), de.say('bet', { amount: 1500 })]).toEqual(['7 / 2 = 3,5', 'Einsatz 1.500']);
  const nl = languageOf({ words: { and: 'en', blanks: { one: 'een lege', other: '{Count} lege' } } });
  expect([nl.list(['A', 'B', 'C']), nl.say('blanks', { count: 2 })]).toEqual(['A, B en C', '2 lege']);
});

test.each([
  [{ sucess: 'Ja' }, /words.sucess is an unknown key. Did you mean "success"/],
  [{ beats: 'slaat {doel}' }, /words.beats .* unknown placeholder. Use \{target\}/],
  [{ success: '{total}' }, /words.success .* takes none/],
  [{ blanks: { one: 'leeg' } }, /words.blanks .*needs the form `other`/],
  [{ blanks: { other: '{n} leeg' } }, /words.blanks.other .* unknown placeholder. Use \{count\}/],
])('the words %j are refused', (words, message) => {
  expect(() => sceneWith({ roll: '1d6', words })).toThrow(message);
});

test('a Spanish check is Spanish throughout', async () => {
  const keys = { film: { size: '270x480' }, stage: { bare: true }, roll: '1d20@3+5 vs 15' };
  const scene = sceneWith({ ...keys, language: 'es', words: { failure: '¡Ay!' } });
  const { film } = await compiledFilm(scene);
  expect([...new Set(film.overlays.map(({ text }) => text))]).toEqual([
    'CD 15 · 1d20 + 5',
    '¡Ay!',
    '3 + 5 = 8',
    'no llega a CD 15',
  ]);
  expect([film.report.outcome.text, ...textFaults(scene, film)]).toEqual(['¡Ay!']);
});
