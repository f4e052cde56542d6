// Writes docs/scene-reference.md and docs/scene.schema.json from the scene schema.
import { writeFileSync } from 'node:fs';
import { createJiti } from 'jiti';

const { generatedPages } = await createJiti(import.meta.url, { fsCache: false }).import('./scene-reference.ts');
for (const [name, text] of Object.entries(generatedPages()))
  writeFileSync(new URL(`../docs/${name}`, import.meta.url), text);
