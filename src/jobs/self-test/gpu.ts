import { isSoftware } from '../../browser/backends.ts';
import type { BrowserRenderer } from '../../browser/browser-renderer.ts';
import { MachineError } from '../../core/errors.ts';
import { driverRecord } from '../driver-record.ts';
import { problemIn, testPasses } from './compare.ts';

/** Refuses a GPU that draws wrongly. One that passes is not tested again until its driver or dicereel changes. */
export async function requireTestedGpu(browser: BrowserRenderer, note: (message: string) => void): Promise<void> {
  const renderer = await browser.open();
  if (isSoftware(renderer) || process.env.DBC_NO_TEST === '1') return;
  const record = await driverRecord(browser, 'tested');
  if (record.exists) return;
  note(`Testing ${renderer}, once for this driver`);
  const problem = problemIn(await testPasses(browser), renderer);
  if (problem) throw new MachineError(`${problem} DBC_NO_TEST=1 lets a worker go without this test.`);
  record.write();
}
