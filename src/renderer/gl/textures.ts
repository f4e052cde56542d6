import { TEXEL_FORMATS, type TexelLayout } from '../../core/asset.ts';
import type { FrameSize } from '../../core/camera.ts';
import type { Setup, SilentFilm } from '../../core/film.ts';
import { remembered } from '../../core/memo.ts';
import { SpareTextures } from './spare-textures.ts';

/** RGBA, top row first. */
export interface LivePicture extends FrameSize {
  pixels: Uint8Array;
}

function internalFormatOf(gl: WebGL2RenderingContext, { format }: TexelLayout): GLenum {
  if (format !== 'R16' && format !== 'RGBA16') return gl[format];
  const norm16 = gl.getExtension('EXT_texture_norm16');
  if (!norm16) throw new Error('This WebGL2 has no 16-bit textures (EXT_texture_norm16). Try DBC_GPU=0.');
  return norm16[`${format}_EXT`];
}

/** Makes a 2D texture with mipmaps, or a 3D one without. Both are clamped, and filtered unless they hold floats. */
function uploadTexture(gl: WebGL2RenderingContext, layout: TexelLayout, bytes: Uint8Array): WebGLTexture {
  const { width, height, depth } = layout;
  const side = Math.max(width, height, depth ?? 1);
  const limit: number = gl.getParameter(depth ? gl.MAX_3D_TEXTURE_SIZE : gl.MAX_TEXTURE_SIZE);
  if (side > limit) throw new Error(`A texture has ${side} texels a side, and this WebGL2 allows ${limit}.`);
  const { format, type } = TEXEL_FORMATS[layout.format];
  const internalFormat = internalFormatOf(gl, layout);
  const View = type === 'UNSIGNED_BYTE' ? Uint8Array : type === 'FLOAT' ? Float32Array : Uint16Array;
  const texels = new View(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.length / View.BYTES_PER_ELEMENT);
  const target = depth ? gl.TEXTURE_3D : gl.TEXTURE_2D;
  const texture = gl.createTexture();
  gl.bindTexture(target, texture);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  if (depth) {
    gl.texImage3D(target, 0, internalFormat, width, height, depth, 0, gl[format], gl[type], texels);
  } else {
    gl.texStorage2D(target, Math.floor(Math.log2(side)) + 1, internalFormat, width, height);
    gl.texSubImage2D(target, 0, 0, 0, width, height, gl[format], gl[type], texels);
    gl.generateMipmap(target);
  }
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, depth ? gl.LINEAR : gl.LINEAR_MIPMAP_LINEAR);
  // Filtering floats needs an extension, and without it even texelFetch would read zeros.
  if (type === 'FLOAT')
    for (const way of ['MIN', 'MAG'] as const) gl.texParameteri(target, gl[`TEXTURE_${way}_FILTER`], gl.NEAREST);
  for (const axis of ['S', 'T', 'R'] as const) gl.texParameteri(target, gl[`TEXTURE_WRAP_${axis}`], gl.CLAMP_TO_EDGE);
  return texture;
}

const sparesByContext = new WeakMap<WebGL2RenderingContext, SpareTextures>();

/** A film's textures on the GPU: only those in use, since an animated one has a picture for every drawing. */
export class TextureCache {
  private readonly loaded = new Map<string, WebGLTexture>();
  private readonly spares: SpareTextures;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly film: SilentFilm,
  ) {
    this.spares = remembered(sparesByContext, gl, () => new SpareTextures(gl));
  }

  get(name: string): WebGLTexture {
    const texture = this.loaded.get(name);
    if (!texture) throw new Error(`The film has no texture named "${name}"`);
    return texture;
  }

  /** Loads the named textures, and frees all others. */
  async keep(names: (string | null | undefined)[]): Promise<void> {
    const wanted = new Set(names.flatMap((name) => (name && Object.hasOwn(this.film.textures, name) ? [name] : [])));
    for (const name of this.loaded.keys()) if (!wanted.has(name)) this.free(name);
    for (const name of wanted) {
      if (this.loaded.has(name)) continue;
      const asset = this.film.textures[name];
      this.loaded.set(name, this.spares.take(asset) ?? uploadTexture(this.gl, asset, await this.texelsOf(name)));
    }
  }

  /** Uploads a live texture, which lasts until the next `keep`. */
  addLive(name: string, { width, height, pixels }: LivePicture): void {
    this.loaded.set(name, uploadTexture(this.gl, { format: 'RGBA8', width, height }, pixels));
  }

  dispose(): void {
    for (const [name, texture] of this.loaded) {
      if (Object.hasOwn(this.film.textures, name)) this.spares.put(this.film.textures[name], texture);
      else this.gl.deleteTexture(texture);
    }
    this.loaded.clear();
  }

  /** gzip's checksum reveals damage. */
  private async texelsOf(name: string): Promise<Uint8Array> {
    try {
      const data = new Response(this.film.assets[this.film.textures[name].hash] as BufferSource).body as ReadableStream;
      return new Uint8Array(await new Response(data.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer());
    } catch {
      throw new Error(`The data of the film's texture "${name}" is missing or damaged.`);
    }
  }

  private free(name: string): void {
    this.gl.deleteTexture(this.get(name));
    this.loaded.delete(name);
  }
}

/** Every texture that a setup reads. */
export function texturesOf(film: SilentFilm, setup: Setup): (string | null | undefined)[] {
  const moving = film.movers.flatMap((mover, index) => setup.textures?.[index] ?? mover.textures);
  const volumes = [...film.props, ...film.movers].flatMap((object) => object.volumes ?? []);
  return [...(film.ground?.textures ?? []), ...film.props.flatMap(({ textures }) => textures), ...moving, ...volumes];
}
