import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sceneSettings } from '../../src/cli/scene-settings.ts';
import { listEntries } from '../../src/jobs/batch/inputs.ts';
import { folderWith } from '../support/scratch.ts';

const TEMPLATE = 'roll = "1d20"\n[dice]\nmaterial = "gem"\n';
const CLEAN = 'name,roll,caption.text,film.duration,dice.color\nZoë,2d6,"Hit, for {total} €",3.5,red\n,,,4,#00f\n';

async function entries(files, paths, { data = undefined, flags = {} } = {}) {
  const folder = folderWith(files);
  const outDir = join(folder, 'out');
  const sources = { paths: paths.map((path) => join(folder, path)), data: data && join(folder, data), outDir };
  return (await listEntries({ ...sources, settings: sceneSettings(flags), view: {} })).map((entry) => ({
    ...entry,
    output: `${relative(outDir, entry.stem)}.mp4`,
  }));
}

const rows = (csv, flags) =>
  entries({ 'card.toml': TEMPLATE, 'rows.csv': csv }, ['card.toml'], { data: 'rows.csv', flags });
const scenes = async (csv, flags) =>
  Promise.all((await rows(csv, flags)).map(async ({ output, read }) => ({ output, ...(await read()).scene })));

describe('rows', () => {
  test('lie over the template, and take their seeds from their names or numbers', async () => {
    expect(await scenes(CLEAN)).toMatchObject([
      { output: 'Zoë.mp4', seed: 'Zoë', roll: '2d6', film: { duration: 3.5 }, caption: { text: 'Hit, for {total} €' } },
      { output: 'card-2.mp4', seed: '2', roll: '1d20', dice: { material: 'gem', color: '#0000ff' } },
    ]);
  });

  test('lie under the flags', async () => {
    expect((await scenes(CLEAN, { duration: '9' })).map(({ film }) => film.duration)).toEqual([9, 9]);
  });

  test('start a new line at \\n in text that is shown, as --set does and a scene file does not', async () => {
    const set = ['stage.props.0={ type = "sticky-note", text = \'a\\nb\' }', 'seed=a\\nb'];
    expect(await scenes('caption.text\nHit\\n{total} C:\\\\new\n', { set })).toMatchObject([
      { caption: { text: 'Hit\n{total} C:\\new' }, stage: { props: [{ text: 'a\nb' }] }, seed: 'a\\nb' },
    ]);
    const [{ read }] = await entries({ 'a.toml': "roll = '1d6'\ncaption.text = 'a\\nb'" }, ['a.toml']);
    expect((await read()).scene.caption.text).toBe('a\\nb');
  });

  const semicolons = CLEAN.replaceAll(',', ';')
    .replace('"Hit; for {total} €"', 'Hit, for {total} €')
    .replace('3.5', '3,5');
  test.each([
    ['a BOM and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['semicolons and decimal commas', semicolons],
    ["Excel's sep line", `sep=;\n${semicolons}`],
    ['tabs in UTF-16', Buffer.from(`\ufeff${semicolons.replaceAll(';', '\t')}`, 'utf16le')],
    ['blank rows', `\n${CLEAN.replaceAll('\n', '\n,,,,\n\n')}`],
    ['a title', `Rolls for Friday, by name\n\n${CLEAN}`],
    ['capitals in the header', CLEAN.replace(/^.*/, 'Name,ROLL,Caption.Text,Film Duration,Dice.Color')],
    ['a column of remarks', CLEAN.replace(/^(.+)$/gm, '$1,# remark')],
    ['spaces after commas, and an empty column', CLEAN.replace(/,(?! )/g, ', ').replaceAll('\n', ',\n')],
  ])('with %s give the clean result', async (_, csv) => {
    expect(await scenes(csv)).toEqual(await scenes(CLEAN));
  });

  test.each(['../up', '/etc/x', '..\\..\\up', 'C:\\x', '..', 'a/../../b', 'con'])(
    'named %s stay in the folder',
    async (name) => {
      expect((await rows(`name,roll\n${name},d6`))[0].output).toMatch(/^(?!con\.)[^./\\:][^/\\:]*\.mp4$/);
    },
  );

  test('may mark the thousands of a whole number, unless that could be a fraction', async () => {
    const totals = await rows("total\n1,200\n1.200\n1\u00a0200\n1'200\n1,000");
    const [decimal] = await rows('total\n7.000');
    expect((await decimal.read()).scene.total).toBe(7);
    await expect(totals.pop().read()).rejects.toThrow(/rows.csv:6: total "1,000" could be thousands or a fraction/);
    for (const { read } of totals) expect((await read()).scene.total).toBe(1200);
  });

  test('that are wrong name their line, and spare the others', async () => {
    const [good, badValue, stray] = await rows('Title\n\nroll,dice.material\nd6,wood\nd6,marbel\nd6,wood,extra');
    expect((await good.read()).scene.dice.material).toBe('wood');
    await expect(badValue.read()).rejects.toThrow(/rows.csv:5: dice.material "marbel" is unknown/);
    await expect(stray.read()).rejects.toThrow(/rows.csv:6: "extra" is under no heading/);
  });

  test.each([
    ['roll,dice.colour\nd6,red', /rows.csv:1: dice.colour is an unknown key/],
    ['roll,Roll\nd6,d8', /twice/],
    ['d6,red\nd8,blue', /no header/],
    ['roll\n', /no rows/],
    ['roll,caption.text\nd6,"open', /not valid CSV/],
    ['name,roll\nAnn,d6\nann,d8', /rows.csv:2 and .*rows.csv:3 would both write/],
  ])('%j is refused whole', async (csv, message) => {
    await expect(rows(csv)).rejects.toThrow(message);
  });
});

describe('paths', () => {
  const files = {
    's/10.toml': '',
    's/2.json': '',
    's/deep/x.TOML': '',
    's/set/diceset.toml': '',
    's/notes.txt': '',
    't/2.toml': '',
  };
  const outputs = async (...paths) => (await entries(files, paths)).map(({ output }) => output);

  test('may be folders, globs or files, each scene counting once', async () => {
    expect(await outputs('s')).toEqual(['2.mp4', '10.mp4', 'x.mp4']);
    expect(await outputs('s/*.toml', 's/10.toml', 't/2.toml')).toEqual(['10.mp4', '2.mp4']);
  });

  test('that find nothing, or would write one file twice, are refused', async () => {
    await expect(outputs('none')).rejects.toThrow(/does not exist/);
    await expect(outputs('s/*.yaml')).rejects.toThrow(/no scenes/);
    await expect(outputs('s', 't')).rejects.toThrow(/2.json and .*2.toml would both write/);
  });
});
