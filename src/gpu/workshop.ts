import type { FrameSize } from '../core/camera.ts';
import type { Film, Shader, Texture } from '../core/film.ts';
import type { Device } from './device.ts';
import { joinSource, type Library } from './glsl.ts';
import { Program } from './program.ts';
import { createTexture, Target, type TargetOptions } from './target.ts';

/** Compiled programs outlive a film, since the next film of a batch mostly wants the same ones. */
const compiled = new WeakMap<Device, Map<string, Program>>();
const MOST_PROGRAMS_KEPT = 200;

/** Makes, and at the end frees, the programs, targets and pictures of one film. */
export class Workshop {
  /** One transparent texel, for samplers that have nothing to read. */
  readonly blank: WebGLTexture;
  private readonly programs = new Map<Shader | string, Map<string, Program>>();
  private readonly targets = new Map<string, Target>();
  private readonly pictures = new Map<string, WebGLTexture>();

  constructor(
    readonly device: Device,
    private readonly library: Library,
    private readonly film: Film,
    /** The size at which the picture is traced. */
    readonly frame: FrameSize,
  ) {
    this.blank = this.target('blank', { formats: ['RGBA16F'] }, { width: 1, height: 1 }).textures[0];
  }

  /** The target of this name, made on first use. */
  target(name: string, options?: TargetOptions, size: FrameSize = this.frame): Target {
    return remember(this.targets, name, () => new Target(this.device.gl, size, options));
  }

  /** glsl/passes/`pass`.glsl. */
  program(pass: string, defines: Record<string, string> = {}): Program {
    return this.compile(JSON.stringify(defines), pass, [], defines);
  }

  /** glsl/passes/`pass`.glsl for one kind of object. */
  objectProgram(pass: string, shader: Shader): Program {
    return this.compile(
      shader,
      pass,
      ['lib/object.glsl', shader.file, `contracts/${shader.contract}.glsl`],
      shader.defines,
    );
  }

  picture(name: string | null | undefined): WebGLTexture {
    const picture = name ? this.pictures.get(name) : this.blank;
    if (!picture) throw new Error(`The film has no picture named "${name}"`);
    return picture;
  }

  async loadPictures(): Promise<void> {
    for (const [name, texture] of Object.entries(this.film.textures)) {
      if (!this.pictures.has(name)) this.pictures.set(name, await upload(this.device.gl, texture));
    }
  }

  dispose(): void {
    for (const target of this.targets.values()) target.dispose();
    for (const picture of this.pictures.values()) this.device.gl.deleteTexture(picture);
    const kept = compiled.get(this.device);
    if (!kept || kept.size <= MOST_PROGRAMS_KEPT) return;
    for (const program of kept.values()) program.dispose();
    kept.clear();
  }

  private compile(variant: Shader | string, pass: string, before: string[], defines?: Record<string, string>): Program {
    const passes = remember(this.programs, variant, () => new Map<string, Program>());
    return remember(passes, pass, () => {
      const started = performance.now();
      const lights = { DR_LIGHTS: String(this.film.setups[0].lights.length) };
      const source = joinSource(this.library, [...before, `passes/${pass}.glsl`], { ...lights, ...defines });
      const kept = remember(compiled, this.device, () => new Map<string, Program>());
      const program = remember(kept, source.text, () => new Program(this.device.gl, source));
      this.device.record('compile', started);
      return program;
    });
  }
}

function remember<K, V>(
  memo: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  const known = memo.get(key);
  if (known !== undefined) return known;
  const made = make();
  memo.set(key, made);
  return made;
}

async function upload(gl: WebGL2RenderingContext, { png }: Texture): Promise<WebGLTexture> {
  const text = atob(png);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const bitmap = await createImageBitmap(new Blob([bytes]), { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
  const texture = createTexture(gl, bitmap, 'RGBA8', true);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.generateMipmap(gl.TEXTURE_2D);
  bitmap.close();
  return texture;
}
