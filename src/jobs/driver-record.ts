import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserRenderer } from '../browser/browser-renderer.ts';
import { downloadFolder } from '../browser/find.ts';
import { sha256 } from '../machine/hash.ts';
import { buildId } from './manifest.ts';

/** A note, in this folder of the cache, that some work has been done with the browser's driver and with this build. */
export async function driverRecord(
  browser: BrowserRenderer,
  folder: string,
): Promise<{ exists: boolean; write(): void }> {
  const about = [await browser.open(), await browser.driver(), buildId()].join('\n');
  const path = join(downloadFolder(), folder, sha256(about).slice(0, 16));
  return {
    exists: existsSync(path),
    write() {
      try {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, about);
      } catch {
        // With no cache folder, the work is done every time.
      }
    },
  };
}
