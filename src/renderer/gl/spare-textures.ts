import { type Asset, TEXEL_FORMATS } from '../../core/asset.ts';

/** Room for the numerals and prints of a stage. */
const MAX_BYTES = 64 * 2 ** 20;

const keyOf = ({ hash, format, width, height, depth }: Asset): string => [hash, format, width, height, depth].join();

/** The textures that earlier films left on the GPU, since the next film mostly wants the same ones. */
export class SpareTextures {
  /** The oldest comes first. */
  private readonly spares: { key: string; texture: WebGLTexture; bytes: number }[] = [];

  constructor(private readonly gl: WebGL2RenderingContext) {}

  take(asset: Asset): WebGLTexture | undefined {
    const at = this.spares.findIndex(({ key }) => key === keyOf(asset));
    return at < 0 ? undefined : this.spares.splice(at, 1)[0].texture;
  }

  /** Frees the oldest that there is then no room for. */
  put(asset: Asset, texture: WebGLTexture): void {
    const { format, width, height, depth = 1 } = asset;
    this.spares.push({ key: keyOf(asset), texture, bytes: width * height * depth * TEXEL_FORMATS[format].bytes });
    while (this.spares.reduce((sum, { bytes }) => sum + bytes, 0) > MAX_BYTES)
      this.gl.deleteTexture(this.spares.splice(0, 1)[0].texture);
  }
}
