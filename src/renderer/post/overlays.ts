import type { Overlay } from '../../core/film.ts';
import { Area } from '../gl/area.ts';
import type { GlResources } from '../gl/resources.ts';
import type { Target } from '../gl/target.ts';

/** Lays a drawing's overlays over a target of the film's size, in premultiplied colour. */
export async function drawOverlays(
  resources: GlResources,
  overlays: Overlay[],
  target: Target,
  clear = false,
): Promise<Target> {
  const program = resources.program('post/overlay');
  const draws = overlays.map(({ texture, box, opacity, upTo = target.width }) => ({
    program,
    area: Area.of(box),
    uniforms: {
      drOverlay: resources.texture(texture),
      drOverlayBox: [box.x, box.y, box.width, box.height],
      drOverlayOpacity: opacity,
      drOverlayEnd: upTo,
    },
  }));
  await resources.device.run({ name: 'overlays', target, clear, blend: 'over', draws });
  return target;
}
