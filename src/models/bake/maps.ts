import type { Texture } from '../../core/film.ts';
import type { Pause } from '../../core/pause.ts';
import { textureOf } from '../../graphics/texture.ts';
import { MAX_PICTURE_SIDE } from '../../media/pictures/file.ts';
import { type OpenImage, openImage, sizeFault } from '../../media/pictures/image.ts';
import { damagedModel, ModelFault } from '../../scene/model-files.ts';
import type { MeshMaterial, MeshPicture } from '../mesh.ts';

/** The most texels along an atlas. Relief is seen less sharply than a label. */
const MAX_COLOR_SIDE = 4096;
const MAX_RELIEF_SIDE = 2048;
const WHITE = [255, 255, 255, 255];
const LEVEL = [128, 128, 255, 255];

/** The materials' maps, in square tiles, `across` to a row. */
export interface MapAtlases {
  /** The colours; and the normal's x and y, the roughness and the metalness. */
  textures: Texture[];
  across: number;
  /** For each material. */
  tiles: number[];
  /** The mean of each tile's roughness. */
  roughnesses: number[];
}

const nameOf = ({ name }: MeshPicture): string => (name ? `its texture ${JSON.stringify(name)}` : 'a texture');

async function open(picture: MeshPicture): Promise<OpenImage> {
  const opened = await openImage(Buffer.from(picture.bytes), { ignoreIcc: true, autoOrient: false });
  if (!opened || !['png', 'jpeg', 'webp'].includes(opened.header.format))
    throw damagedModel(`${nameOf(picture)} is not a PNG, a JPEG or a WebP`);
  const fault = sizeFault(opened.header, MAX_PICTURE_SIDE);
  if (fault) throw new ModelFault(`has ${nameOf(picture)}, which ${fault}`);
  return opened;
}

/** Copies channels of a picture, as [from, to], into a tile of an atlas. Gives the mean of the first. */
async function paste(picture: MeshPicture, atlas: Atlas, tile: number, channels: number[][]): Promise<number> {
  const { texels, side, across } = atlas;
  const resized = (await open(picture)).image.removeAlpha().resize(side, side, { fit: 'fill' });
  const rgb = await resized
    .toColourspace('srgb')
    .raw()
    .toBuffer()
    .catch(() => undefined);
  if (!rgb) throw damagedModel(`${nameOf(picture)} cannot be decoded`);
  const origin = side * ((tile % across) + Math.floor(tile / across) * across * side);
  for (const [from, to] of channels) {
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++) texels[4 * (origin + y * across * side + x) + to] = rgb[3 * (y * side + x) + from];
  }
  let sum = 0;
  for (let at = channels[0][0]; at < rgb.length; at += 3) sum += rgb[at];
  return sum / (255 * side * side);
}

interface Atlas {
  texels: Uint8Array;
  side: number;
  across: number;
}

/** An atlas whose tiles suit the largest of these pictures. */
async function atlasFor(
  pictures: (MeshPicture | undefined)[],
  across: number,
  most: number,
  fill: number[],
): Promise<Atlas> {
  let largest = 1;
  for (const picture of pictures) {
    const header = picture && (await open(picture)).header;
    if (header) largest = Math.max(largest, header.width, header.height);
  }
  const side = Math.min(largest, Math.max(1, Math.floor(most / across)));
  const texels = new Uint32Array((across * side) ** 2).fill(new Uint32Array(Uint8Array.from(fill).buffer)[0]);
  return { texels: new Uint8Array(texels.buffer), side, across };
}

export async function atlasesOf(materials: MeshMaterial[], pause: Pause): Promise<MapAtlases> {
  const distinct: MeshMaterial['maps'][] = [];
  const tiles = materials.map(({ maps }) => {
    const tile = distinct.findIndex(
      (other) =>
        other.color === maps.color && other.normal === maps.normal && other.metalRoughness === maps.metalRoughness,
    );
    return tile < 0 ? distinct.push(maps) - 1 : tile;
  });
  const across = Math.ceil(Math.sqrt(distinct.length));
  const colors = await atlasFor(
    distinct.map(({ color }) => color),
    across,
    MAX_COLOR_SIDE,
    WHITE,
  );
  const reliefs = await atlasFor(
    distinct.flatMap(({ normal, metalRoughness }) => [normal, metalRoughness]),
    across,
    MAX_RELIEF_SIDE,
    LEVEL,
  );
  const roughnesses: number[] = [];
  for (const [tile, { color, normal, metalRoughness }] of distinct.entries()) {
    await pause();
    if (color)
      await paste(
        color,
        colors,
        tile,
        [0, 1, 2].map((channel) => [channel, channel]),
      );
    if (normal)
      await paste(
        normal,
        reliefs,
        tile,
        [0, 1].map((channel) => [channel, channel]),
      );
    roughnesses.push(
      metalRoughness
        ? await paste(
            metalRoughness,
            reliefs,
            tile,
            [1, 2].map((channel) => [channel, channel + 1]),
          )
        : 1,
    );
  }
  const textures = [colors, reliefs].map(({ texels, side }) =>
    textureOf({ format: 'RGBA8', width: across * side, height: across * side }, texels),
  );
  return { textures, across, tiles, roughnesses };
}
