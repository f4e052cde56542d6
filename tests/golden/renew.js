// `npm run golden`. Look at the new pictures before you commit them.
import { createJiti } from 'jiti';
import { drawStill, goldenPath, SIZES } from './goldens.js';

for (const name of Object.keys(SIZES)) {
  const { renderer } = await drawStill(name, goldenPath(name));
  console.log(`${name}.png, drawn by ${renderer}`);
}
await createJiti(import.meta.url, { fsCache: false }).import('./renew-self-test.ts');
