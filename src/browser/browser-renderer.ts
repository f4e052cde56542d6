import { setImmediate } from 'node:timers/promises';
import type { FrameSize } from '../core/camera.ts';
import { InputError, MachineError, WorkError } from '../core/errors.ts';
import type { Film, PictureSettings } from '../core/film.ts';
import type { PixelFormat } from '../core/pixels.ts';
import { currentSignal, onAbort } from '../machine/abort.ts';
import { hangSeconds } from '../machine/variables.ts';
import type { ProgramSpec } from '../renderer/gl/program-spec.ts';
import { accepts, type BackendAttempt, isSoftware, planAttempts } from './backends.ts';
import type { ChromeProcess } from './chrome-process.ts';
import { type BrowserFailure, CrashError, explainFailures, isKnownCause, StartError } from './failures.ts';
import { findChromes } from './find.ts';
import { fitsInMemory, requireMemory, type Workload } from './memory.ts';
import { withoutRepeats } from './repeats.ts';
import { shaderLibrary } from './shader-library.ts';

/** A texture with a new picture for each drawing. Used after `close`, it opens its source again. */
export interface LiveTexture extends FrameSize {
  pixels(drawing: number): Promise<Buffer>;
  close(): void;
}

/** Everything that determines a picture, except the drawing's number. */
export interface RenderInput {
  film: Film;
  settings: PictureSettings;
  live?: LiveTexture;
}

export interface BrowserOptions {
  /** Rows in a band; by default they are sized from measured time. */
  band?: number;
  /** Whether to fill `passTimes`, which takes a little longer. */
  timePasses?: boolean;
  warn?(message: string): void;
}

/** The browser and back end that worked, and what they draw with. */
interface Choice extends BackendAttempt {
  path: string;
  renderer: string;
}

/** Drawings requested at once: one being traced, one read back and one sent. More would only use memory. */
const IN_FLIGHT = 3;
/** Rows in a band after the first and the second failure of a drawing. A third failure is fatal. */
const RETRY_BANDS = [64, 16];
/** ANGLE's memory grows over a long run, so Chrome is replaced after this many drawings. */
const DRAWINGS_PER_CHROME = 1000;

/** A warm Chrome that draws one film after another, and is replaced whenever it fails. */
export class BrowserRenderer {
  /** Counted across all films and all restarts of Chrome. */
  drawingsMade = 0;
  /** Set once `open` has succeeded. */
  chosen?: Choice;
  /** The browsers that failed. */
  readonly failures: BrowserFailure[] = [];

  private readonly attempts = planAttempts();
  private readonly hangSeconds = hangSeconds();
  /** Imported here, so that puppeteer loads while the caller plans its job, and never for other commands. */
  private readonly chromeModule = import('./chrome-process.ts');
  private opening?: Promise<string>;
  private chrome?: ChromeProcess;
  private loaded?: RenderInput;
  private closed = false;

  /** Whoever borrows a warm renderer may replace its options. */
  constructor(public options: BrowserOptions = {}) {}

  /** Starts Chrome on the first call. Returns the WebGL renderer's name, which never changes afterwards. */
  open(): Promise<string> {
    this.opening ??= this.chooseRenderer();
    return this.opening;
  }

  /** Resolves once Chrome's process is spawned, so that Node is free to compute meanwhile. */
  async warmUp(): Promise<void> {
    // A failure shows when `open` is next awaited.
    this.open().catch(() => {});
    await this.chromeModule;
    await setImmediate();
  }

  /** Compiles these programs once Chrome has started, unless a film was sent by then. Never rejects. */
  async precompile(programs: ProgramSpec[]): Promise<void> {
    await this.open().catch(() => {});
    if (this.chosen && this.drawingsMade === 0 && !this.loaded)
      await this.chrome?.send({ type: 'compile', library: shaderLibrary(), programs });
  }

