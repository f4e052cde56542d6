import { describe, expect, test } from 'vitest';
import { payOffsOf } from '../../src/compile/pay-offs.ts';
import { planScene } from '../../src/compile/plan.ts';
import { soundFilesOf } from '../../src/jobs/sound-files.ts';
import { languageOf } from '../../src/scene/language.ts';
import { fillIn, maskResults, wordsOfRound } from '../../src/throw/rounds/words.ts';
import { compiledThrow } from '../support/compile.ts';
import { sceneWith } from '../support/posts.ts';
import { ATTACK, askedWith, entries, refusalOf, storyWith } from '../support/stories.ts';

const SANDWICH = [
  { label: 'Bread', choices: ['Rye', 'Bagel', { text: 'Waffle', weight: 2 }] },
  { label: 'Main filling', choices: ['Ham', 'Pad Thai', '7 Up', '1', 'Doe, Jane'] },
];
const picksOf = ({ played }) => played.map(({ stakes, outcome }) => stakes.choices.names[outcome.choice]);

describe('dependent rounds', () => {
  test.each([
    [[20, 1, 2, 3, 4], ['1d20+7', '4d8+4'], 'Critical hit · Damage\u00a014'],
    [[8, 1, 2], ['1d20+7', '2d8+4'], 'Attack\u00a015 · Damage\u00a07'],
    [[7], ['1d20+7'], 'Miss'],
    [[1], ['1d20+7'], 'Dropped it'],
  ])('an attack on %j rolls %j', (result, rolls, ending) => {
    const story = storyWith({ ...ATTACK, result });
    expect([story.played.map(({ roll }) => roll.shown), story.ending]).toEqual([rolls, ending]);
    expect(story.rounds.map(({ isCertain }) => isCertain)).toEqual([true, false, false]);
  });

  test("a round's results do not depend on which earlier ones were played", () => {
    const round = (face) => [{ result: [face] }, { when: '1' }, { roll: '3d20' }];
    const [one, other] = [1, 2].map((face) => storyWith({ roll: '1d6', round: round(face) }).played);
    expect([one.length, other.length, other[1].results.total]).toEqual([3, 2, one[2].results.total]);
  });

  test('a condition is about the last round played, and never holds of one that was not', () => {
    const round = [{ result: [2] }, { label: 'Rare', when: '1' }, { when: '2' }, { after: 'Rare', when: 'not 6' }];
    expect(storyWith({ roll: '1d6', round }).played.map(({ index }) => index)).toEqual([0, 2]);
  });

  test('a condition names a choice, unless it is built in', () => {
    const story = (result, when) => {
      const first = { roll: '1d4', choices: ['Tacos', 'Soup', '1', 'Tea'], result };
      return storyWith({ round: [first, { roll: '1d6', when }] }).played.length;
    };
    expect([story([1], 'tacos'), story([2], 'Tacos'), story([2], 'not Tacos')]).toEqual([2, 1, 2]);
    expect([story([1], '1'), story([3], '1')]).toEqual([2, 1]);
  });

  test('a condition tells apart choices that differ by a hyphen', () => {
    const round = (result) => [
      { choices: ['X-Ray', 'X Ray'], result },
      { roll: '1d6', when: 'x-ray' },
    ];
    expect([[1], [2]].map((result) => storyWith({ round: round(result) }).played.length)).toEqual([2, 1]);
  });

  test("the scene's outcomes serve the rounds that have none, and may stop repeats", () => {
    const outcome = [{ when: '1', text: 'Bust', stop: true }];
    expect(storyWith({ roll: '1d6', outcome, result: [3, 1], throw: { repeat: 5 } }).played).toHaveLength(2);
    const round = [{ outcome: [{ text: 'Own' }] }, {}, {}];
    const { played } = storyWith({ roll: '1d6', outcome, round, result: [1, 1] });
    expect(played.map((one) => one.outcome.text)).toEqual(['Own', 'Bust']);
  });

  test('a round that keeps every die is passed over, and its verdict is given where the dice lie', () => {
    const outcome = [{ when: 'doubles', text: 'A pair' }];
    const round = [{ result: [4, 4] }, { keep: 'best' }, { label: 'Last', keep: 'best', outcome }];
    const { played, ending } = storyWith({ roll: '2d6', round, ending: '{Last}: {outcome}' });
    expect(played.map(({ isThrown }) => isThrown)).toEqual([true, false, false]);
    expect([played[0].outcome.text, ending]).toEqual(['A pair', '8: A pair']);
  });

  test("a round's outcome has its own effect and sound", async () => {
    const own = (keys) => ({ roll: '1d6', outcome: [{ text: 'So', ...keys }] });
    const scene = sceneWith({ round: [own({ effect: 'disaster' }), own({ sound: 'package.json' })] });
    const { cues } = payOffsOf(scene, await compiledThrow(scene));
    expect(cues).toMatchObject([{ effect: 'disaster' }, { outcome: 'round.1.outcome.0' }]);
    expect(soundFilesOf(scene)['round.1.outcome.0.sound']).toMatch(/package\.json$/);
  });

  test('the text and the dice get the same room whatever is played', async () => {
    const rooms = [];
    for (const result of [[20], [2]]) {
      const { count, layout } = await planScene(sceneWith({ ...ATTACK, result }));
      rooms.push({ count, space: layout.space });
    }
    expect(rooms[1]).toEqual(rooms[0]);
  });
});

