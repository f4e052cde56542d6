import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { BrowserRenderer } from '../../src/browser/browser-renderer.ts';
import { CASES, drawCase, picturePathOf, SIDE } from '../../src/jobs/self-test/cases.ts';

const browser = new BrowserRenderer();
for (const one of CASES) {
  const data = Buffer.from(await drawCase(browser, one));
  writeFileSync(picturePathOf(one), PNG.sync.write({ width: SIDE, height: SIDE, data }));
  console.log(`self-test/${one.pass}.png`);
}
browser.close();
