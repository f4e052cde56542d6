import { isSoftware } from '../../browser/backends.ts';
import { BrowserRenderer } from '../../browser/browser-renderer.ts';
import type { BrowserFailure } from '../../browser/failures.ts';
import { MachineError } from '../../core/errors.ts';
import { outputOf } from '../../machine/programs.ts';
import { USUAL_ENCODERS } from '../../media/exporters/index.ts';
import { requireEncoders } from '../../media/ffmpeg.ts';
import { requireFfmpeg } from '../../media/find.ts';

interface Program {
  path: string;
  version: string | null;
}

/** What `dicereel doctor --json` prints. What is missing is null, and `problems` says why. */
export interface Examination {
  node: string;
  chrome: Program | null;
  /** The browsers that were tried before that one. */
  skipped: BrowserFailure[];
  ffmpeg: Program | null;
  backend: string | null;
  renderer: string | null;
  hardware: boolean;
  problems: string[];
}

async function describe(path: string, versionFlag?: string): Promise<Program> {
  const printed = versionFlag && (await outputOf(path, [versionFlag]));
  return { path, version: /\d+\.\d[\d.]*/.exec(printed ?? '')?.[0] ?? null };
}

export async function examineMachine(): Promise<Examination> {
  const problems: string[] = [];
  const found: Examination = {
    node: process.versions.node,
    chrome: null,
    skipped: [],
    ffmpeg: null,
    backend: null,
    renderer: null,
    hardware: false,
    problems,
  };
  const note = (error: unknown): void => {
    if (!(error instanceof MachineError)) throw error;
    problems.push(error.message);
  };
  const examineChrome = async (): Promise<void> => {
    const browser = new BrowserRenderer();
    const renderer = await browser
      .open()
      .catch(note)
      .finally(() => browser.close());
    const path = (browser.chosen ?? browser.failures[0])?.path;
    // On Windows, `--version` opens a window.
    if (path) found.chrome = await describe(path, process.platform === 'win32' ? undefined : '--version');
    if (!renderer) return;
    const { chosen, failures: skipped } = browser;
    Object.assign(found, { renderer, backend: chosen?.backend, skipped, hardware: !isSoftware(renderer) });
  };
  const examineFfmpeg = async (): Promise<void> => {
    found.ffmpeg = await describe(requireFfmpeg(), '-version');
    await requireEncoders(USUAL_ENCODERS);
  };
  await Promise.all([examineChrome(), examineFfmpeg().catch(note)]);
  return found;
}
