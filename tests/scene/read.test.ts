import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generatedPages } from '../../scripts/scene-reference.ts';
import { sceneSettings } from '../../src/cli/scene-settings.ts';
import { InputError } from '../../src/core/errors.ts';
import { packageRoot } from '../../src/machine/package-root.ts';
import { coerce } from '../../src/scene/read/coerce.ts';
import { readSource, sourceFromData } from '../../src/scene/read/source.ts';
import { validate } from '../../src/scene/read/validate.ts';
import { folderWith } from '../support/scratch.ts';

const CLEAN = `roll = "1d20+5"
[film]
size = "540x960"
duration = 4
[dice]
material = "marble"
color = "#ff0000"
ink = "#ffffff"
[caption]
text = "Café: {total} €"
`;

async function open(content, flags = {}, name = 'crit.toml', others = {}) {
  const folder = folderWith({ [name]: content, ...others });
  return { folder, ...validate({ ...(await readSource(join(folder, name))), file: name }, sceneSettings(flags)) };
}
const read = async (...args) => (await open(...args)).scene;

async function refusal(...args) {
  try {
    await read(...args);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message.replace(/^\S*case-\w+[/\\]/gm, '');
  }
  throw new Error('It was accepted.');
}

describe('a scene', () => {
  test('needs only a roll, and takes its seed from its name', async () => {
    expect(await read('roll = "2d6"')).toMatchObject({
      seed: 'crit',
      film: { size: { width: 1080, height: 1920 }, fps: 24 },
    });
  });

  test('is the same in JSON', async () => {
    const dice = { material: 'marble', color: '#ff0000', ink: '#ffffff' };
    const data = { roll: '1d20+5', film: { size: '540x960', duration: 4 }, dice, caption: { text: 'Café: {total} €' } };
    expect(await read(JSON.stringify(data), {}, 'crit.json')).toEqual(await read(CLEAN));
  });

  test('may be TOML 1.1', async () => {
    const text = 'roll = "\\x64\\u0036"\nfilm = {\n  fps = 30, # Smoother\n}';
    expect(await read(text)).toMatchObject({ roll: 'd6', film: { fps: 30 } });
  });

  test.each([
    ['12345678901234567890123', '12345678901234567890123'],
    ['0xff', '255'],
    ['2024-05-01', '2024-05-01'],
    ['2024-05-01 10:00', '2024-05-01T10:00:00.000'],
    ['2024-05-01t10:00:03.123987z', '2024-05-01T10:00:03.123Z'],
    ['2024-05-01T10:00:03.5+02:00', '2024-05-01T10:00:03.500+02:00'],
    ['10:20:30', '10:20:30.000'],
  ])('with seed = %s has the seed %j', async (written, seed) => {
    expect((await read(`roll = "d6"\nseed = ${written}`)).seed).toBe(seed);
  });

  test('once read, reads again as itself', async () => {
    const scene = await read(`${CLEAN}[[stage.props]]\ntype = "mug"\nat = [7, 0, -19]`);
    expect(validate(sourceFromData(JSON.parse(JSON.stringify(scene)), 'again')).scene).toEqual(scene);
  });

  test('from a bare roll has a new seed each time, and a name that is safe for a file', async () => {
    expect((await readSource('2d6')).seed).not.toBe((await readSource('2d6')).seed);
    expect((await readSource('1d20 + 5')).name).toBe('1d20+5');
    expect((await readSource('/r 4d6/2>3')).name).toBe('r4d6-2-3');
  });

  test("finds files from its own folder, and leaves a font's name alone", async () => {
    const files = { 'art/100% é.png': '', 'My Font.otf': '' };
    const text = `roll = "d6"\n[dice]\nimage = 'art\\100% é.png'\nfont = "My Font.otf"\n[dice.d6]\nfont = "inter"`;
    const { scene, folder } = await open(text, {}, 'crit.toml', files);
    const expected = {
      image: join(folder, 'art/100% é.png'),
      font: join(folder, 'My Font.otf'),
      d6: { font: 'inter' },
    };
    expect(scene.dice).toMatchObject(expected);
  });
});

