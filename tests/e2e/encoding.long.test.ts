import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError, roll } from '../../dist/index.js';
import { dicereel, QUICK } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';

const TEXTS = {
  's.toml':
    'roll = "1d6 + 1dH"\nseed = "Атака"\ndice.package = "own"\n[[stage.props]]\nglsl = "a.glsl"\nat = [40, 0, 0]\nbounds = [[-1, -1, -1], [1, 1, 1]]',
  'own/diceset.toml': `format = 1\nset = { id = "a", name = "Кости", version = "1" }
die = [{ id = "d6", shape = "cube", faces = [1, 2, 3, 4, 5, 6], labels = ["А", "Б", "В", "Г", "Д", "Е"] }]`,
  'a.glsl': '#include "шар.glsl"',
  'шар.glsl': `vec2 map(vec3 p) { return vec2(length(p) - 1., 1); }
vec3 albedo(float m, vec3 p, vec3 n) { return n; }
vec4 material(float m) { return vec4(1, 0, 0, 0); }
float relief(float m, vec3 p) { return 0.; } // Шар`,
  'rows.csv': 'name,caption.text\nЗоя,Урон {total}',
};

/** Windows-1251 has А to я in a row, from 0xC0. */
const cyrillic = (text) => Buffer.from([...text].map((c) => (c < 'А' ? c.charCodeAt(0) : c.charCodeAt(0) - 0x350)));

/** A folder of all the files, with only those named in Windows-1251. */
const project = (names = Object.keys(TEXTS)) =>
  folderWith(
    Object.fromEntries(
      Object.entries(TEXTS).map(([name, text]) => [name, names.includes(name) ? cyrillic(text) : text]),
    ),
  );

const FLAG = ['--encoding', 'windows-1251'];

test.each([
  ['s.toml', 2],
  ['own/diceset.toml', 2],
  ['шар.glsl', 4],
])('%s in another encoding is refused at line %i, by naming the flag', async (name, line) => {
  const refusal = await roll(join(project([name]), 's.toml')).catch((error) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal.message).toMatch(new RegExp(`${name}:${line}: is not UTF-8 text.*--encoding`));
});

test('with `encoding`, a program gets the roll that UTF-8 gives', async () => {
  const right = await roll(join(project([]), 's.toml'));
  expect(right.seed).toBe('Атака');
  expect(await roll(join(project(), 's.toml'), { encoding: 'cp1251' })).toEqual(right);
  await expect(roll('d6', { encoding: 'klingon' })).rejects.toThrow('"klingon" is unknown');
});

test.each(['roll s.toml', 'odds s.toml', 'stl s.toml --part bodies -o s.stl'])('%s takes the flag', async (command) => {
  const { code, stderr } = await dicereel(project(), [...command.split(' '), ...FLAG]);
  expect(code, stderr).toBe(0);
});

test('a batch refuses the rows without the flag; with it, its clip replays without', async () => {
  const folder = project();
  const refused = await dicereel(folder, ['batch', '--data', 'rows.csv']);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringMatching(/^rows.csv:2: .*--encoding/) });

  const made = await dicereel(folder, ['batch', 's.toml', '--data', 'rows.csv', ...QUICK, ...FLAG]);
  expect(made.code, made.stderr).toBe(0);
  const replayed = (await dicereel(folder, ['roll', 'renders/Зоя.mp4', '--json'])).json();
  const { seed, dice } = await roll(join(project([]), 's.toml'));
  expect(replayed.seed).toBe(seed);
  expect(replayed.dice.map(({ label }) => label)).toEqual(dice.map(({ label }) => label));
  expect(dice[0].label).toMatch(/[А-Е]/);
});
