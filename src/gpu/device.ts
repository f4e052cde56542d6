import type { Area } from './area.ts';
import { type Blend, setBlend } from './blend.ts';
import type { Program, Uniforms } from './program.ts';
import { type Placed, Target } from './target.ts';

export class ContextLostError extends Error {
  override readonly name = 'ContextLostError';

  constructor(message = 'The WebGL context was lost') {
    super(message);
  }
}

export interface Draw {
  program: Program;
  uniforms: Uniforms;
  /** The whole target if left out. */
  area?: Area;
}

export interface Pass {
  name: string;
  target: Target;
  draws: Draw[];
  /** What to empty first: the whole target, or these parts of the frame. */
  clear?: true | Area[];
  blend?: Blend;
}

/** Far below any driver's watchdog, and long enough that waiting for a band costs nothing. */
const BAND_MILLISECONDS = 120;
const FIRST_BAND_PIXELS = 200_000;
const MOST_BAND_PIXELS = 20_000_000;

/** The WebGL2 context, and the one place that draws: in bands, each really finished before the next begins. */
export class Device {
  /** Fixes the rows in a band; otherwise they are sized from measured time. */
  bandRows: number | undefined;
  bandLimit = Number.POSITIVE_INFINITY;
  onBand: (() => void) | undefined;
  /** Milliseconds by the name of the pass. */
  passTimes: Record<string, number> = {};
  readonly renderer: string;

  private readonly bandPixels = new Map<string, number>();
  private readonly fence: Target;
  private bandsFinished = 0;

  private constructor(readonly gl: WebGL2RenderingContext) {
    const names = gl.getExtension('WEBGL_debug_renderer_info');
    this.renderer = gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    this.fence = new Target(gl, { width: 1, height: 1 }, { formats: ['RGBA8'] });
    gl.disable(gl.DITHER);
  }

  static async open(): Promise<Device> {
    // getContext gives null for a moment after a GPU process has died.
    for (let attempt = 0; attempt < 5; attempt++) {
      const gl = document.createElement('canvas').getContext('webgl2', { antialias: false, depth: false });
      if (gl?.getExtension('EXT_color_buffer_float')) return new Device(gl);
      if (gl && !gl.isContextLost()) throw new Error('This WebGL2 cannot draw into floating-point textures');
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new ContextLostError('Chrome gave no WebGL2 context');
  }

  /** The viewport stays whole and only the scissor moves, so no pixel depends on the bands. */
  async run(pass: Pass): Promise<void> {
    const { target } = pass;
    this.clear(target, pass.clear);
    const draws = pass.draws
      .map((draw) => ({ ...draw, ...target.place(draw.area) }))
      .filter(({ rect }) => rect.height > 0 && rect.width > 0);
    if (draws.length === 0) return;

    const width = Math.max(...draws.map(({ rect }) => rect.width));
    const bottom = Math.max(...draws.map(({ rect }) => rect.y + rect.height));
    for (let y = Math.min(...draws.map(({ rect }) => rect.y)); y < bottom; ) {
      const pixels = this.bandPixels.get(pass.name) ?? FIRST_BAND_PIXELS;
      const rows = Math.min(this.bandRows ?? Math.max(16, Math.round(pixels / width)), this.bandLimit, bottom - y);
      const started = performance.now();
      this.drawBand(pass, draws, y, rows);
      await this.finishBand();
      const took = this.record(pass.name, started);
      const affordable = (width * rows * BAND_MILLISECONDS) / Math.max(took, 0.1);
      this.bandPixels.set(pass.name, Math.min(affordable, pixels * 3, MOST_BAND_PIXELS));
      y += rows;
    }
  }

  /** Reads an RGBA8 target. */
  async read(target: Target, pixels: Uint8Array): Promise<void> {
    const { gl } = this;
    const started = performance.now();
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.readPixels(0, 0, target.width, target.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    await this.finishBand(); // A dead context leaves the last drawing in `pixels`, and says nothing.
    this.record('read', started);
    const error = gl.getError();
    if (error !== gl.NO_ERROR) throw new Error(`WebGL reported error 0x${error.toString(16)} during a drawing`);
  }

  /** Resolves once the GPU has really done all that it was given; rejects if the context died meanwhile. */
  async finishBand(): Promise<void> {
    const { gl } = this;
    const token = (this.bandsFinished++ % 255) + 1;
    const pixel = new Uint8Array(4);
    gl.finish();
    // Chrome's finish() only flushes. Reading back a value written after the band waits for it, and proves life.
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.fence.framebuffer);
    gl.disable(gl.SCISSOR_TEST);
    gl.clearBufferfv(gl.COLOR, 0, [token / 255, 0, 0, 1]);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    await nextTask(); // A dead GPU process is reported only between tasks.
    if (pixel[0] !== token || gl.isContextLost()) throw new ContextLostError();
    this.onBand?.();
  }

  /** Adds the time since `started` to a pass's account, and returns it. */
  record(name: string, started: number): number {
    const took = performance.now() - started;
    this.passTimes[name] = (this.passTimes[name] ?? 0) + took;
    return took;
  }

  private clear(target: Target, areas: Pass['clear']): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.enable(gl.SCISSOR_TEST);
    for (const { rect } of areas === true ? [target.place()] : (areas ?? []).map((area) => target.place(area))) {
      gl.scissor(rect.x, rect.y, Math.max(rect.width, 0), Math.max(rect.height, 0));
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    }
  }

  private drawBand({ target, blend }: Pass, draws: (Draw & Placed)[], top: number, rows: number): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.viewport(0, 0, target.width, target.height);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, top, target.width, rows);
    gl[target.depth ? 'enable' : 'disable'](gl.DEPTH_TEST);
    setBlend(gl, blend);
    for (const { program, uniforms, rect, outline } of draws) {
      if (rect.y >= top + rows || rect.y + rect.height <= top) continue;
      program.use({ ...uniforms, drOutline: outline });
      gl.drawArrays(gl.TRIANGLE_FAN, 0, outline.length / 2);
    }
  }
}

/** Timers are throttled to 4 ms; a message is not. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
