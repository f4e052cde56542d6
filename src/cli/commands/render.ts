import { BrowserRenderer } from '../../browser/browser-renderer.ts';
import type { OutputOptions } from '../../jobs/options.ts';
import { readJob } from '../../jobs/read-job.ts';
import type { PictureFlags, SceneFlags, TerminalFlags } from '../flags.ts';
import { sceneSettings } from '../scene-settings.ts';
import { Terminal } from '../terminal.ts';
import { columns, describeRenderer, passTable, rollRows } from '../wording.ts';

export async function run(
  input: string | undefined,
  flags: OutputOptions & SceneFlags & PictureFlags & TerminalFlags,
): Promise<void> {
  const terminal = new Terminal(flags);
  const job = await readJob(input, sceneSettings(flags), flags);
  const { renderJob } = await import('../../jobs/render.ts');
  const browser = new BrowserRenderer({ band: flags.band, timePasses: flags.verbose, warn: terminal.warn });
  try {
    const report = await renderJob(job, flags, browser, terminal);
    if (flags.verbose) console.error(passTable(browser.passTimes).join('\n'));
    const drawn = ['renderer', describeRenderer(report.renderer, report.hardware)];
    const wrote = (report.aspects ?? [report]).flatMap(({ outputs }) => outputs.map((path) => ['wrote', path]));
    terminal.summary(report, columns([...rollRows(report), ...(browser.chosen ? [drawn] : []), ...wrote]));
  } finally {
    browser.close();
  }
}
