import { basename } from 'node:path';
import { launch } from 'puppeteer-core';
import { chromeFlags } from '../../src/browser/backends.ts';
import { findChromes } from '../../src/browser/find.ts';

/** A Chrome of the test's own, which the test must close. */
export function launchChrome(backend: Parameters<typeof chromeFlags>[0]) {
  const [chrome] = findChromes();
  return launch({
    executablePath: chrome,
    headless: /headless.shell/.test(basename(chrome)) ? 'shell' : true,
    args: chromeFlags(backend, process.getuid?.() === 0),
    pipe: true,
  });
}
