import type { FrameSize, Rect } from '../../core/camera.ts';
import type { Vec2 } from '../../core/vector.ts';
import { Area } from './area.ts';
import { Tiles } from './tiles.ts';

export type TextureFormat = 'RGBA32F' | 'RGBA32UI' | 'RGBA16F' | 'RG16F' | 'RGBA8';

export interface TargetOptions {
  formats?: TextureFormat[];
  /** How many of the frame's pixels a texel spans. */
  divisor?: number;
  /** Whether it has a depth buffer; or another target of its size, whose depth buffer it shares. */
  depth?: boolean | Target;
  mipmaps?: boolean;
}

/** An area as a target's texels. */
export interface TargetRegion {
  rect: Rect;
  texels: number;
  /** x and y in clip space: the corners of an outline, or the centres of points if they have a size. */
  vertices: Float32Array;
  pointSize: number;
  viewport: FrameSize;
}

const MAX_DIRTY_RECTS = 32;

/** Textures to draw into. Row 0 is the top of the picture throughout the renderer. */
export class Target implements FrameSize {
  readonly width: number;
  readonly height: number;
  readonly divisor: number;
  readonly textures: WebGLTexture[];
  readonly framebuffer: WebGLFramebuffer;
  readonly depth: WebGLRenderbuffer | null = null;
  readonly ownsDepth: boolean;
  /** Turns a position in the frame's pixels into this target's texture coordinates. */
  readonly toUv: Vec2;
  readonly rect: Rect;
  /** The rectangles drawn on since the target was last cleared. */
  private dirtyRects: Rect[];

  constructor(
    private readonly gl: WebGL2RenderingContext,
    frame: FrameSize,
    { formats = ['RGBA16F'], divisor = 1, depth = false, mipmaps = false }: TargetOptions = {},
  ) {
    this.divisor = divisor;
    this.width = Math.ceil(frame.width / divisor);
    this.height = Math.ceil(frame.height / divisor);
    this.rect = { x: 0, y: 0, width: this.width, height: this.height };
    this.dirtyRects = [this.rect];
    this.toUv = [1 / (this.width * divisor), 1 / (this.height * divisor)];
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    this.textures = formats.map((format, index) => {
      const texture = createTexture(gl, this, format, mipmaps);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + index, gl.TEXTURE_2D, texture, 0);
      return texture;
    });
    this.ownsDepth = depth === true;
    if (depth instanceof Target) {
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, depth.depth);
    } else if (depth) {
      this.depth = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, this.depth);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT32F, this.width, this.height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, this.depth);
    }
  }

  /** Every texel that touches `area`, or all of them. */
  place(area?: Area | Tiles): TargetRegion {
    if (area instanceof Tiles) return this.placeTiles(area);
    const { divisor } = this;
    const whole = Area.whole({ width: this.width * divisor, height: this.height * divisor });
    const { rect, outline, size } = area?.pad(divisor - 1).intersect(whole) ?? whole;
    const [x, y] = [Math.floor(rect.x / divisor), Math.floor(rect.y / divisor)];
    const [right, bottom] = [Math.ceil((rect.x + rect.width) / divisor), Math.ceil((rect.y + rect.height) / divisor)];
    return {
      rect: { x, y, width: right - x, height: bottom - y },
      texels: size / divisor ** 2,
      vertices: toClipSpace(outline, whole.rect),
      viewport: this,
      pointSize: 0,
    };
  }

  /** Sends later draws to the target's first `outputs` textures. */
  bind(outputs = this.textures.length): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.drawBuffers(this.textures.slice(0, outputs).map((_, index) => gl.COLOR_ATTACHMENT0 + index));
  }

  markDirty(rect: Rect): void {
    if (this.dirtyRects.push(rect) > MAX_DIRTY_RECTS) this.dirtyRects = [this.rect];
  }

  takeDirtyRects(): Rect[] {
    return this.dirtyRects.splice(0);
  }

  /** Replaces the first texture, which must hold floats, with four numbers for each texel. */
  upload(numbers: Float32Array): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.textures[0]);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, this.width, this.height, gl.RGBA, gl.FLOAT, numbers);
  }

  buildMipmaps(): void {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.textures[0]);
    this.gl.generateMipmap(this.gl.TEXTURE_2D);
  }

  dispose(): void {
    for (const texture of this.textures) this.gl.deleteTexture(texture);
    this.gl.deleteRenderbuffer(this.depth);
    this.gl.deleteFramebuffer(this.framebuffer);
  }

  private placeTiles({ side, centers }: Tiles): TargetRegion {
    const { divisor } = this;
    const pointSize = side / divisor;
    // A point whose centre is outside the viewport is dropped, so the viewport is rounded up to whole tiles.
    const [width, height] = [this.width, this.height].map((texels) => Math.ceil(texels / pointSize) * pointSize);
    const [[x, right], [y, bottom]] = [0, 1].map((axis) => [
      (centers.reduce((least, center) => Math.min(least, center[axis]), Infinity) - side / 2) / divisor,
      (centers.reduce((most, center) => Math.max(most, center[axis]), 0) + side / 2) / divisor,
    ]);
    return {
      rect: { x, y, width: right - x, height: bottom - y },
      texels: centers.length * pointSize ** 2,
      vertices: toClipSpace(centers, { width: width * divisor, height: height * divisor }),
      pointSize,
      viewport: { width, height },
    };
  }
}

function toClipSpace(points: Vec2[], { width, height }: FrameSize): Float32Array {
  const vertices = new Float32Array(2 * points.length);
  points.forEach(([x, y], index) => {
    vertices[2 * index] = (2 * x) / width - 1;
    vertices[2 * index + 1] = (2 * y) / height - 1;
  });
  return vertices;
}

/** Leaves the new texture bound. */
function createTexture(
  gl: WebGL2RenderingContext,
  size: FrameSize,
  format: TextureFormat,
  mipmaps: boolean,
): WebGLTexture {
  const texture = gl.createTexture();
  const levels = mipmaps ? Math.floor(Math.log2(Math.max(size.width, size.height))) + 1 : 1;
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, levels, gl[format], size.width, size.height);
  // WebGL2 reads a texture of full floats as black if it is set to filter.
  const filter = format.startsWith('RGBA32') ? gl.NEAREST : gl.LINEAR;
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, mipmaps ? gl.LINEAR_MIPMAP_LINEAR : filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return texture;
}
