import { execSync } from 'node:child_process';
import { copyFileSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRenderer } from '../../dist/index.js';
import { measure, median, ratio } from './measure.js';

const renders = new Map();
const warmed = new Set();

/** A small version comes first, so that the shaders are in their caches. */
async function renderAnew({ folder, flags }, words, { seed = 'bench', ...options } = {}) {
  const [roll, ...rest] = words.split(' ');
  const args = [roll, '--seed', seed, ...flags, ...rest];
  const small = rest.includes('--aspect') ? ['--scale', '0.25'] : ['--size', '108x192'];
  const key = `${words} ${seed} ${options.bin}`;
  if (!warmed.has(key)) await measure(folder, [...args, ...small], { bin: options.bin });
  warmed.add(key);
  return measure(folder, args, options);
}

/** A seed dresses the set, and some sets cost half as much again as others, so each round has its own. */
const seedOf = (round) => (round === 0 ? 'bench' : `bench ${round + 1}`);

/** Several cases share a render, such as the plain clip; each is made once in a run. */
export function render(bench, words, options) {
  if (!renders.has(words)) renders.set(words, renderAnew(bench, words, options));
  return renders.get(words);
}

function yardstickSeconds({ yardstick }, report) {
  const { secondsPerDrawing, renderer } = JSON.parse(execSync(yardstick, { encoding: 'utf8' }));
  if (renderer !== report.renderer) throw new Error(`The yardstick ran on ${renderer}, not on ${report.renderer}.`);
  return secondsPerDrawing;
}

/** The round whose ratio is the median, and every round's ratio. `round` gives two times, taken one after the other. */
async function overRounds(bench, label, goal, round) {
  const pairs = [];
  for (let i = 0; i < bench.rounds; i++) pairs.push(await round(seedOf(i)));
  const ratios = pairs.map(([first, second]) => first / second);
  const middle = pairs[ratios.indexOf(median(ratios))];
  return `${ratio(label, ...middle, 's', goal)}; by round: ${ratios.map((one) => one.toFixed(2)).join(', ')}`;
}

/** The yardstick's time for that many drawings over a render's time; or for none, the render's time in its drawings. */
const againstYardstick = (words, drawings, goal) => async (bench) => {
  if (!bench.yardstick)
    return `${words}: ${(await render(bench, words)).seconds.toFixed(1)} s (--yardstick gives a ratio)`;
  const label = drawings ? `${drawings} drawings of the yardstick over ${words}` : `${words} over one of the yardstick`;
  return overRounds(bench, label, goal, async (seed) => {
    const { seconds, report } = await renderAnew(bench, words, { seed });
    const one = yardstickSeconds(bench, report);
    return drawings ? [drawings * one, seconds] : [seconds, one];
  });
};

/** What `seconds` gives for this build, over what it gives for the build that --release names. */
const againstRelease = (label, goal, seconds) => (bench) =>
  bench.release
    ? overRounds(bench, `${label}, over the release`, goal, async (seed) => [
        await seconds(bench, { seed }),
        await seconds(bench, { seed, bin: bench.release }),
      ])
    : `${label}: needs --release`;

export const compare = (first, second, goal) => async (bench) =>
  ratio(
    `${first} over ${second}`,
    (await render(bench, first)).seconds,
    (await render(bench, second)).seconds,
    's',
    goal,
  );

/** The time that the page spent in its passes, which leaves out the start, transport and encoding. */
async function passSeconds(bench, words) {
  const { stderr } = await render(bench, `${words} --verbose`);
  return [...stderr.matchAll(/^pass .* (\d+) ms/gm)].reduce((sum, [, ms]) => sum + ms / 1000, 0);
}

const secondsOf = (words) => async (bench, options) => (await renderAnew(bench, words, options)).seconds;

/** As `compare`, with a seed for each round. */
const between = (first, second, goal) => (bench) =>
  overRounds(bench, `${first} over ${second}`, goal, async (seed) => [
    await secondsOf(first)(bench, { seed }),
    await secondsOf(second)(bench, { seed }),
  ]);

const overToss = (by) => (bench) =>
  overRounds(bench, `a second of 5d6 from a ${by}, over a toss's`, 'at most 1.5', async (seed) => {
    const perSecond = ({ seconds, report }) => (24 * seconds) / report.frames;
    const own = await renderAnew(bench, `5d6 --set throw.by=${by}`, { seed });
    return [perSecond(own), perSecond(await renderAnew(bench, '5d6', { seed }))];
  });

const PLAIN = '2d6';
const PUSH = '2d6 --set camera.move=push';
const STILL = '2d6 --at rest';
const LOCKED = '2d6 --set camera.move=locked';

/** These take many minutes in software, and run only when they are named. */
export const masterCases = {
  'master-still': againstYardstick('2d6 --at rest --quality master', 0, 'at most 100'),
  'master-gem': againstYardstick('1d20 --at rest --quality master --set dice.material=gem', 0, 'at most 100'),
  'master-clip': compare('2d6 --quality master', '2d6 --quality master --at rest', 'at most 10'),
};

