import type { PictureSettings, SilentFilm } from '../core/film.ts';
import { tracedScale } from '../core/traced-scale.ts';
import { FastIntegrator } from './fast/integrator.ts';
import type { Device } from './gl/device.ts';
import type { Library } from './gl/glsl.ts';
import { GlResources } from './gl/resources.ts';
import type { Target, TargetOptions } from './gl/target.ts';
import type { LivePicture } from './gl/textures.ts';
import { texturesOf } from './gl/textures.ts';
import type { Integrator } from './integrator.ts';
import { Memo } from './memo.ts';
import { PathIntegrator } from './path/integrator.ts';
import { drawBloom } from './post/bloom.ts';
import { develop, type HdrPicture } from './post/develop.ts';
import { drawOverlays } from './post/overlays.ts';
import { tracesPaths } from './programs.ts';

const BYTES: TargetOptions = { formats: ['RGBA8'] };

/** Draws a film's drawings in any order. All that it keeps between them is a memo: no pixel depends on it. */
export class Renderer {
  private readonly resources: GlResources;
  private readonly integrator: Integrator;
  private readonly hdr = new Memo<HdrPicture>();
  private readonly overlaid = new Memo<Target>();

  constructor(
    private readonly device: Device,
    library: Library,
    private readonly film: SilentFilm,
    private readonly settings: PictureSettings,
  ) {
    const traced = (side: number): number => Math.max(1, Math.round(side * tracedScale(film, settings)));
    this.resources = new GlResources(device, library, film, { width: traced(film.width), height: traced(film.height) });
    this.integrator = new (tracesPaths(settings) ? PathIntegrator : FastIntegrator)(this.resources, film, settings);
  }

  /** RGBA8 with straight alpha, valid until the next call. `live` is the film's `liveTexture`. */
  async draw(drawing: number, live?: LivePicture): Promise<Target> {
    const { film, resources } = this;
    try {
      const { setup, overlays } = film.drawings[drawing];
      await resources.textures.keep([
        ...texturesOf(film, film.setups[setup]),
        ...overlays.map(({ texture }) => texture),
        ...(resources.environment?.textures ?? []),
      ]);
      if (film.liveTexture && live) resources.textures.addLive(film.liveTexture, live);
      const hdr = await this.hdr.get([setup, live && drawing], () => this.hdrPictureOf(setup));
      return await this.finish(drawing, hdr);
    } catch (error) {
      await this.device.finishBand(); // A lost context fails compiles too; this throws if that was the cause.
      throw error;
    }
  }

  dispose(): void {
    this.resources.dispose();
  }

  private async finish(drawing: number, hdr: HdrPicture): Promise<Target> {
    const { film, resources, settings } = this;
    const overlays = settings.debug ? [] : film.drawings[drawing].overlays;
    const target = resources.target('drawing', BYTES, film);
    // A draft is developed as small as it was traced, and only its type is sharp. Straight alpha would not enlarge well.
    if (settings.quality === 'draft' && resources.frame.width < film.width && hdr.bloom) {
      const small = resources.target('small drawing', BYTES);
      await develop(resources, film, drawing, hdr, settings, small);
      this.device.copy(small, target);
      return drawOverlays(resources, overlays, target);
    }
    const join = (): Promise<Target> =>
      drawOverlays(resources, overlays, resources.target('overlays', BYTES, film), true);
    const overlaid = overlays.length > 0 ? await this.overlaid.get(overlays, join) : undefined;
    return develop(resources, film, drawing, hdr, settings, target, overlaid);
  }

  private async hdrPictureOf(setup: number): Promise<HdrPicture> {
    const { ground, finish } = this.film;
    const radiance = await this.integrator.integrate(setup);
    const bloom = ground?.unseen ? undefined : await drawBloom(this.resources, radiance.picture, finish.exposure);
    return { ...radiance, bloom };
  }
}
