#!/usr/bin/env node
import { existsSync } from 'node:fs';

const cli = new URL('../dist/cli.js', import.meta.url);
if (existsSync(cli)) {
  await import(cli.href);
} else {
  console.error('dicereel is not built yet. Run `npm run setup` in its folder.');
  process.exitCode = 3;
}
