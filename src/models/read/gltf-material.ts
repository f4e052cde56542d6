import { type Material, type Texture, TextureInfo } from '@gltf-transform/core';
import type { PBRSpecularGlossiness, Transform, Transmission } from '@gltf-transform/extensions';
import { remembered } from '../../core/memo.ts';
import type { Vec2 } from '../../core/vector.ts';
import type { MeshMaterial, MeshPicture } from '../mesh.ts';

const { REPEAT } = TextureInfo.WrapMode;
/** glTF's default is a rough metal, which no one means for a mesh that has only vertex colours. */
const DEFAULT_ROUGHNESS = 0.6;

/** A material, and what it does to its vertices. */
export interface GltfMaterial extends MeshMaterial {
  /** Linear. */
  color: number[];
  /** The vertex attribute that places its maps, and how that is changed. */
  uvAttribute: string;
  transformUv(uv: number[]): Vec2;
}

/** Whether it is glass, which would hide what is behind it if it were drawn opaque. */
export function isClear(material: Material | null): boolean {
  const transmission = material?.getExtension<Transmission>('KHR_materials_transmission');
  if (transmission && !transmission.getTransmissionTexture() && transmission.getTransmissionFactor() > 0.5) return true;
  return material !== null && material.getAlphaMode() !== 'OPAQUE' && material.getAlpha() < 0.5;
}

function placingOf(info?: TextureInfo | null): { set: number; offset: number[]; scale: number[]; angle: number } {
  const transform = info?.getExtension<Transform>('KHR_texture_transform');
  return {
    set: transform?.getTexCoord() ?? info?.getTexCoord() ?? 0,
    offset: transform?.getOffset() ?? [0, 0],
    scale: transform?.getScale() ?? [1, 1],
    angle: transform?.getRotation() ?? 0,
  };
}

const pictures = new WeakMap<Texture, MeshPicture>();

const pictureOf = (texture: Texture): MeshPicture =>
  remembered(pictures, texture, () => ({
    name: texture.getURI() || texture.getName(),
    bytes: texture.getImage() ?? new Uint8Array(),
  }));

/** A vertex has one place in all of its maps, so a map that is placed otherwise than the first is left out. */
export function gltfMaterialOf(material: Material | null): GltfMaterial {
  const older = material?.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  const slots = [
    older
      ? (['color', older.getDiffuseTexture(), older.getDiffuseTextureInfo()] as const)
      : (['color', material?.getBaseColorTexture(), material?.getBaseColorTextureInfo()] as const),
    ['metalRoughness', material?.getMetallicRoughnessTexture(), material?.getMetallicRoughnessTextureInfo()] as const,
    ['normal', material?.getNormalTexture(), material?.getNormalTextureInfo()] as const,
  ].flatMap(([slot, texture, info]) => (texture ? { slot, texture, info } : []));
  const first = slots[0]?.info;
  const placing = placingOf(first);
  const alike = slots.filter(({ info }) => JSON.stringify(placingOf(info)) === JSON.stringify(placing));
  const { offset, scale, angle } = placing;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const glossiness = older && (older.getSpecularGlossinessTexture() ? 0.5 : older.getGlossinessFactor());
  return {
    color: older?.getDiffuseFactor() ?? material?.getBaseColorFactor() ?? [1, 1, 1],
    roughness: older ? 1 - Number(glossiness) : (material?.getRoughnessFactor() ?? DEFAULT_ROUGHNESS),
    metalness: older ? 0 : (material?.getMetallicFactor() ?? 0),
    normalScale: material?.getNormalScale() ?? 1,
    maps: Object.fromEntries(alike.map(({ slot, texture }) => [slot, pictureOf(texture)])),
    wrap: [first?.getWrapS() ?? REPEAT, first?.getWrapT() ?? REPEAT],
    uvAttribute: `TEXCOORD_${placing.set}`,
    transformUv: ([u, v]) => [
      offset[0] + cos * scale[0] * u + sin * scale[1] * v,
      offset[1] - sin * scale[0] * u + cos * scale[1] * v,
    ],
  };
}
