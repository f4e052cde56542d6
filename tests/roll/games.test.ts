import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRoll } from '../../src/roll/notation/parse.ts';
import { outcomeOf } from '../../src/roll/outcomes/outcome.ts';
import { factsOf } from '../../src/roll/results/facts.ts';
import { thrown } from '../support/rolls.ts';

/** Some faces for each game's roll, and what the game's rules make of them. */
const GAMES = {
  'Dungeons & Dragons': [[4, 17], 22],
  'Call of Cthulhu': [[100], 100],
  'Savage Worlds': [[7, 6, 6, 1], 13],
  Fate: [[1, 1, 0, -1], 3],
  'Apocalypse World': [[3, 6], 10],
  'Blades in the Dark': [[2, 5, 4], 5],
  Shadowrun: [[1, 2, 3, 4, 5, 6, 5, 4], 3],
  'Vampire: The Masquerade': [[6, 10, 7, 1, 5, 2], 2],
  'Legend of the Five Rings': [[10, 9, 8, 7, 1, 2], 29],
  'Dungeon Crawl Classics': [[24, 5], 29],
};

const manual = readFileSync(new URL('../../docs/dice.md', import.meta.url), 'utf8');
const table = manual.split('### Ten games')[1].split('\n## ')[0];
const rows = [...table.matchAll(/^\| (.+?) +\| `(.+?)`/gm)].map(([, game, roll]) => [game, roll]);

test('the manual lists these games', () => {
  expect(rows.map(([game]) => game)).toEqual(Object.keys(GAMES));
});

test.each(rows)("the manual's roll for %s, %s, follows its rules", (game, roll) => {
  const [faces, total] = GAMES[game];
  expect([thrown(roll, faces).total, parseRoll(roll).warnings]).toEqual([total, []]);
});

test('Call of Cthulhu succeeds at or under the skill', () => {
  const roll = Object.fromEntries(rows)['Call of Cthulhu'];
  const stakes = { target: parseRoll(roll).target, rules: [] };
  const kinds = [12, 45, 46].map((face) => outcomeOf(stakes, factsOf(thrown(roll, [face]))).kind);
  expect(kinds).toEqual(['success', 'success', 'failure']);
});
