import type { Rect } from '../../core/camera.ts';
import type { Area } from './area.ts';
import { BandSizer, LLVMPIPE_BAND_MILLISECONDS } from './band-sizer.ts';
import { type Blend, setBlend } from './blend.ts';
import type { Program, Uniforms } from './program.ts';
import { Target, type TargetRegion } from './target.ts';
import { LARGEST_TILE, type Tiles } from './tiles.ts';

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
  area?: Area | Tiles;
  /** The depth to draw at, from 0 to 1, for a pass with a `depthTest`. */
  depth?: number;
  /** For a program with a vertex stage of its own: how many points it places, in place of an area. */
  points?: number;
}

export interface Pass {
  name: string;
  target: Target;
  draws: Draw[];
  /** Whether to clear the target first. */
  clear?: boolean;
  blend?: Blend;
  /** Whether the nearest of the draws wins each texel. */
  nearest?: boolean;
  /**
   * `write` stores each texel's depth. The others draw only where the stored depth is that of the draw, or at least
   * that; they are the one way to keep a software renderer from running a shader on a texel.
   */
  depthTest?: 'write' | 'equal' | 'atLeast';
}

/** Clearing parts of a target is slower per texel than clearing all of it, and pays only up to this fraction. */
const MAX_CLEARED_IN_PARTS = 0.35;

/**
 * The WebGL2 context, and the one place that draws. It draws in bands, each really finished before the next begins:
 * some rows of a slow pass, or several quick passes.
 */
export class Device {
  /** Fixes the rows in a band; otherwise they are sized from measured time. */
  bandRows: number | undefined;
  bandLimit = Number.POSITIVE_INFINITY;

  /** Heartbeats: a band has ended, or a program has been linked. */
  onBand: (() => void) | undefined;
  onProgram: (() => void) | undefined;
  /** Whether to wait for each pass, which costs a little, and add its milliseconds to `passTimes`. */
  timesPasses = false;
  passTimes: Record<string, number> = {};
  readonly renderer: string;
  /** How many vec4 of uniforms are better sent as varyings; see packing.ts. */
  readonly flatRows: number;

  private readonly isLlvmpipe: boolean;
  private bandSizer = new BandSizer();
  private readonly fence: Target;
  private bandsFinished = 0;
  private bandStarted: number | undefined;

  private constructor(readonly gl: WebGL2RenderingContext) {
    const names = gl.getExtension('WEBGL_debug_renderer_info');
    this.renderer = gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    this.isLlvmpipe = /llvmpipe/.test(this.renderer);
    this.flatRows = this.isLlvmpipe ? gl.getParameter(gl.MAX_VARYING_VECTORS) - 2 : 0;
    this.fence = new Target(gl, { width: 1, height: 1 }, { formats: ['RGBA8'] });
    gl.disable(gl.DITHER);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  }

  static async open(): Promise<Device> {
    // getContext gives null for a moment after a GPU process has died.
    for (let attempt = 0; attempt < 5; attempt++) {
      const gl = document
        .createElement('canvas')
        .getContext('webgl2', { antialias: false, depth: false, powerPreference: 'high-performance' });
      if (
        gl?.getExtension('EXT_color_buffer_float') &&
        gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE)?.[1] >= LARGEST_TILE
      )
        return new Device(gl);
      if (gl && !gl.isContextLost())
        throw new Error('This WebGL2 cannot draw large points into floating-point textures');
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new ContextLostError('Chrome gave no WebGL2 context');
  }

  /** The viewport stays whole and only the scissor moves, so no pixel depends on the bands. */
  async run(pass: Pass): Promise<void> {
    const { name, target } = pass;
    const started = performance.now();
    if (pass.clear) this.clear(target);
    const draws = pass.draws
      .map((draw) => ({ ...draw, ...target.place(draw.area) }))
      .filter(({ rect }) => rect.height > 0 && rect.width > 0);
    if (draws.length === 0) return;
    for (const { rect } of draws) target.markDirty(rect);

    const top = draws.reduce((least, { rect }) => Math.min(least, rect.y), target.height);
    const bottom = draws.reduce((most, { rect }) => Math.max(most, rect.y + rect.height), 0);
    const texelsInRow = draws.reduce((sum, { texels }) => sum + texels, 0) / (bottom - top);
    const endsEveryBand = this.timesPasses || this.bandRows !== undefined || Number.isFinite(this.bandLimit);
    for (let y = top; y < bottom; ) {
      const affordable = Math.max(16, Math.floor(this.bandSizer.texelsInBand(name) / texelsInRow));
      const rows = Math.min(this.bandRows ?? affordable, this.bandLimit, bottom - y);
      const compiles = new Set(draws.map(({ program }) => program).filter(({ isUsed }) => !isUsed)).size;
      this.bandStarted ??= performance.now();
      this.drawRows(pass, draws, y, rows);
      y += rows;
      if (this.bandSizer.add(name, rows * texelsInRow, compiles) || endsEveryBand) await this.finishBand();
      else this.gl.flush();
    }
    this.record(name, started);
  }

