// Writes docs/scene-reference.md from the scene schema.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const outfile = path('../dist/scene-reference.js');
await build({
  entryPoints: [path('scene-reference.ts')],
  outfile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
const { sceneReference } = await import('../dist/scene-reference.js');
writeFileSync(path('../docs/scene-reference.md'), sceneReference());
