import type { Canvas } from '@napi-rs/canvas';
import { alignedIn, type Block, type PanelColumn } from './block.ts';
import { pictureSprite } from './sprite.ts';
import { setText } from './text.ts';

const LOGO = { height: 76, widest: 300, gap: 16 };

/** The logo and the handle, side by side. `hasScrim` if the panel's own backing lies behind them. */
export function bylineBlock(
  { scene, theme, width }: PanelColumn,
  logo: Canvas | undefined,
  hasScrim: boolean,
): Block | undefined {
  const factor = logo ? Math.min(LOGO.height / logo.height, LOGO.widest / logo.width) : 0;
  const mark = { width: factor * (logo?.width ?? 0), height: factor * (logo?.height ?? 0) };
  const before = logo ? mark.width + LOGO.gap : 0;
  const { handle: text } = scene;
  const style = theme.type.handle;
  const format = (plate?: string) =>
    text ? setText({ text, key: 'handle' }, { ...style, plate }, { width: width - before, minSize: 30 }) : undefined;
  const plated = format(style.plate ?? theme.plate.color);
  if (!logo && !plated) return undefined;
  const height = Math.max(mark.height, plated?.height ?? 0);
  return {
    width: plated ? before + plated.width : mark.width,
    height,
    overflowKey: plated?.fits === false ? 'handle' : undefined,
    show(slot, timeline) {
      const handle = style.plate || (timeline.needsPlate && !hasScrim) ? plated : format();
      const x = alignedIn(slot, theme, handle ? before + handle.width : mark.width);
      const box = { ...mark, x, y: slot.y + (height - mark.height) / 2 };
      const sprites = [
        logo && pictureSprite(logo, box, scene.logo as string, 'logo'),
        handle?.at(x + before, slot.y + (height - handle.height) / 2),
      ];
      return sprites.flatMap((sprite) => (sprite ? [{ sprite, from: 0, to: timeline.end }] : []));
    },
  };
}
