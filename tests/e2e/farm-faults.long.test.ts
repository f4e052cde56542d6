import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { requireFfmpeg } from '../../src/media/find.ts';
import { dicereel, QUICK, start, until } from '../support/cli.ts';
import { hasRedis, local, newFarm, prepareFarm } from '../support/farm.ts';
import { startRedis } from '../support/redis.js';
import { failingCheck, folderWith, script } from '../support/scratch.ts';
import { picturesHash } from '../support/video.ts';

describe.runIf(hasRedis)('a farm', () => {
  beforeAll(prepareFarm);

  test('of two workers shares out one clip, and gives the pictures of a local run', async () => {
    const farm = await newFarm();
    const workers = await Promise.all([farm.worker(), farm.worker()]);
    const batch = farm.batch();
    await farm.expectRightClip(batch);
    for (const { printed } of workers) expect(printed.stderr).toMatch(/Finished drawings \d+-\d+ of crit.mp4/);
    const status = await farm.status();
    expect(status.jobs).toEqual({ waiting: 0, active: 0, completed: 5, failed: 0 });
    const busy = {
      renderer: expect.stringContaining('ANGLE'),
      drawingsPerSecond: expect.toSatisfy((rate) => rate > 0),
    };
    expect(status.workers).toMatchObject([busy, busy]);
    expect(readdirSync(join(farm.folder, 'store/clips'))).toEqual([]);
    expect((await farm.batch().done).json().scenes).toMatchObject([{ status: 'skipped' }]);
    expect(JSON.stringify([batch, ...workers].map(({ printed }) => printed))).not.toContain('hunter2');
  });

  test("judges a film by a worker's memory, not by the batch's", async () => {
    const { folder, redis, worker } = await newFarm();
    await worker({ DBC_MEMORY_GB: '0.2' });
    const args = ['batch', 'crit.toml', ...QUICK, '--queue', redis.url, '--store', 'store', '--json'];
    const { scenes } = (await dicereel(folder, args, { DBC_MEMORY_GB: '0.1' })).json();
    expect(scenes).toMatchObject([{ status: 'failed', error: expect.stringContaining('allows 0.2 GB') }]);
  });

  test('survives a worker killed mid-range, and a drawing cut short', async () => {
    const farm = await newFarm();
    const [doomed] = await Promise.all([farm.worker(), farm.worker()]);
    const batch = farm.batch();
    await until(() => doomed.printed.stderr.includes('Making drawings') && farm.drawings().length >= 1);
    doomed.child.kill('SIGKILL');
    truncateSync(farm.drawings()[0], 100);
    await farm.expectRightClip(batch);
  });

  test("lists a scene whose ranges fail, with a worker's own reason", async () => {
    const farm = await newFarm();
    start(farm.folder, ['worker', '--queue', farm.redis.url, '--store', 'another'], { TMPDIR: folderWith() });
    const run = await farm.batch('--duration', '21').done;
    expect([run.code, run.json().scenes]).toMatchObject([
      1,
      [{ status: 'failed', error: expect.stringContaining('The store another lacks the film') }],
    ]);
  });

  test("hands over a clip that fails a worker's check, to a user who is denied INFO", async () => {
    const farm = await newFarm();
    await farm.client.call('ACL', 'SETUSER', 'default', '-info');
    mkdirSync(join(farm.folder, 'renders'));
    writeFileSync(join(farm.folder, 'renders/crit.mp4'), 'earlier');
    const worker = await farm.worker(failingCheck());
    const run = await farm.batch().done;
    expect([run.code, run.json().scenes[0].error]).toEqual([
      1,
      expect.stringMatching(/kept as renders.crit.failed.mp4.*a bad frame/s),
    ]);
    expect(picturesHash(join(farm.folder, 'renders/crit.failed.mp4'))).toBe(local.pictures);
    expect(readFileSync(join(farm.folder, 'renders/crit.mp4'), 'utf8')).toBe('earlier');
    await farm.expectRightClip(farm.batch('--no-check'));
    expect(run.stderr + worker.printed.stderr).not.toContain('NOPERM');
  });

  test('tries a job again whose check is killed, and hands over a forced clip with its recipe', async () => {
    const farm = await newFarm();
    const twice = '{ mkdir once || mkdir twice; } 2>/dev/null && kill -9 $$';
    await farm.worker({
      FFMPEG_PATH: script(`case "$*" in *flags=area*) ${twice};; esac; exec "${requireFfmpeg()}" "$@"`),
    });
    const run = await farm.batch('--duration', '1', '--result', '6,5').done;
    expect([run.code, run.json().scenes[0].outputs]).toEqual([0, ['renders/crit.mp4', 'renders/crit.recipe.json']]);
    expect(readdirSync(farm.folder)).toContain('twice');
    expect(readFileSync(join(farm.folder, 'renders/crit.mp4'), 'latin1')).not.toContain('forced');
    expect((await dicereel(farm.folder, ['roll', 'renders/crit.mp4', '--quiet'])).stdout).toBe('11\n');
  });

  test('that is reached through TLS is asked for by its name', async () => {
    const names = [];
    const SNICallback = (name, answer) => {
      names.push(name);
      answer(new Error('no certificate'));
    };
    const server = createTlsServer({ SNICallback }).listen(0, 'localhost');
    await once(server, 'listening');
    onTestFinished(() => void server.close());
    const { code } = await dicereel(folderWith(), ['status', '--queue', `rediss://localhost:${server.address().port}`]);
    expect([code, names[0]]).toEqual([3, 'localhost']);
  });

  test('that is closed, mute or locked is an error that keeps the password to itself', async () => {
    const farm = await newFarm();
    const closed = await startRedis(folderWith());
    await closed.stop();
    const mute = createServer((socket) => socket.on('error', () => {})).listen(0, '127.0.0.1');
    await once(mute, 'listening');
    onTestFinished(() => void mute.close());
    const runs = await Promise.all([
      dicereel(farm.folder, ['batch', 'crit.toml', '--store', 'store', '--queue', closed.url, '--verbose']),
      dicereel(farm.folder, ['status', '--queue', `redis://:hunter2@127.0.0.1:${mute.address().port}`]),
      dicereel(farm.folder, ['worker', '--store', 'store', '--queue', farm.redis.url.replace('hunter2', 'hunter22')]),
      dicereel(farm.folder, ['status', `--queu=${farm.redis.url}`, '--queue', farm.redis.url]),
    ]);
    expect(runs.map(({ code }) => code)).toEqual([3, 3, 3, 2]);
    expect(JSON.stringify(runs)).not.toContain('hunter2');
  });
});
