import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '../../src/machine/package-root.ts';
import { dicereel } from '../support/cli.ts';
import { folderWith, script } from '../support/scratch.ts';

/** An uncompressed ZIP of one executable file. Its checksum is left at zero. */
function zipOf(name, text) {
  const [local, central, end] = [30, 46, 22].map((size) => Buffer.alloc(size));
  local.write('PK\x03\x04');
  local.writeUInt16LE(name.length, 26);
  central.write('PK\x01\x02');
  for (const at of [20, 24]) central.writeUInt32LE(text.length, at);
  central.writeUInt16LE(name.length, 28);
  central.writeUInt16LE(0o100755, 40);
  end.write('PK\x05\x06');
  for (const at of [8, 10]) end.writeUInt16LE(1, at);
  end.writeUInt32LE(central.length + name.length, 12);
  end.writeUInt32LE(local.length + name.length + text.length, 16);
  return Buffer.concat([local, Buffer.from(name + text), central, Buffer.from(name), end]);
}

test.runIf(process.platform === 'linux')('doctor --fix downloads and unpacks Chrome, through a proxy', async () => {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.end(zipOf('chrome-headless-shell-linux64/chrome-headless-shell', '#!/bin/sh\necho Chrome 1.2.3\n'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const address = `http://127.0.0.1:${server.address().port}`;
  const folder = folderWith();
  // With an empty PATH there is neither a Chrome nor apt.
  const machine = { PATH: folder, XDG_CACHE_HOME: folder, CHROME_PATH: '', FFMPEG_PATH: script('') };
  const noExceptions = { no_proxy: '', NO_PROXY: '', npm_config_no_proxy: '' };
  const mirror = { CHROME_DOWNLOAD_URL: address, npm_config_http_proxy: address, http_proxy: address };
  const run = await dicereel(folder, ['doctor', '--fix', '--json'], { ...machine, ...noExceptions, ...mirror });
  // Only a proxy is sent the whole address.
  expect(asked, run.stderr).toEqual([expect.stringMatching(/^http:.*chrome-headless-shell-linux64\.zip$/)]);
  expect(run.json().chrome).toMatchObject({ path: expect.stringContaining(folder), version: '1.2.3' });
});

test('the licences of what is bundled are shipped', () => {
  const notices = readFileSync(join(packageRoot, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8').split(/^={80}\n/m);
  const noticeOf = (name) => notices.find((notice) => notice.startsWith(`${name} `));
  for (const name of ['zod', 'twgl.js', 'seedrandom', 'ws']) expect(noticeOf(name)).toMatch(/Copyright.*Permission/s);
  expect(noticeOf('@dimforge/rapier3d-deterministic-compat')).toContain('TERMS AND CONDITIONS');
  expect(noticeOf('puppeteer-core')).toContain('Apache');
  expect(noticeOf('bullmq')).toBeUndefined();
});
