import type { DebugView } from '../../core/film.ts';
import { ContextLostError, Device } from '../../renderer/gl/device.ts';
import type { PreviewScene } from '../protocol.ts';
import { Projector } from './projector.ts';
import { refresh, showError, showPicture, type ViewRequest } from './screen.ts';

/** How long the controls must be idle before a draft is redrawn at full quality. */
const IDLE_MS = 350;

const NO_WEBGL = `This browser gives no WebGL2 that can draw the film.

Turn on graphics acceleration in its settings and restart it, or open this address in a current Chrome, Edge or Firefox.

Rendering does not need this browser: the command under "Render this picture" still works.`;

class Superseded extends Error {}

/** Draws the latest selection, one drawing at a time: first as a draft, and then sharp. */
export class Player {
  selection: ViewRequest = { drawing: 0, playing: false };
  private wake?: () => void;
  private device?: Device;
  private loaded?: { projector: Projector; scene: PreviewScene; debug?: DebugView };

  ask(change: Partial<ViewRequest>): void {
    this.selection = { ...this.selection, ...change };
    refresh(this.selection, 'drawing');
    this.wake?.();
  }

  async run(): Promise<never> {
    for (;;) {
      const { selection } = this;
      try {
        if (selection.scene) await this.present(selection, selection.scene);
      } catch (error) {
        if (error instanceof ContextLostError) this.device = this.loaded = undefined;
        if (!(error instanceof Superseded) && selection === this.selection) {
          showError((error as Error).message);
          refresh(this.selection, 'failed');
        }
      }
      await this.waitForChange(selection);
    }
  }

  private async present(selection: ViewRequest, scene: PreviewScene): Promise<void> {
    const started = performance.now();
    this.device ??= await Device.open().catch(() => Promise.reject(new Error(NO_WEBGL)));
    const projector = this.projectorFor(this.device, scene, selection.debug);
    // A draft is always finished, so that scrubbing shows something; a sharp picture is cancelled at its next band.
    this.device.onBand = undefined;
    showPicture(await projector.draft(selection.drawing));
    if (selection !== this.selection) return;
    refresh(this.selection, 'draft');
    const { fps, hold, drawings } = scene.film;
    await this.waitForChange(
      selection,
      selection.playing ? (1000 * hold) / fps - (performance.now() - started) : IDLE_MS,
    );
    if (selection !== this.selection) return;
    if (selection.playing) {
      this.selection = { ...selection, drawing: (selection.drawing + 1) % drawings.length };
      return refresh(this.selection, 'draft');
    }
    refresh(this.selection, 'sharpening');
    this.device.onBand = () => {
      if (selection !== this.selection) throw new Superseded();
    };
    const picture = await projector.sharp(selection.drawing);
    showPicture(picture);
    picture.close();
    if (selection === this.selection) refresh(this.selection, 'sharp');
  }

  private projectorFor(device: Device, scene: PreviewScene, debug?: DebugView): Projector {
    if (this.loaded?.scene !== scene || this.loaded.debug !== debug) {
      this.loaded?.projector.dispose();
      this.loaded = { projector: new Projector(device, scene, debug), scene, debug };
    }
    return this.loaded.projector;
  }

  /** Waits until the selection changes, or for at most `ms`. */
  private async waitForChange(selection: ViewRequest, ms?: number): Promise<void> {
    if (selection !== this.selection) return;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (ms !== undefined) setTimeout(resolve, ms);
    });
  }
}