describe('as people save and type it', () => {
  const utf16 = Buffer.from(`\ufeff${CLEAN}`, 'utf16le');
  test.each([
    ['a BOM', `\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['UTF-16', utf16],
    ['UTF-16, big end first', Buffer.from(utf16).swap16()],
    ['no-break spaces', CLEAN.replaceAll(' = ', '\u00a0=\u00a0').replace('marble', 'marble\u00a0')],
    ['Marble', CLEAN.replace('marble', 'Marble')],
    ['4s', CLEAN.replace('= 4', '= "4s"')],
    ['4000 ms', CLEAN.replace('= 4', '= "4000 ms"')],
    ['a multiplication sign', CLEAN.replace('540x960', '540 × 960')],
    ['#FFF and red', CLEAN.replace('#ffffff', '#FFF').replace('#ff0000', 'Red')],
  ])('with %s gives the clean result', async (_, content) => {
    expect(await read(content)).toEqual(await read(CLEAN));
  });

  test.each([
    ['material = “marble”', /crit.toml:6: .*curly quotes/],
    ['second_color = #7a1020', /crit.toml:6: .*colour without quotes.*"#7a1020"/],
    ['image = "C:\\Users\\me\\a.png"', /crit.toml:6: .*backslash/],
    ['image = "art\\new.png"', /crit.toml:6: dice.image has a backslash/],
    ['second_colour = "red"', /crit.toml:6: .*Did you mean "second_color"\? Keys use the spelling "color"/],
    ['material = marble', /crit.toml:6: .*without quotes. Write "marble"/],
    ['gloss = 0,5', /decimal comma. Write 0.5/],
    ['ink = "red"', /crit.toml:8: .*second time/],
    ['seed = "x"', /seed belongs at the top/],
    ['roll_time = 2', /Did you mean throw.roll_time\?/],
    ['line_width = "1s"', /"1s" is not allowed. It takes a number from 0.1 to 3/],
    ['scale = "1,000"', /"1,000" could be thousands or a fraction/],
    ['image = "none.png"', /crit.toml:6: dice.image names a file that does not exist/],
  ])('`%s` is refused by its cause', async (line, message) => {
    expect(await refusal(CLEAN.replace('material = "marble"', line))).toMatch(message);
  });
});

describe('errors', () => {
  test('come all at once, in order, each with its line and remedy', async () => {
    const props = '[[stage.props]]\ntype = "mug"\nat = [0, 0, 0]\n[[stage.props]]\ntype = "mug"\nat = [\n1,\n2]';
    const text = `${CLEAN.replace('marble', 'marbel').replace('= 4', '= 601').replace('text', 'txt')}${props}`;
    expect((await refusal(text)).split('\n')).toEqual([
      'crit.toml:4: film.duration 601 is out of range. It takes a number from 0.1 to 600.',
      'crit.toml:6: dice.material "marbel" is unknown. Did you mean "marble"? (dicereel list materials)',
      'crit.toml:10: caption.txt is an unknown key. Did you mean "text"?',
      expect.stringMatching(/^crit.toml:16: stage.props\[1\].at/),
    ]);
  });

  const coin = '[[stage.props]]\ntype = "coin"\n';
  test.each([
    ['in a list of inline tables', 'stage.props = [\n{ type = "coin" },\n{ type = "con" },\n]', 4],
    ['in a list within a list', `${coin}${coin}[[stage.props.keys]]\ntime = 1\nease = "fast"`, 8],
    ['at a quoted key', '[film]\n"frame rate" = 24', 3],
    ['at a date that does not exist', 'seed = 2023-02-30', 2],
    ['at a key with no value', 'seed =\n\ntotal = 3', 2],
    ['at a list that is not closed', 'result = [1\n# More\ntotal = 3', 2],
    ['at a text that is not closed', 'title = """Hit\ntotal = 3\n', 2],
    ['at a key that would be a prototype', 'seed = 1\n__proto__.total = 3', 3],
    ['at a very long text', `[caption]\ntext = "${'a'.repeat(900_000)}"`, 3],
  ])('%s have their own line', async (_, text, line) => {
    expect(await refusal(`roll = "d6"\n${text}`)).toMatch(new RegExp(`^crit.toml:${line}: `));
  });

  test('of syntax come all at once too', async () => {
    expect((await refusal('roll = 2d6\n[dice]\ncolor = #fff\n')).split('\n')).toHaveLength(2);
  });

  test('in JSON have lines', async () => {
    const json = (text) => refusal(text, {}, 'crit.json');
    expect(await json('{\n"roll": "d6",\n"dice": {\n"material": "gme"}}')).toMatch(/^crit.json:4: .*"gem"/);
    expect(await json('{\n"roll": “d6”}')).toMatch(/^crit.json:2: .*curly/);
    expect(await json('{"roll": "d6",\n"roll": "d8"}')).toMatch(/^crit.json:2: .*second time/);
    expect(await json('['.repeat(100_000))).toMatch(/nested too deeply/);
  });

  test('found later gain the line of their key, or its flag', async () => {
    const later = new InputError('It is too pale.', 'dice.ink');
    expect((await open(CLEAN)).locate(later).message).toBe('crit.toml:8: It is too pale.');
    expect((await open(CLEAN, { set: ['dice.ink=red'] })).locate(later).message).toBe('--set: It is too pale.');
  });

  test('are all that a damaged file can cause', async () => {
    const json = JSON.stringify(await read(CLEAN), null, 1);
    const junk = fc.constantFrom(
      '"',
      "'",
      '[',
      ']',
      '{',
      '}',
      '=',
      '.',
      '\n',
      '\\',
      '#',
      ',',
      '0',
      'nan',
      '__proto__',
      '',
    );
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(12), junk), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(fc.boolean(), damage, async (isJson, cuts) => {
      const cut = (text, [at, length, put]) =>
        text.slice(0, at % text.length) + put + text.slice((at % text.length) + length);
      try {
        await read(cuts.reduce(cut, isJson ? json : CLEAN), {}, isJson ? 'a.json' : 'a.toml');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('flags', () => {
  test('beat the file, and are read by the kind of their key', async () => {
    const set = [
      'dice.d6.size_mm=2cm',
      'camera.position=0,20,-5.5',
      'caption.text=20',
      'sound=false',
      'dice.ink="#123"',
    ];
    expect(
      await read(`total = 9\n${CLEAN}`, { seed: '007', result: '3,5', aspect: '4:5', rollTime: '2', set }),
    ).toMatchObject({
      seed: '007',
      result: [3, 5],
      film: { size: { width: 1080, height: 1350 }, duration: 4 },
      throw: { roll_time: 2 },
      dice: { material: 'marble', ink: '#112233', d6: { size_mm: 20 } },
      camera: { position: [0, 20, -5.5] },
      caption: { text: '20' },
      sound: false,
    });
    expect((await read(`total = 9\n${CLEAN}`, { result: '4' })).total).toBeUndefined();
  });

  test.each(['dice.matrial=gem', '__proto__.polluted=1', 'roll.x=1', 'stage.props.900000000.type=mug', 'nonsense'])(
    '--set %s is refused',
    async (pair) => {
      expect(await refusal(CLEAN, { set: [pair] })).toMatch(/^--set/);
    },
  );
});

test.each([
  ['roll', (over) => `roll = "${'1'.repeat(1000 + over)}"`],
  ['file', (over) => 'roll = "d6" #'.padEnd(1024 * 1024 + over, '.')],
  ['props', (over) => `roll = "d6"\n${'[[stage.props]]\ntype = "mug"\nat = [0, 0, 0]\n'.repeat(500 + over)}`],
  ['smallest frame', (over) => `roll = "d6"\nfilm.size = "${16 - over}x16"`],
  ['largest frame', (over) => `roll = "d6"\nfilm.size = "16x${4096 + over}"`],
  ['length', (over) => `roll = "d6"\nfilm.duration = ${600 + over}`],
])('the limit on the %s holds from both sides', async (_, content) => {
  expect((await read(content(0))).roll).toBeDefined();
  expect(await refusal(content(1))).toMatch(/^crit.toml/);
});

test.each(Object.entries(generatedPages()).map(([name, text]) => ({ name, text })))(
  'docs/$name is current; `npm run docs` rewrites it',
  ({ name, text }) => {
    expect(readFileSync(join(packageRoot, 'docs', name), 'utf8')).toBe(text);
  },
);

test.each([
  ['-Z', '-z'],
  ['z', 'z'],
])('the name %s is read with its sign', (up, read) => {
  expect(coerce(up, { enum: ['z', '-z'] }, ['up'])).toBe(read);
});