  /** Copies one target's first texture over the whole of another, several times faster than a shader can. */
  copy(from: Target, to: Target): void {
    const { gl } = this;
    to.markDirty(to.rect);
    gl.disable(gl.SCISSOR_TEST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, to.framebuffer);
    const filter = from.width === to.width ? gl.NEAREST : gl.LINEAR;
    gl.blitFramebuffer(0, 0, from.width, from.height, 0, 0, to.width, to.height, gl.COLOR_BUFFER_BIT, filter);
  }

  /** Reads an RGBA8 target, or a part of it, and waits for that. */
  async read(target: Target, { x, y, width, height }: Rect = target.rect): Promise<Uint8Array<ArrayBuffer>> {
    const { gl } = this;
    const pixels = new Uint8Array(4 * width * height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    await this.confirmRead();
    return pixels;
  }

  /** A dead context leaves a read's array as it was, and says nothing. */
  async confirmRead(): Promise<void> {
    await this.finishBand();
    const error = this.gl.getError();
    if (error === this.gl.OUT_OF_MEMORY) throw new Error('The GPU ran out of memory. Lower --scale or --size.');
    if (error !== this.gl.NO_ERROR) throw new Error(`WebGL reported error 0x${error.toString(16)} during a drawing`);
  }

  /** Resolves once the GPU has really done all that it was given; rejects if the context died meanwhile. */
  async finishBand(): Promise<void> {
    const { gl } = this;
    const token = (this.bandsFinished++ % 255) + 1;
    const pixel = new Uint8Array(4);
    gl.finish();
    // Chrome's finish() only flushes. ANGLE works in order, so reading a value written after the band waits for it.
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.fence.framebuffer);
    gl.disable(gl.SCISSOR_TEST);
    gl.clearBufferfv(gl.COLOR, 0, [token / 255, 0, 0, 1]);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    await nextTask(); // A dead GPU process is reported only between tasks.
    if (pixel[0] !== token || gl.isContextLost()) throw new ContextLostError();
    if (this.bandStarted !== undefined) this.bandSizer.learn(performance.now() - this.bandStarted);
    this.bandStarted = undefined;
    this.onBand?.();
  }

  /** What one film's passes cost says nothing of the next's. */
  forgetBandTimes(): void {
    this.bandSizer = new BandSizer(this.isLlvmpipe ? LLVMPIPE_BAND_MILLISECONDS : undefined);
  }

  /** Adds the time since `started` to a pass's total. */
  record(name: string, started: number): void {
    if (this.timesPasses) this.passTimes[name] = (this.passTimes[name] ?? 0) + performance.now() - started;
  }

  /** Only what has been drawn on needs clearing. */
  clear(target: Target): void {
    const { gl } = this;
    const dirtyRects = target.takeDirtyRects();
    const texels = dirtyRects.reduce((sum, { width, height }) => sum + width * height, 0);
    target.bind();
    gl.enable(gl.SCISSOR_TEST);
    for (const rect of texels < MAX_CLEARED_IN_PARTS * target.width * target.height ? dirtyRects : [target.rect]) {
      gl.scissor(rect.x, rect.y, rect.width, rect.height);
      gl.clear(gl.COLOR_BUFFER_BIT | (target.ownsDepth ? gl.DEPTH_BUFFER_BIT : 0));
    }
  }

  private drawRows(pass: Pass, draws: (Draw & TargetRegion)[], top: number, rows: number): void {
    const { gl } = this;
    const { target, blend, nearest, depthTest } = pass;
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(0, top, target.width, rows);
    gl[nearest || depthTest ? 'enable' : 'disable'](gl.DEPTH_TEST);
    gl.depthFunc(depthTest ? { write: gl.ALWAYS, equal: gl.EQUAL, atLeast: gl.LEQUAL }[depthTest] : gl.LESS);
    gl.depthMask(!depthTest || depthTest === 'write');
    setBlend(gl, blend);
    for (const { program, uniforms, rect, vertices, pointSize, viewport, depth = 0.5, points } of draws) {
      if (rect.y >= top + rows || rect.y + rect.height <= top) continue;
      target.bind(program.outputs);
      gl.viewport(0, 0, viewport.width, viewport.height);
      program.use(points ? uniforms : { ...uniforms, drPointSize: pointSize, drDrawDepth: depth });
      gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW);
      gl.drawArrays(points || pointSize > 0 ? gl.POINTS : gl.TRIANGLE_FAN, 0, points ?? vertices.length / 2);
    }
    gl.depthMask(true);
  }
}

/** Timers are throttled to 4 ms; a message is not. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