test('a film with one camera does not tell by it which rounds will be played', async () => {
  const openings = [];
  for (const face of [1, 2]) {
    const round = [
      { roll: '1d6', result: [face] },
      { roll: '3d6', when: '2' },
    ];
    const { drawings, report } = await compiledThrow(sceneWith({ round, camera: { move: 'locked' } }));
    expect(report.rounds).toHaveLength(face);
    openings.push(
      drawings.slice(0, 18).map(({ camera, poses }) => [camera.position, camera.fov, poses.find(Boolean)?.position]),
    );
  }
  expect(openings[0]).toEqual(openings[1]);
});

describe('forcing a choice', () => {
  test.each([
    [
      [3, 2],
      ['Waffle', 'Pad Thai'],
    ],
    ['waffle, Pad Thai', ['Waffle', 'Pad Thai']],
    ['Rye 7 Up', ['Rye', '7 Up']],
    [
      ['Bagel', 'Doe, Jane'],
      ['Bagel', 'Doe, Jane'],
    ],
    [
      ['Rye', '1'],
      ['Rye', 'Ham'],
    ],
  ])("the scene's result %j gives %j", (result, picks) => {
    expect(picksOf(storyWith({ round: SANDWICH, result }))).toEqual(picks);
  });

  test('no earlier round takes by chance what a later one forces from a unique list', () => {
    const keys = { choices: ['Ann', 'Bo', 'Cy'], unique: true, round: [{}, { result: ['Ann'] }] };
    const firsts = entries(30).map((seed) => picksOf(storyWith({ ...keys, seed })).join());
    expect(new Set(firsts)).toEqual(new Set(['Bo,Ann', 'Cy,Ann']));
  });
});

test('rounds that exclude each other count as one pick from a unique list', () => {
  const coin = { label: 'Coin', choices: ['Heads', 'Tails'] };
  const round = [coin, { when: 'Heads' }, { after: 'Coin', when: 'Tails' }, {}];
  const keys = { choices: ['Ann', 'Bo'], unique: true, result: ['Tails', 'Bo'] };
  expect(picksOf(storyWith({ ...keys, round }))).toEqual(['Tails', 'Bo', 'Ann']);
  expect(() => storyWith({ ...keys, round: [...round, { after: 'Coin', when: 'Heads' }] })).toThrow(/unique allows 2/);
});

