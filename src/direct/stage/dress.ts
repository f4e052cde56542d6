import type { Prop, Surface } from '../../core/film.ts';
import type { Print } from '../../core/print.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { StageDesign, Style } from '../../scene/style.ts';
import { safeZone } from '../action/safe-zone.ts';
import type { Shot } from '../action/shot.ts';
import { Clearance } from './clearance.ts';
import { inView } from './in-view.ts';
import { keepOut } from './keep-out.ts';
import { ownProps } from './own-props.ts';
import { presetProps } from './preset-props.ts';
import { trayBlock } from './tray.ts';

export interface DressedStage {
  ground: { name: StageDesign['ground']; surface: Surface };
  lightPreset: StageDesign['light'];
  /** The caption's ink that reads on this ground. */
  ink: StageDesign['ink'];
  props: Prop[];
  /** What is written on the props, by the names in their `textures`. */
  prints: Record<string, Print>;
}

/** Sets the stage around a throw that has been made: the preset's props keep out of its way. */
export function dressStage(scene: Scene, style: Style, shot: Shot): DressedStage {
  const design = style.stages[scene.stage.preset];
  const own = ownProps(scene, style);
  const safe = safeZone(scene, shot.frame);
  const clearance = new Clearance(keepOut(shot, safe), shot.tray && trayBlock(shot.tray));
  clearance.take(own.flatMap((piece) => piece.colliders));
  const preset = presetProps(scene.stage.bare ? [] : design.props, style, shot, safe, clearance);
  const seen = scene.camera.move === 'locked' ? preset.filter(({ prop }) => inView(shot, prop)) : preset;

  const names = new Map<string, string>();
  const prints: Record<string, Print> = {};
  const props = [...own, ...seen].map(({ prop, print }) => {
    if (!print) return { ...prop, textures: [] };
    const content = JSON.stringify([print.layout, print.text, print.font, print.picture]);
    const name = names.get(content) ?? `print-${names.size}`;
    names.set(content, name);
    prints[name] ??= print;
    return { ...prop, textures: [name] };
  });
  return {
    ground: { name: design.ground, surface: design.surface },
    lightPreset: design.light,
    ink: design.ink,
    props,
    prints,
  };
}