  /** The graphics driver's name and version. */
  async driver(): Promise<string> {
    await this.open();
    return (this.chrome ?? (await this.restart())).driver();
  }

  hasMemoryFor(work: Workload): boolean {
    return fitsInMemory(work, this.tracesInMainMemory);
  }

  /** `isDrawn` says that a store holds every drawing, so that a small machine can encode what a large one drew. */
  requireMemory(work: Workload, isDrawn = false): void {
    requireMemory(work, this.tracesInMainMemory && !isDrawn);
  }

  /** True in software and on Apple silicon. Until Chrome has started, a machine that may have a GPU is assumed to. */
  private get tracesInMainMemory(): boolean {
    if (process.platform === 'darwin' && process.arch === 'arm64') return true;
    return this.chosen ? isSoftware(this.chosen.renderer) : this.attempts[0].accept !== 'hardware';
  }

  get passTimes(): Record<string, number> {
    return this.chrome?.passTimes ?? {};
  }

  /** Yields the drawings in the order given, top row first; their bytes must not be changed. Takes one caller at a time. */
  draw(input: RenderInput, drawings: number[], format: PixelFormat = 'rgba'): AsyncGenerator<Uint8Array> {
    return withoutRepeats(input.film, drawings, (distinct) => this.drawEach(input, distinct, format));
  }

  private async *drawEach(input: RenderInput, drawings: number[], format: PixelFormat): AsyncGenerator<Uint8Array> {
    const renderer = await this.open();
    // Only now is it known whether a GPU draws.
    this.requireMemory({ size: input.film, settings: input.settings, encodes: false });
    let bandLimit: number | undefined;
    let taken = 0;
    const failures = new Map<number, number>();
    while (taken < drawings.length) {
      try {
        for await (const pixels of this.drawInOneChrome(input, drawings.slice(taken), format, bandLimit)) {
          taken++;
          this.drawingsMade++;
          yield pixels;
        }
      } catch (error) {
        const started = this.chrome?.started;
        const failed = started !== undefined && drawings.includes(started, taken) ? started : drawings[taken];
        this.endChrome();
        currentSignal()?.throwIfAborted();
        if (!(error instanceof CrashError) || this.closed) throw attributeError(error, input.film);
        const failuresBefore = failures.get(failed) ?? 0;
        failures.set(failed, failuresBefore + 1);
        if (failuresBefore === RETRY_BANDS.length) throw fatalError(input.film, failed, renderer, error);
        bandLimit = RETRY_BANDS[failuresBefore];
        this.options.warn?.(
          `Drawing ${failed} failed: ${error.message}. Restarting Chrome to draw it in smaller bands.`,
        );
      }
    }
  }

  close(): void {
    this.closed = true;
    this.endChrome();
  }

  private async *drawInOneChrome(
    input: RenderInput,
    wanted: number[],
    format: PixelFormat,
    bandLimit?: number,
  ): AsyncGenerator<Uint8Array> {
    if (this.chrome && (this.chrome.hasFailed || this.chrome.drawingsMade >= DRAWINGS_PER_CHROME)) this.endChrome();
    const chrome = this.chrome ?? (await this.restart());
    if (this.loaded !== input) {
      const { assets, ...film } = input.film;
      const options = { library: shaderLibrary(), settings: input.settings, timePasses: this.options.timePasses };
      await chrome.send({ type: 'film', film, hashes: Object.keys(assets), ...options }, Object.values(assets));
    }
    this.loaded = input;
    const drawings = wanted.slice(0, DRAWINGS_PER_CHROME - chrome.drawingsMade);
    const source = input.live;
    const bandRows = this.options.band && Math.min(this.options.band, bandLimit ?? this.options.band);
    let asked = 0;
    let taken = 0;
    const askAhead = async (): Promise<void> => {
      while (asked < Math.min(taken + IN_FLIGHT, drawings.length)) {
        const drawing = drawings[asked++];
        const live = source && { width: source.width, height: source.height };
        const attachments = source && [await source.pixels(drawing)];
        await chrome.send({ type: 'draw', drawing, format, bandRows, bandLimit, live }, attachments);
      }
    };
    const stopListening = onAbort(chrome.end);
    try {
      await askAhead();
      while (taken < drawings.length) {
        const pixels = await chrome.nextDrawing();
        taken++;
        await askAhead();
        yield pixels;
      }
    } finally {
      stopListening();
      source?.close();
      // The caller stopped early; drawings still in progress must not reach the next caller.
      if (asked > taken) this.endChrome();
    }
  }

