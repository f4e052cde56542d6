import { inset } from '../../core/rect.ts';
import { plate } from './backings.ts';
import { alignedIn, type Block, type PanelColumn } from './block.ts';
import type { LayoutInput } from './part.ts';
import { loadOverlayPicture, type OverlayPicture } from './picture.ts';
import { setText } from './text.ts';
import { themeOf } from './theme-variants.ts';

const LOGO = { bounds: { width: 300, height: 76 }, gap: 16, margin: 8, radius: 12 };

/** A logo with no colour of its own is drawn as the handle is: in its ink, and on its plate. */
export function loadLogo({ scene, scale }: LayoutInput): Promise<OverlayPicture> | undefined {
  if (scene.logo === undefined) return undefined;
  const ink = themeOf(scene).type.handle.color as string;
  return loadOverlayPicture(scene.logo, 'logo', { bounds: LOGO.bounds, scale, ink });
}

/** The logo and the handle, side by side. `hasScrim` if the panel's own backing lies behind them. */
export function bylineBlock(
  { scene, theme, width }: PanelColumn,
  logo: OverlayPicture | undefined,
  hasScrim: boolean,
): Block | undefined {
  const margin = logo?.isInked ? LOGO.margin : 0;
  const mark = { width: (logo?.width ?? 0) + 2 * margin, height: (logo?.height ?? 0) + 2 * margin };
  const before = logo ? mark.width + LOGO.gap : 0;
  const { handle: text } = scene;
  const style = theme.type.handle;
  const plateColor = style.plate ?? theme.plate.color;
  const format = (plate?: string) =>
    text ? setText({ text, key: 'handle' }, { ...style, plate }, { width: width - before, minSize: 30 }) : undefined;
  const plated = format(plateColor);
  if (!logo && !plated) return undefined;
  const height = Math.max(mark.height, plated?.height ?? 0);
  return {
    width: plated ? before + plated.width : mark.width,
    height,
    overflowKey: plated?.fits === false ? 'handle' : undefined,
    show(slot, timeline) {
      const hasPlate = Boolean(style.plate) || (timeline.needsPlate && !hasScrim);
      const handle = hasPlate ? plated : format();
      const x = alignedIn(slot, theme, handle ? before + handle.width : mark.width);
      const box = { ...mark, x, y: slot.y + (height - mark.height) / 2 };
      const sprites = [
        hasPlate && logo?.isInked && plate(box, plateColor, LOGO.radius),
        logo?.spriteIn(inset(box, margin)),
        handle?.at(x + before, slot.y + (height - handle.height) / 2),
      ];
      return sprites.flatMap((sprite) => (sprite ? [{ sprite, from: 0, to: timeline.end }] : []));
    },
  };
}
