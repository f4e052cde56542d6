import type { Collider } from '../core/collider.ts';
import { luminance, srgb } from '../core/color.ts';
import type { Ground, Prop } from '../core/film.ts';
import { ORIGIN, unturnedAt } from '../core/pose.ts';
import { type Tray, WALL_THICKNESS } from '../physics/tray.ts';
import type { TableLook } from '../scene/packages/package.ts';
import type { Scene } from '../scene/schema/scene.ts';
import type { FilmAssets } from './film-assets.ts';
import { DYE_PARAMS, OWN_PARAMS } from './ground.ts';
import { drawableRoughness } from './roughness.ts';

export interface DressedTray {
  walls: Prop;
  /** Lays the tray's floor into the desk. */
  floorIn(desk: Ground): Ground;
  isPale: boolean;
}

export async function dressTray(
  { half, cornerRadius, rimHeight }: Tray,
  look: TableLook,
  table: Scene['table'],
  assets: FilmAssets,
): Promise<DressedTray> {
  const [x, z] = [half[0] + WALL_THICKNESS, half[1] + WALL_THICKNESS];
  const floorPicture = table?.photo ?? look.floor_texture;
  const floorColor = table?.color ?? (table?.photo ? '#ffffff' : look.floor_color);
  const roughness = drawableRoughness(look.roughness);
  const finish = [...half, cornerRadius, roughness, look.metallic];
  const floorKey = table?.photo ? 'table.photo' : 'table.package';
  const floorTextures = floorPicture ? [await assets.picture(floorPicture, floorKey)] : [];
  return {
    walls: {
      shader: { contract: 'field', file: 'objects/props/tray.glsl' },
      bounds: { min: [-x - 0.01, 0, -z - 0.01], max: [x + 0.01, rimHeight + 0.01, z + 0.01] },
      params: [
        ...srgb(look.wall_color),
        ...finish,
        ...look.wall_tiling,
        look.wall_texture ? 1 : 0,
        rimHeight,
        WALL_THICKNESS,
      ],
      textures: look.wall_texture ? [await assets.picture(look.wall_texture, 'table.package')] : [],
      pose: ORIGIN,
      bulbs: [],
    },
    floorIn: (desk) => ({
      ...desk,
      shader: { ...desk.shader, file: 'objects/grounds/tray.glsl' },
      params: [
        ...desk.params.slice(0, OWN_PARAMS),
        ...srgb(floorColor),
        ...finish,
        ...look.floor_tiling,
        table?.photo ? 2 : floorPicture ? 1 : 0,
        ...desk.params.slice(DYE_PARAMS),
      ],
      textures: desk.textures.length > 0 ? [floorTextures[0] ?? null, ...desk.textures.slice(1)] : floorTextures,
      // The ground's roughness bounds where reflections are traced, and cloth shows none worth tracing.
      roughness: Math.max(desk.roughness, Math.min(roughness, 0.3)),
    }),
    isPale: !floorPicture && luminance(srgb(floorColor)) > 0.65,
  };
}

/** The room that the tray takes on the desk. */
export function trayBlock({ half, rimHeight }: Tray): Collider {
  const margin = WALL_THICKNESS + 0.3;
  return {
    shape: { type: 'box', half: [half[0] + margin, rimHeight / 2, half[1] + margin] },
    pose: unturnedAt([0, rimHeight / 2, 0]),
    surface: 'wood',
  };
}

/** The room that its walls take, for what may stand inside it. */
export function trayWalls(tray: Tray): Collider[] {
  const [x, z] = tray.half;
  const [height, thickness] = [tray.rimHeight / 2, WALL_THICKNESS];
  return [1, -1].flatMap((side): Collider[] => [
    {
      shape: { type: 'box', half: [thickness, height, z] },
      pose: unturnedAt([side * (x + thickness / 2), height, 0]),
      surface: 'wood',
    },
    {
      shape: { type: 'box', half: [x, height, thickness] },
      pose: unturnedAt([0, height, side * (z + thickness / 2)]),
      surface: 'wood',
    },
  ]);
}
