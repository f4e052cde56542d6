import type { Shot } from '../camera/shot.ts';
import { linear } from '../core/color.ts';
import type { Ground, Prop, Surface } from '../core/film.ts';
import type { Vec3 } from '../core/vector.ts';
import { groundSound, stageGround } from '../scene/grounds.ts';
import type { TableLook } from '../scene/packages/package.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { tableKindOf } from '../scene/schema/table.ts';
import type { StageDesign } from '../scene/style.ts';
import type { FilmAssets } from './film-assets.ts';
import { deskOf, inkOnGround, layGround, unseenGround } from './ground.ts';
import { dressTray } from './tray.ts';

/** What the dice lie on, as it is seen and heard. */
export interface DressedTable {
  ground: Ground | null;
  /** The ground's mean albedo, if the scene chose it. */
  color?: Vec3;
  /** The mean albedo of what the dice lie on, if that is known. */
  floorColor?: Vec3;
  props: Prop[];
  /** The ink that is legible on it, and whether text also needs a plate behind it. */
  ink: 'light' | 'dark';
  needsPlate: boolean;
  sound: Surface;
}

/** The ground before any photograph, scan or tray is laid on it; null if there is none. */
export function baseGroundOf(scene: Scene, design: StageDesign): Ground | null {
  if (tableKindOf(scene) === 'none') return unseenGround();
  return scene.stage.preset === 'none' ? null : deskOf(scene, design);
}

export async function dressTable(
  scene: Scene,
  design: StageDesign,
  trayLook: TableLook | undefined,
  shot: Shot,
  assets: FilmAssets,
): Promise<DressedTable> {
  const base = baseGroundOf(scene, design);
  const { ground, color } = base ? await layGround(base, scene, shot, assets) : { ground: null };
  const sound = trayLook?.sound ?? groundSound(scene);
  if (shot.tray && trayLook) {
    const { walls, floorIn, isPale } = await dressTray(shot.tray, trayLook, scene.table, assets);
    return {
      ground: ground && floorIn(ground),
      color,
      props: [walls],
      ink: isPale ? 'dark' : 'light',
      needsPlate: isPale,
      sound,
    };
  }
  const { ink, needsPlate } = inkOnGround(scene, design, color);
  // A dark cup or tray lies behind the text on any ground.
  const overVessel = scene.throw.by !== 'toss';
  const isPlain = ground && !ground.unseen && !scene.stage.photo && !scene.seat;
  const floorColor = isPlain ? (color ?? linear(stageGround(scene, design).color)) : undefined;
  return {
    ground,
    color,
    floorColor,
    props: [],
    ink: overVessel ? 'light' : ink,
    needsPlate: needsPlate || Boolean(ground?.unseen),
    sound,
  };
}