describe('placeholders', () => {
  test('a label stands for its choice, or else its total; a built-in name beats it', () => {
    const round = [...SANDWICH, { label: 'Total', roll: '1d6' }, { label: 'Heat', roll: '1d4-9' }];
    const ending = '{main filling} on {Bread}, {3}, {Heat}, {Total}';
    expect(storyWith({ round, ending, result: [1, 1, 5, 2] }).ending).toBe('Ham on Rye, 5, −7, −7');
  });

  test('a shared label is the last that was played, and a dash if none was', () => {
    const endings = [[20, 1, 1, 1, 1], [12, 1, 1], [2]].map(
      (result) => storyWith({ ...ATTACK, ending: '{Damage}', result }).ending,
    );
    expect(endings).toEqual(['8', '6', '—']);
  });

  test('each label reads "?" until its own dice rest', () => {
    const { played } = storyWith({ round: SANDWICH, result: [1, 1] });
    const texts = played.flatMap((round) => {
      const words = wordsOfRound(round, languageOf({}));
      return [maskResults(words), words].map((one) => fillIn('{Bread} {Main filling}', one));
    });
    expect(texts).toEqual(['? ?', 'Rye ?', 'Rye ?', 'Rye Ham']);
  });

  test('repeats go by their numbers, and a unique draw of them is summed up', async () => {
    const keys = { choices: ['a', 'b', 'c'], unique: true, result: ['c', 'a'], throw: { repeat: 3 } };
    expect(storyWith(keys).ending).toBe('c · a · b');
    expect((await planScene(sceneWith({ ...keys, ending: '{3} is last' }))).story.ending).toBe('b is last');
  });

  test('a single roll may have an ending, and plain rounds have none by default', () => {
    expect(storyWith({ choices: ['{a}', 'b'], result: [1], ending: 'So: {outcome}' }).ending).toBe('So: {a}');
    expect(storyWith({ choices: ['a', 'b'], round: [{}, {}] }).ending).toBeUndefined();
    expect(storyWith({ round: SANDWICH, result: [1, 1] }).ending).toBe('Rye · Ham');
  });
});

describe('a contest', () => {
  const round = [
    { label: 'Ann', roll: '1d20+5' },
    { label: 'Bo', roll: '4d6>=5' },
    { label: 'Cy', roll: '1d4', when: '>=3' },
  ];

  test.each([
    ['highest', [1, 1, 1, 1, 1], ['Ann'], 'Ann wins'],
    ['lowest', [1, 1, 1, 1, 6], ['Bo'], 'Bo wins'],
    ['lowest', [1, 6, 6, 6, 1, 3], ['Bo', 'Cy'], 'Bo and Cy tie'],
  ])('of the %s on %j is won by %j', (wins, result, winner, ending) => {
    expect(storyWith({ round, winner: wins, result })).toMatchObject({ winner, ending });
  });

  test('counts the last round of each label, and no list', () => {
    const again = [{ choices: entries(20) }, { label: 'Ann' }, { label: 'Bo' }, { label: 'Ann' }];
    const keys = { roll: '1d6', round: again, winner: 'highest', ending: '{winner}!' };
    expect(storyWith({ ...keys, result: [20, 6, 3, 2] }).ending).toBe('Bo!');
  });

  test('takes a round that keeps dice, and has no label, for the same player', () => {
    const turns = [{ label: 'Ann' }, { keep: [2] }, { label: 'Bo' }];
    expect(storyWith({ roll: '2d6', round: turns, winner: 'highest', result: [2, 1, 6, 3, 3] }).ending).toBe(
      'Ann wins',
    );
  });

  test('keeps its winner secret until the last dice rest', () => {
    const { played } = storyWith({ round, winner: 'highest', result: [20, 1, 1, 1, 1] });
    expect(played.flatMap(({ told }) => [told.before.winner, told.after.winner])).toEqual(['?', '?', '?', 'Ann']);
  });
});

test('the report lists the rounds played, and the last of a unique list without a throw', async () => {
  const keys = { choices: ['Ann', 'Bo', 'Cy'], unique: true, round: [{}, {}, {}], result: ['Cy', 'Ann'] };
  const { rounds, ending, dice } = (await compiledThrow(sceneWith(keys))).report;
  expect(rounds.map(({ choice, dice }) => [choice.text, choice.totals, dice.length])).toEqual([
    ['Cy', [5, 6], 1],
    ['Ann', [1, 3], 1],
    ['Bo', [1, 6], 0],
  ]);
  expect([ending, dice]).toEqual(['Cy · Ann · Bo', rounds[1].dice]);
});

test('the reading has the target that a key gives', async () => {
  const { report } = await compiledThrow(sceneWith({ roll: '1d6', target: 'TN 4' }));
  expect(report.reading).toBe('one d6, against TN 4');
});