/** Each case takes a scratch folder, flags for every render and the yardstick command, and gives one line. */
export const clipCases = {
  speed: againstYardstick(PLAIN, 48, 'at least 8.5'),
  locked: againstYardstick(LOCKED, 48, 'at least 10'),
  push: againstYardstick(PUSH, 48, 'at least 5'),
  still: againstYardstick(STILL, 0, 'at most 1.5'),
  release: againstRelease(PLAIN, 'at most 0.85', secondsOf(PLAIN)),
  'release-push': againstRelease(PUSH, 'at most 0.55', secondsOf(PUSH)),
  'release-still': againstRelease(STILL, 'at most 0.75', secondsOf(STILL)),
  draft: between('2d6 --quality draft', PLAIN, 'at most 0.45'),
  sound: between(PLAIN, '2d6 --set sound=false', 'at most 0.4 s more'),
  aspects: (bench) =>
    overRounds(bench, 'three aspects over three runs', 'under 1', async (seed) => {
      const timeOf = (aspects) => secondsOf(`2d6 --aspect ${aspects}`)(bench, { seed });
      return [await timeOf('9:16,1:1,16:9'), (await timeOf('9:16')) + (await timeOf('1:1')) + (await timeOf('16:9'))];
    }),
  cup: overToss('cup'),
  tower: overToss('tower'),
  async warm(bench) {
    const renderer = await createRenderer();
    return overRounds(
      bench,
      'a still of 360x640 from a warm renderer, over the command',
      'at most 0.3',
      async (seed) => {
        const cold = await secondsOf(`${STILL} --size 360x640`)(bench, { seed });
        const options = { at: ['rest'], out: join(bench.folder, 'warm.png'), set: { seed, 'film.size': '360x640' } };
        const started = performance.now();
        await renderer.render('2d6', options);
        return [(performance.now() - started) / 1000, cold];
      },
    ).finally(() => renderer.close());
  },
  /** Each round starts from a copy of the caches as `doctor --fix` left them. */
  async 'first-run'(bench) {
    const { folder, flags } = bench;
    const cachesIn = (name) => ({ XDG_CACHE_HOME: join(folder, name), MESA_SHADER_CACHE_DIR: join(folder, name) });
    const { chrome } = (await measure(folder, ['doctor'])).report;
    const run = async (args, name) =>
      (await measure(folder, args, { env: { ...cachesIn(name), CHROME_PATH: chrome.path } })).seconds;
    const [fix, again] = [await run(['doctor', '--fix'], 'fixed'), await run(['doctor', '--fix'], 'fixed')];
    const line = await overRounds(
      bench,
      'the first clip after doctor --fix, over a later one',
      'at most 1.3',
      async (seed) => {
        cpSync(join(folder, 'fixed'), join(folder, seed), { recursive: true });
        const clip = () => run([PLAIN, '--seed', seed, ...flags], seed);
        return [await clip(), await clip()];
      },
    );
    return `${line}; doctor --fix took ${fix.toFixed(1)} s, and then ${again.toFixed(1)} s`;
  },
  cut: compare('1d20', '1d20 --set camera.move=locked', 'at most 1.2'),
  post: compare(
    '1d20+5 --set target=15 --title Survive? --result 12',
    '1d20+5 --result 12 --duration 5',
    'at most 1.1',
  ),
  async rounds(bench) {
    const six = (roll) => {
      writeFileSync(join(bench.folder, `six-${roll}.toml`), `roll = "${roll}"\nround = [{}, {}, {}, {}, {}, {}]\n`);
      return `six-${roll}.toml`;
    };
    copyFileSync(new URL('../../scenes/new-character.toml', import.meta.url), join(bench.folder, 'character.toml'));
    const lines = [];
    for (const [scene, single] of [
      [six('1d20'), '1d20'],
      [six(PLAIN), PLAIN],
      ['character.toml', PLAIN],
    ]) {
      const [many, one] = [await render(bench, scene), await render(bench, single)];
      lines.push(ratio(`processor time of ${scene} over ${single}`, many.busy, one.busy, 's', 'at most 4'));
    }
    return lines.join('; ');
  },
  crowd: compare('80d6', PLAIN, 'at most 2'),
  pixels: compare('2d6 --size 1528x2716', PLAIN, 'at most 2.2'),
  gem: compare('10d20 --set dice.material=gem', '10d20 --set dice.material=plastic', 'at most 3'),
  resin: compare('1d20 --set dice.material=resin', '1d20 --set dice.material=marble', 'at most 2'),

  async throws({ folder }) {
    const secondsFor = async (...flags) =>
      (await measure(folder, ['roll', '80d6', '--seed', 'bench', ...flags])).seconds;
    const [desk, tray] = [await secondsFor(), await secondsFor('--set', 'table.look=felt-green')];
    const odds = (await measure(folder, ['odds', '500d6'])).seconds;
    const throws = `throwing 80d6: ${desk.toFixed(1)} s on the desk and ${tray.toFixed(1)} s in the tray (goal: 3 s)`;
    return `${throws}; odds of 500d6: ${odds.toFixed(2)} s (goal: 1 s)`;
  },

  async transparent(bench) {
    const [alone, desk] = [await passSeconds(bench, '2d6 --set table.look=none'), await passSeconds(bench, '2d6')];
    return ratio('passes of a transparent clip over a desk clip', alone, desk, 's', 'at most 0.5');
  },

  async memory(bench) {
    const peak = async (seconds) => (await render(bench, `2d6 --duration ${seconds}`, { memory: true })).peak;
    return ratio('peak memory, 40 s clip over 4 s', await peak(40), await peak(4), 'MB', 'at most 1.2');
  },
};
