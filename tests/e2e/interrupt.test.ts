import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { render, roll } from '../../src/index.ts';
import { requireFfmpeg } from '../../src/media/find.ts';
import { synthesizeSound } from '../../src/sound/synthesize.ts';
import { dicereel, processes, start, until } from '../support/cli.ts';
import { folderWith, script } from '../support/scratch.ts';

afterEach(() => void vi.unstubAllEnvs());

const TINY = { stage: { preset: 'studio' }, film: { size: '32x32', quality: 'draft', duration: 1 } };
const ONE_DIE = { ...TINY, roll: '1d6', throw: { roll_time: 0.7 } };
const BUSY = 'for (const end = Date.now() + 20; Date.now() < end; );';

/** Has the command send itself a signal at the first call of a function, or its first under `caller`. */
function signalAt(call, signal = 'SIGTERM', caller = '') {
  const source = `const real = ${call}; let calls = 0;
    ${call} = function (...args) {
      if (new Error().stack.includes('${caller}') && calls++ === 0) process.kill(process.pid, '${signal}');
      return real.apply(this, args);
    };`;
  return { NODE_OPTIONS: `--require ${join(folderWith({ 'hook.cjs': source }), 'hook.cjs')}` };
}

test('a signal during the last stretch of work is not lost', async () => {
  expect((await dicereel(folderWith(), ['roll', '1d6'], signalAt('console.log', 'SIGINT'))).code).toBe(130);
});

test('a signal ends odds before it has an answer', async () => {
  const run = start(folderWith(), ['odds', '4d6dl1'], signalAt('Math.sqrt', 'SIGTERM', 'oddsOf'));
  expect([(await run.done).stdout, run.child.signalCode]).toEqual(['', 'SIGTERM']);
});

/** Calls `interrupt` once the physics is under way. Gives the number of steps that the run simulates. */
async function countSteps(interrupt, run) {
  const { PhysicsPipeline } = (await import('@dimforge/rapier3d-deterministic-compat')).default;
  const { step } = PhysicsPipeline.prototype;
  let steps = 0;
  PhysicsPipeline.prototype.step = function (...args) {
    if (++steps === 10) interrupt();
    return step.apply(this, args);
  };
  await run().finally(() => Object.assign(PhysicsPipeline.prototype, { step }));
  return steps;
}

test('an abort ends a long throw within its first few repeats', async () => {
  const throwing = (repeat, signal) => roll('1d20', { set: { seed: 'a', 'throw.repeat': repeat }, signal });
  const inTwo = await countSteps(
    () => {},
    () => throwing(2),
  );
  const abort = new AbortController();
  const steps = await countSteps(
    () => setImmediate(() => abort.abort('enough')),
    () => expect(throwing(20, abort.signal)).rejects.toBe('enough'),
  );
  expect(steps).toBeLessThan(2 * inTwo);
});

test('a signal during a long throw exits 143, and prints no result', async () => {
  const run = await dicereel(
    folderWith(),
    ['roll', '1d20', '--set', 'throw.repeat=20'],
    signalAt('WebAssembly.instantiate'),
  );
  expect([run.code, run.stdout]).toEqual([143, '']);
});

test.each([
  ['animate', "stage: { props: [{ type: 'mug' }] }, animate: work"],
  [
    'a painter',
    "stage: { props: [{ glsl: 'p.glsl', bounds: [[0, 0, 0], [1, 1, 1]], textures: [{ paint: work, animated: true, width: 16, height: 16 }] }] }",
  ],
])("a signal is heard between the calls of a module's %s", async (_, keys) => {
  const folder = folderWith({
    'p.glsl': '#include "objects/props/mug.glsl"',
    's.js': `let calls = 0;
      function work() { if (calls++ === 0) process.kill(process.pid, 'SIGINT'); console.log('call'); ${BUSY} }
      export default { film: { duration: 20 }, ${keys} };`,
  });
  const { code, stdout, stderr } = await dicereel(folder, ['s.js', '-o', 's.wav']);
  expect([code, stdout.split('call').length < 20], stderr).toEqual([130, true]);
});

test("an abort does not wait for a module's promise", async () => {
  const abort = new AbortController();
  const animate = () => new Promise(() => abort.abort('enough'));
  const options = { out: join(folderWith(), 'a.wav'), signal: abort.signal };
  await expect(render({ ...ONE_DIE, animate }, options)).rejects.toBe('enough');
});

test('the sound pauses throughout, however long its knocks are apart', async () => {
  const impacts = [0, 59].map((time) => ({ time, die: 0, against: 'wood', speed: 60, position: [0, 0, 0] }));
  const camera = { position: [0, 8, 10], target: [0, 0, 0], fov: 43 };
  const film = { width: 9, height: 9, fps: 1, hold: 60, frames: 60, report: { seed: 'a' }, impacts };
  const shown = { dice: [{ size: 2, material: 'plastic' }], setups: [{ camera }], drawings: [{ setup: 0 }] };
  let pauses = 0;
  await synthesizeSound({ ...film, ...shown }, async () => void pauses++);
  expect(pauses).toBeGreaterThan(30);
});

test.each([
  ['lists its encoders', '-encoders'],
  ['checks the clip', 'flags=area'],
])('an abort ends an ffmpeg that is stuck as it %s, and leaves the earlier clip alone', async (_, argument) => {
  const [folder, notes] = [folderWith({ 'a.mp4': 'earlier' }), folderWith()];
  const stuck = `echo $$ > ${notes}/new; mv ${notes}/new ${notes}/pid; exec sleep 600`;
  vi.stubEnv('FFMPEG_PATH', script(`case "$*" in *${argument}*) ${stuck};; esac; exec "${requireFfmpeg()}" "$@"`));
  const abort = new AbortController();
  const outcome = render(ONE_DIE, { out: join(folder, 'a.mp4'), signal: abort.signal }).catch((reason) => reason);
  await until(() => existsSync(join(notes, 'pid')));
  abort.abort('enough');
  // Sooner than any of its own deadlines would end it.
  const isAlive = () => processes().some(({ pid }) => pid === Number(readFileSync(join(notes, 'pid'), 'utf8')));
  await expect.poll(isAlive, { timeout: 10_000 }).toBe(false);
  expect([await outcome, readdirSync(folder), readFileSync(join(folder, 'a.mp4'), 'utf8')]).toEqual([
    'enough',
    ['a.mp4'],
    'earlier',
  ]);
});