describe('a wrong story', () => {
  const two = (first: string, second: string, top = '') =>
    `roll = "1d20 vs 10"\n${top}\n[[round]]\nlabel = "Hit"\n${first}\n[[round]]\n${second}`;
  const MISS = 'outcome = [{ when = "failure", text = "Miss", stop = true }]';

  test.each([
    [two('', 'when = "21"'), /^story.toml:7: round.1.when "21" never happens: 1d20 makes 1 to 20/],
    [two(MISS, 'when = "fumble"'), /:7: round.1.when "fumble" never holds: .* unless the rounds have stopped/],
    [two('outcome = [{ text = "End", stop = true }]', ''), /:6: round.1 is never played/],
    [two('when = "7"', ''), /:5: round.0.when is about an earlier round/],
    [
      two('', 'when = "7"\nafter = "Hot"'),
      /:8: round.1.after "Hot" is the label of no earlier round. Use one of "Hit"/,
    ],
    [two('', 'after = "Hit"'), /:7: round.1.after .* there is no `when`/],
    [two('', '', 'ending = "{Big hit}"'), /:2: ending has \{Big hit\}, which is unknown. Use one of \{Hit\}/],
    [two('outcome = [{ text = "{Hot}" }]', ''), /:5: round.0.outcome.0.text has \{Hot\}/],
    [two('', '', 'title = "{winner}"'), /:2: title has \{winner\}, but there is no contest/],
    [two('', 'label = "Winner"', 'title = "{Winner}"'), /:2: title has .* write \{2\}/],
    [two('choices = ["Success", "No"]', 'when = "Success"'), /:7: .* never means a choice/],
    [two('', '', 'unique = true'), /:2: unique is for the scene's list/],
    [two('', 'when = "1"\nresult = [21]'), /:8: result: A d20 cannot show 21/],
    [two('', 'choices = ["a", "b"]\nresult = ["c"]'), /:8: result: there is no choice "c"/],
    [two('', 'choices = ["a", "b"]\ntarget = 2'), /:8: Choices have no target/],
    [two('', 'choices = ["a", "b"]\nkeep = "best"'), /:8: .* Leave keep out/],
    [two('', 'choices = ["a", "b"]\nchoices_file = "story.toml"'), /:8: .* both give the list/],
    [two('', 'choices = ["a", "b"]', 'winner = "lowest"'), /:2: winner compares the totals of two rounds/],
    [two(MISS, '', 'result = [1, 2]'), /:2: result: No die is left to show 2/],
    ['choices = ["a", "b", "A"]\nunique = true\nthrow.repeat = 3', /:2: unique allows 2 picks .* there are 3/],
    ['choices = ["a", "b"]\nunique = true\nresult = ["a", "a"]\nthrow.repeat = 2', /:3: .* picked by an earlier/],
    ['choices = ["a", "b", "c"]\nunique = true\nround = [{}, { keep = "best" }]', /:3: A die that is kept/],
    ['choices = ["a",\n{ text = "b", weight = 0.5 }]', /:2: choices\[1\].weight 0.5 is not allowed/],
    [`roll = "1d66"\nchoices = ${JSON.stringify(entries(37))}`, /:1: "1d66" cannot pick among 37/],
    ['ending = "Done"\nseat = [{ name = "a" }, { name = "b" }]', /:1: ending does not apply/],
  ])('%j is refused at its line', async (scene, message) => {
    expect(await refusalOf(scene)).toEqual([expect.stringMatching(message)]);
  });

  test("has all its faults told at once, its list's among them", async () => {
    const rounds = two(MISS, 'when = "fumble"', 'ending = "{Hot}"');
    const scene = `${rounds}\n[[round]]\nchoices_file = "a.csv"\n[[round]]\nwhen = "1"\nafter = "No"`;
    const lines = await refusalOf(scene, { 'a.csv': 'Ann,1\nBo,x\nCy,2\nDi,0\n' });
    const places = lines.map((line) => line.split(': ')[0]);
    expect(places).toEqual(['a.csv:2', 'a.csv:4', 'story.toml:2', 'story.toml:7', 'story.toml:12']);
  });

  test('is not one whose round is only rare', () => {
    expect(askedWith({ round: [{ roll: '1d6!' }, { roll: '1d4', when: '>=200' }] })).toHaveLength(2);
  });
});
