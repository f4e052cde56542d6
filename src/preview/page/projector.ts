import type { DebugView } from '../../core/film.ts';
import { layOver } from '../../core/lay-over.ts';
import { tracedScale } from '../../core/traced-scale.ts';
import type { Device } from '../../renderer/gl/device.ts';
import { Renderer } from '../../renderer/renderer.ts';
import type { PreviewScene } from '../protocol.ts';

const DRAFTS_KEPT = 240;

async function fetchPixels(route: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(route);
  if (!response.ok) throw new Error(await response.text());
  return new Uint8Array(await response.arrayBuffer());
}

/** Draws a scene's pictures with the same renderer as a clip. Drafts are cached, so a replay runs at full speed. */
export class Projector {
  private readonly drafts = new Map<number, ImageBitmap>();
  private readonly renderers: Record<'draft' | 'sharp', Renderer>;
  private readonly draftScale: number;

  constructor(
    private readonly device: Device,
    private readonly scene: PreviewScene,
    debug?: DebugView,
  ) {
    const { library, film, settings } = scene;
    const draft = { ...settings, debug, quality: 'draft', scale: 1 } as const;
    this.draftScale = tracedScale(film, draft);
    this.renderers = {
      draft: new Renderer(device, library, film, draft),
      sharp: new Renderer(device, library, film, { ...settings, debug }),
    };
  }

  /** The bitmap belongs to the cache, so the caller must not close it. */
  async draft(drawing: number): Promise<ImageBitmap> {
    const picture = this.drafts.get(drawing) ?? (await this.draw(this.renderers.draft, drawing, this.draftScale));
    this.drafts.set(drawing, picture);
    if (this.drafts.size > DRAFTS_KEPT) {
      const [[oldest, dropped]] = this.drafts;
      this.drafts.delete(oldest);
      dropped.close();
    }
    return picture;
  }

  /** Exactly the picture that the clip will have. */
  sharp(drawing: number): Promise<ImageBitmap> {
    return this.draw(this.renderers.sharp, drawing, 1);
  }

  dispose(): void {
    for (const renderer of Object.values(this.renderers)) renderer.dispose();
    for (const picture of this.drafts.values()) picture.close();
  }

  private async draw(renderer: Renderer, drawing: number, scale: number): Promise<ImageBitmap> {
    const { film, mix } = this.scene;
    const livePixels = film.liveTexture ? await fetchPixels(`live/${drawing}`) : undefined;
    const side = Math.sqrt((livePixels?.length ?? 0) / 4);
    const live = livePixels && { width: side, height: side, pixels: livePixels };
    const dice = await this.device.read(await renderer.draw(drawing, live));
    const pixels = mix === undefined ? dice : layOver(dice, await fetchPixels(`footage/${drawing}`), mix);
    const image = new ImageData(new Uint8ClampedArray(pixels), film.width);
    return createImageBitmap(image, { resizeWidth: Math.round(film.width * scale), resizeQuality: 'medium' });
  }
}