  private async startChrome(path: string, attempt: BackendAttempt): Promise<string> {
    const { ChromeProcess } = await this.chromeModule;
    this.endChrome();
    if (this.closed) throw new WorkError('The renderer was closed.');
    this.chrome = new ChromeProcess(this.hangSeconds);
    return this.chrome.start(path, attempt);
  }

  /** Chrome falls back to software silently, and one film must never mix two renderers' pixels. */
  private async restart(): Promise<ChromeProcess> {
    const chosen = this.chosen as Choice;
    const renderer = await this.startChrome(chosen.path, chosen).catch((error: Error) => {
      throw new CrashError(`Chrome did not start again (${error.message})`);
    });
    if (renderer !== chosen.renderer) throw new CrashError(`Chrome came back on ${renderer}`);
    return this.chrome as ChromeProcess;
  }

  private async chooseRenderer(): Promise<string> {
    for (const path of findChromes()) {
      this.chosen = await this.tryBrowser(path);
      if (this.chosen) return this.chosen.renderer;
    }
    this.endChrome();
    const lacksGpu = process.env.DBC_GPU === '1' && this.failures.some(({ started }) => started);
    const advice = 'DBC_GPU=1 asks for a hardware GPU, and Chrome found none. Unset it to draw in software.\n';
    throw new MachineError((lacksGpu ? advice : '') + explainFailures(this.failures));
  }

  /** Leaves this browser running on the first back end that is accepted, or else adds it to `failures`. */
  private async tryBrowser(path: string): Promise<Choice | undefined> {
    const reasons = new Set<string>();
    let started = false;
    for (const attempt of this.attempts) {
      try {
        const renderer = await this.startChrome(path, attempt);
        if (accepts(attempt, renderer)) return { ...attempt, path, renderer };
        started = true;
        reasons.add(`${attempt.backend}: ${renderer}`);
      } catch (error) {
        if (this.closed || error instanceof InputError) throw error;
        const { message } = error as Error;
        started ||= !(error instanceof StartError);
        reasons.add(error instanceof StartError ? message : `${attempt.backend}: ${message}`);
        if (isKnownCause(message)) break;
      }
    }
    this.failures.push({ path, started, reasons: [...reasons] });
    return undefined;
  }

  /** The next drawing starts another. */
  endChrome(): void {
    this.chrome?.end();
    this.chrome = undefined;
    this.loaded = undefined;
  }
}

function fatalError({ glsl = {} }: Film, drawing: number, renderer: string, { message }: CrashError): WorkError {
  const suspect = Object.keys(glsl).length > 0 ? "Look for a loop that never ends in the scene's own GLSL. " : '';
  return new WorkError(
    `Drawing ${drawing} failed three times on ${renderer}; the last time, ${message}. ${suspect}` +
      `Try a smaller --size, --scale or --band${isSoftware(renderer) ? '' : ', or DBC_GPU=0'}.`,
  );
}

/** Turns a compile error in an author's own GLSL file into an InputError. */
function attributeError(error: unknown, { glsl = {} }: Film): unknown {
  const isInAuthorsFile =
    error instanceof WorkError && Object.keys(glsl).some((file) => error.message.includes(`\n${file}:`));
  return isInAuthorsFile ? new InputError(error.message) : error;
}
