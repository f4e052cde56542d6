import { gzipSync } from 'node:zlib';
import type { Canvas } from '@napi-rs/canvas';
import { TEXEL_FORMATS, type TexelLayout } from '../core/asset.ts';
import type { Film, Texture } from '../core/film.ts';
import { sha256 } from '../machine/hash.ts';

export function textureOf(layout: TexelLayout, texels: ArrayBufferView): Texture {
  const { format, width, height, depth = 1 } = layout;
  const bytes = new Uint8Array(texels.buffer, texels.byteOffset, texels.byteLength);
  if (bytes.length !== width * height * depth * TEXEL_FORMATS[format].bytes)
    throw new Error(`${bytes.length} bytes are not a ${width}x${height}x${depth} ${format} texture.`);
  return { ...layout, hash: sha256(bytes), data: gzipSync(bytes, { level: 1 }) };
}

export function inkTexture(canvas: Canvas): Texture {
  const { width, height } = canvas;
  return textureOf({ format: 'RGBA8', width, height }, canvas.getContext('2d').getImageData(0, 0, width, height).data);
}

export function splitTextures(textures: Record<string, Texture>): Pick<Film, 'textures' | 'assets'> {
  return {
    textures: Object.fromEntries(Object.entries(textures).map(([name, { data, ...asset }]) => [name, asset])),
    assets: Object.fromEntries(Object.values(textures).map(({ hash, data }) => [hash, data])),
  };
}
