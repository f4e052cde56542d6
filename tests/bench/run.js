// npm run bench -- [CASE...] [--yardstick CMD] [--release DIR] [--rounds N] [--scenes N] [--flags="--size 540x960"]
// The yardstick prints {"secondsPerDrawing": N, "renderer": NAME} for one 1080x1920 drawing.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { batchCases } from './batches.js';
import { clipCases, masterCases } from './clips.js';
import { measure } from './measure.js';
import { modelCases } from './models.js';

const usual = { ...clipCases, ...modelCases, ...batchCases };
const cases = { ...usual, ...masterCases };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    yardstick: { type: 'string' },
    release: { type: 'string' },
    rounds: { type: 'string', default: '3' },
    scenes: { type: 'string' },
    flags: { type: 'string', default: '' },
  },
});

const unknown = positionals.filter((name) => !Object.hasOwn(cases, name));
if (unknown.length > 0) {
  console.error(`There is no case "${unknown[0]}". The cases are ${Object.keys(cases).join(', ')}.`);
  process.exit(2);
}

const { report: machine } = await measure(tmpdir(), ['doctor']);
console.log(`${availableParallelism()} x ${cpus()[0]?.model}; Chrome ${machine.chrome.version}; ${machine.renderer}`);

for (const name of positionals.length > 0 ? positionals : Object.keys(usual)) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-dicereel-'));
  try {
    console.log(
      await cases[name]({
        folder,
        flags: values.flags.split(' ').filter(Boolean),
        yardstick: values.yardstick,
        release: values.release && resolve(values.release, 'bin/dicereel.js'),
        rounds: Number(values.rounds),
        scenes: values.scenes && Number(values.scenes),
      }),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
