import { existsSync, readFileSync } from 'node:fs';
import { isSoftware } from '../../browser/backends.ts';
import { BrowserRenderer } from '../../browser/browser-renderer.ts';
import type { BrowserFailure } from '../../browser/failures.ts';
import { MachineError } from '../../core/errors.ts';
import type { PassResult } from '../../jobs/self-test/compare.ts';
import { outputOf } from '../../machine/programs.ts';
import { DEFAULT_ENCODERS } from '../../media/exporters/index.ts';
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
  /** Whether `--fix` has compiled the usual shaders. */
  compiled: boolean;
  /** With `--test`: each pass, up to the first that fails. */
  test?: PassResult[];
  problems: string[];
  /** What works, but could be better. */
  advice: string[];
}

const FIRST_PROCESS = '/proc/1/comm';
const MESA_ADVICE = 'Mesa draws two to three times as fast: apt-get install libegl1 libgles2 libgl1-mesa-dri';
const INIT_ADVICE =
  "This container has no init, so each Chrome's ended processes stay as defunct ones. " +
  'Start it with `docker run --init`, or through tini.';

/** Orphans pass to process 1, and Node never reaps those. */
const lacksInit = (): boolean =>
  process.pid === 1 ||
  (existsSync(FIRST_PROCESS) && /^(node|npm|MainThread)/.test(readFileSync(FIRST_PROCESS, 'utf8')));

async function describe(path: string, versionFlag?: string): Promise<Program> {
  const printed = versionFlag && (await outputOf(path, [versionFlag]));
  return { path, version: /\d+\.\d[\d.]*/.exec(printed ?? '')?.[0] ?? null };
}

interface Wanted {
  test?: boolean;
  /** Asks for the usual shaders to be compiled, and is called first if they are not yet. */
  onCompile?(): void;
}

export async function examineMachine(wanted: Wanted): Promise<Examination> {
  const problems: string[] = [];
  const note = (error: unknown): null => {
    if (!(error instanceof MachineError)) throw error;
    problems.push(error.message);
    return null;
  };
  const examineFfmpeg = async (): Promise<Program> => {
    const ffmpeg = await describe(requireFfmpeg(), '-version');
    await requireEncoders(DEFAULT_ENCODERS).catch(note);
    return ffmpeg;
  };
  const browser = new BrowserRenderer();
  let test: PassResult[] | undefined;
  let compiled = false;
  const examineChrome = async (): Promise<string> => {
    const renderer = await browser.open();
    if (wanted.onCompile) {
      await (await import('../../jobs/compile-ahead.ts')).compileAhead(browser, wanted.onCompile);
      compiled = true;
    }
    if (!wanted.test) return renderer;
    const { testPasses, problemIn } = await import('../../jobs/self-test/compare.ts');
    test = await testPasses(browser);
    const problem = problemIn(test, renderer);
    if (problem) problems.push(problem);
    return renderer;
  };
  const opening = examineChrome().finally(() => browser.close());
  const [renderer, ffmpeg] = await Promise.all([opening.catch(note), examineFfmpeg().catch(note)]);
  const path = (browser.chosen ?? browser.failures[0])?.path;
  const couldUseMesa =
    browser.chosen?.backend === 'swiftshader' && process.platform === 'linux' && !process.env.DBC_BACKEND;
  return {
    node: process.versions.node,
    // On Windows, `--version` opens a window.
    chrome: path ? await describe(path, process.platform === 'win32' ? undefined : '--version') : null,
    skipped: renderer ? browser.failures : [],
    ffmpeg,
    backend: browser.chosen?.backend ?? null,
    renderer,
    hardware: renderer !== null && !isSoftware(renderer),
    compiled,
    test,
    problems,
    advice: [...(couldUseMesa ? [MESA_ADVICE] : []), ...(lacksInit() ? [INIT_ADVICE] : [])],
  };
}
