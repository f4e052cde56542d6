import type { Prop, Texture } from '../core/film.ts';
import { remembered } from '../core/memo.ts';
import type { Pause } from '../core/pause.ts';
import type { Scan } from '../graphics/scan.ts';
import type { Moment, Painter } from '../scene/schema/script.ts';
import { runScript } from './animation/script.ts';
import type { AssetLoaders } from './asset-loaders.ts';
import { authoredShader } from './props/authored.ts';
import type { Piece } from './props/piece.ts';

/** Collects the textures and the authors' GLSL of a film's objects. Equal ones are made and stored once. */
export class FilmAssets {
  readonly textures: Record<string, Texture> = {};
  readonly glsl: Record<string, string> = {};
  private readonly names = new Map<unknown, string>();

  constructor(
    private readonly loaders: AssetLoaders,
    private readonly pause: Pause,
    /** Whether the film is in a language other than English. */
    private readonly avoidsEnglish = false,
  ) {}

  /** Converts a piece to the film's prop, with its textures as they are at `moment`. */
  async prop({ prop, print, authored, model }: Piece, moment: Moment): Promise<Prop> {
    if (model) {
      const { maps, volumes } = await this.loaders.loadModel(model.request, model.key);
      return { ...prop, textures: await this.named(maps), volumes: await this.named(volumes) };
    }
    if (print) {
      const content = JSON.stringify([print.layout, print.text, print.isOwnText ?? false, print.font, print.picture]);
      const draw = () => this.loaders.drawPrint({ ...print, avoidsEnglish: this.avoidsEnglish });
      return { ...prop, textures: [await this.texture(content, draw)] };
    }
    if (!authored) return { textures: [], ...prop };
    const textures: string[] = [];
    for (const [i, source] of authored.textures.entries()) {
      const key = `${authored.key}.textures.${i}`;
      textures.push(await (typeof source === 'string' ? this.picture(source, key) : this.painted(source, key, moment)));
    }
    return {
      ...prop,
      shader: authoredShader(this.source(authored.path, `${authored.key}.glsl`), authored.scale, this.glsl),
      textures,
    };
  }

  picture(path: string, key: string): Promise<string> {
    return this.texture(`file ${path}`, () => this.loaders.loadPicture(path, key));
  }

  /** A scanned surface, and the names of its colour and its relief. */
  async scan(path: string): Promise<Scan & { textures: string[] }> {
    const scan = await this.loaders.loadScan(path);
    return { ...scan, textures: await this.named([scan.color, scan.relief]) };
  }

  private async named(textures: Texture[]): Promise<string[]> {
    const names: string[] = [];
    for (const texture of textures)
      names.push(await this.texture(JSON.stringify({ ...texture, data: undefined }), () => texture));
    return names;
  }

  private source(path: string, key: string): string {
    return remembered(this.names, `glsl ${path}`, () => this.loaders.readGlsl(path, key, this.glsl));
  }

  private async painted(painter: Painter, key: string, moment: Moment): Promise<string> {
    const paint = (): Promise<Texture> => runScript(key, moment, () => this.loaders.paint(painter, moment));
    if (!painter.animated) return this.texture(painter, paint);
    const texture = await paint();
    return this.texture(texture.hash, () => texture);
  }

  /** The name of the texture for `content`, which is made if it is new. */
  async texture(content: unknown, make: () => Texture | Promise<Texture>): Promise<string> {
    await this.pause();
    const name = this.names.get(content) ?? `picture-${Object.keys(this.textures).length}`;
    this.textures[name] ??= await make();
    this.names.set(content, name);
    return name;
  }
}
