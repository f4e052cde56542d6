import type { FrameSize } from '../../core/camera.ts';
import type { FilmObject, Shader, SilentFilm } from '../../core/film.ts';
import { remembered } from '../../core/memo.ts';
import type { Area } from './area.ts';
import type { Device, Draw } from './device.ts';
import { joinSource, type Library } from './glsl.ts';
import type { Program, Uniforms } from './program.ts';
import { programFor, trimPrograms } from './program-cache.ts';
import { type Defines, filmDefines, inFilm, objectSpec, type ProgramSpec, passSpec } from './program-spec.ts';
import { Target, type TargetOptions } from './target.ts';
import { TextureCache } from './textures.ts';
import type { Tiles } from './tiles.ts';

/** Makes, caches and at the end frees the programs, targets and textures of one film. */
export class GlResources {
  /** One transparent texel, for samplers that have nothing to read. */
  readonly blank: WebGLTexture;
  readonly textures: TextureCache;
  /** The object whose `environment()` stands in for the room, if any has one. */
  readonly environment: FilmObject | undefined;
  private readonly library: Library;
  private readonly filmDefines: Defines;
  private readonly programs = new Map<Shader | string, Map<string, Program>>();
  private readonly defined = new Map<string, boolean>();
  private readonly targets = new Map<string, Target>();

  constructor(
    readonly device: Device,
    library: Library,
    film: SilentFilm,
    /** The size at which the picture is traced. */
    readonly frame: FrameSize,
  ) {
    this.library = { ...library, ...film.glsl };
    this.blank = this.target('blank', {}, { width: 1, height: 1 }).textures[0];
    this.textures = new TextureCache(device.gl, film);
    this.environment = [...film.props, ...film.movers].find(({ shader }) => this.defines(shader, 'HAS_ENVIRONMENT'));
    this.filmDefines = filmDefines({ lights: film.setups[0].lights, ground: film.ground }, Boolean(this.environment));
  }

  isClearDie(shader: Shader): boolean {
    return shader.contract === 'die' && this.defines(shader, 'DR_CLEAR');
  }

  /** Whether an object's file, or one that it includes, has a `#define` of this name. */
  private defines({ file }: Shader, name: string): boolean {
    return remembered(this.defined, `${name} ${file}`, () =>
      new RegExp(`^\\s*#\\s*define\\s+${name}\\b`, 'm').test(joinSource(this.library, [file]).text),
    );
  }

  /** The target of this name, made on first use. */
  target(name: string, options?: TargetOptions, size: FrameSize = this.frame): Target {
    return remembered(this.targets, name, () => new Target(this.device.gl, size, options));
  }

  /** The program for glsl/`pass`.glsl. */
  program(pass: string, defines: Defines = {}): Program {
    return this.programOf(JSON.stringify(defines), pass, () => passSpec(pass, defines));
  }

  /** A draw of glsl/`pass`.glsl for each area, or one for the whole target. */
  draws(pass: string, uniforms: Uniforms, areas?: (Area | Tiles)[], defines?: Defines): Draw[] {
    return (areas ?? [undefined]).map((area) => ({ program: this.program(pass, defines), uniforms, area }));
  }

  /** The program for glsl/`pass`.glsl and one kind of object. */
  objectProgram(pass: string, shader: Shader): Program {
    return this.programOf(shader, pass, () => objectSpec(pass, shader));
  }

  texture(name: string | null | undefined): WebGLTexture {
    return name ? this.textures.get(name) : this.blank;
  }

  dispose(): void {
    for (const target of this.targets.values()) target.dispose();
    this.textures.dispose();
    trimPrograms(this.device);
  }

  /** Looked up by variant and pass, since joining a program's source for every draw would be slow. */
  private programOf(variant: Shader | string, pass: string, spec: () => ProgramSpec): Program {
    const passes = remembered(this.programs, variant, () => new Map<string, Program>());
    return remembered(passes, pass, () => programFor(this.device, this.library, inFilm(this.filmDefines, spec())));
  }
}
