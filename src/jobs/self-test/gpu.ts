import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isSoftware } from '../../browser/backends.ts';
import type { BrowserRenderer } from '../../browser/browser-renderer.ts';
import { downloadFolder } from '../../browser/find.ts';
import { MachineError } from '../../core/errors.ts';
import { sha256 } from '../../machine/hash.ts';
import { buildId } from '../manifest.ts';
import { problemIn, testPasses } from './compare.ts';

/** Refuses a GPU that draws wrongly. One that passes is not tested again until its driver or dicereel changes. */
export async function requireTestedGpu(browser: BrowserRenderer, note: (message: string) => void): Promise<void> {
  const renderer = await browser.open();
  if (isSoftware(renderer) || process.env.DBC_NO_TEST === '1') return;
  const tested = [renderer, await browser.driver(), buildId()].join('\n');
  const record = join(downloadFolder(), 'tested', sha256(tested).slice(0, 16));
  if (existsSync(record)) return;
  note(`Testing ${renderer}, once for this driver`);
  const problem = problemIn(await testPasses(browser), renderer);
  if (problem) throw new MachineError(`${problem} DBC_NO_TEST=1 lets a worker go without this test.`);
  try {
    mkdirSync(dirname(record), { recursive: true });
    writeFileSync(record, tested);
  } catch {
    // A worker with no cache folder tests itself at every start.
  }
}
