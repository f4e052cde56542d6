// Remakes the pictures of the README and the manual in renders/showcase/: all of them, or those named, as `posts.jpg`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createCanvas, GlobalFonts, loadImage } from '@napi-rs/canvas';

const MATERIALS = [
  'marble',
  'gem',
  'resin',
  'tinted resin',
  'metal',
  'galaxy',
  'pearl',
  'plastic',
  'stone',
  'wood',
  'image',
  'wireframe',
];
const CELL = 340;
const COLUMNS = 6;

const root = fileURLToPath(new URL('..', import.meta.url));
const out = join(root, 'renders', 'showcase');
const scratch = mkdtempSync(join(tmpdir(), 'dicereel-showcase-'));
const dicereel = (...args) =>
  execFileSync(process.execPath, [join(root, 'bin', 'dicereel.js'), ...args, '--quiet'], {
    cwd: root,
    stdio: 'inherit',
  });

async function still(input, size, time, ...settings) {
  const path = join(scratch, 'still.png');
  dicereel(input, '--size', size, '--at', time, '-o', path, ...settings.flatMap((setting) => ['--set', setting]));
  return loadImage(path);
}

/** A sunburst, for the material `image`. */
function sunburst() {
  const canvas = createCanvas(512, 512);
  const context = canvas.getContext('2d');
  for (let ray = 0; ray < 24; ray++) {
    context.fillStyle = ray % 2 ? '#c2421f' : '#182c58';
    context.beginPath();
    context.moveTo(256, 256);
    context.arc(256, 256, 400, (ray * Math.PI) / 12, ((ray + 1) * Math.PI) / 12);
    context.fill();
  }
  const path = join(scratch, 'sunburst.png');
  writeFileSync(path, canvas.toBuffer('image/png'));
  return path;
}

async function materialSheet() {
  const font = createRequire(import.meta.url).resolve(
    '@fontsource/cormorant-garamond/files/cormorant-garamond-latin-600-normal.woff2',
  );
  GlobalFonts.registerFromPath(font, 'label');
  const sheet = createCanvas(CELL * COLUMNS, CELL * Math.ceil(MATERIALS.length / COLUMNS));
  const context = sheet.getContext('2d');
  Object.assign(context, { font: '32px label', textAlign: 'center', fillStyle: '#f6ecd6' });
  for (const [index, material] of MATERIALS.entries()) {
    const settings = {
      image: ['dice.material=image', `dice.image=${sunburst()}`],
      'tinted resin': ['dice.material=resin', 'dice.color=#b070e0', 'dice.swirl=0'],
    }[material] ?? [`dice.material=${material}`];
    const drawn = await still('scenes/showcase.toml', '720x1280', 'rest', 'caption=false', ...settings);
    const [x, y] = [(index % COLUMNS) * CELL, Math.floor(index / COLUMNS) * CELL];
    context.drawImage(drawn, 20, 480, 680, 680, x, y, CELL, CELL);
    context.fillText(material, x + CELL / 2, y + CELL - 22);
  }
  return sheet;
}

/** Each scene's tumble, above its result. */
async function stageSheet() {
  const scenes = ['showcase', 'tavern-wager', 'saving-throw', 'who-makes-the-coffee', 'healing-potion'];
  const [width, height] = [360, 640];
  const sheet = createCanvas(width * scenes.length, 2 * height);
  for (const [column, scene] of scenes.entries()) {
    for (const [row, time] of ['0.5', 'rest'].entries()) {
      const drawn = await still(`scenes/${scene}.toml`, `${2 * width}x${2 * height}`, time);
      sheet.getContext('2d').drawImage(drawn, column * width, row * height, width, height);
    }
  }
  return sheet;
}

async function masterSheet() {
  const side = 560;
  const looks = [
    ['1d20', 'dice.material=resin', 'stage.preset=studio', 'stage.ground=slate'],
    ['3d6', 'dice.material=gem', 'dice.color=#ffb030', 'stage.bare=true'],
    ['2d6', 'stage.bare=true'],
  ];
  const sheet = createCanvas(side * looks.length, side);
  for (const [column, [roll, ...settings]] of looks.entries()) {
    const shared = ['seed=a', 'display.layout=hero', 'film.quality=master'];
    sheet
      .getContext('2d')
      .drawImage(await still(roll, `${side}x${side}`, 'rest', ...shared, ...settings), column * side, 0);
  }
  return sheet;
}

/** One still of each of these scenes, side by side. */
const rowOf = (times) => async () => {
  const [width, height] = [432, 768];
  const sheet = createCanvas(width * times.length, height);
  for (const [column, [scene, time]] of times.entries()) {
    const drawn = await still(`scenes/${scene}.toml`, '720x1280', time);
    sheet.getContext('2d').drawImage(drawn, column * width, 0, width, height);
  }
  return sheet;
};

const sheet = (draw, quality) => async (path) => writeFileSync(path, (await draw()).toBuffer('image/jpeg', quality));
const atRest = (...scenes) => scenes.map((scene) => [scene, 'rest']);
const STEADY = ['--set', 'film.grain=0', '--set', 'film.flicker=0'];
const PICTURES = {
  'roll.gif': (path) =>
    dicereel('scenes/cup.toml', '--size', '252x448', '--scale', '2', '--max-mb', '1.95', ...STEADY, '-o', path),
  'posts.jpg': sheet(rowOf(atRest('survive-the-fall', 'dinner', 'new-character')), 88),
  'stories.jpg': sheet(rowOf(atRest('build', 'attack', 'duel', 'giveaway')), 88),
  'desk.jpg': sheet(
    rowOf([
      ['tower', '1'],
      ['yahtzee', 'rest'],
      ['office-party', '2.8'],
      ['miniature', 'rest'],
    ]),
    88,
  ),
  'materials.jpg': sheet(materialSheet, 88),
  'master.jpg': sheet(masterSheet, 92),
  'scenes.jpg': sheet(stageSheet, 88),
};

try {
  mkdirSync(out, { recursive: true });
  const named = process.argv.slice(2);
  for (const name of named.length > 0 ? named : Object.keys(PICTURES)) await PICTURES[name](join(out, name));
} finally {
  await rm(scratch, { recursive: true, force: true });
}
