import type { FrameSize } from './camera.ts';

/** By sized internal format: the GL format and type of the texels, and the bytes in one. */
export const TEXEL_FORMATS = {
  R8: { format: 'RED', type: 'UNSIGNED_BYTE', bytes: 1 },
  RGBA8: { format: 'RGBA', type: 'UNSIGNED_BYTE', bytes: 4 },
  R16: { format: 'RED', type: 'UNSIGNED_SHORT', bytes: 2 },
  RGBA16: { format: 'RGBA', type: 'UNSIGNED_SHORT', bytes: 8 },
  R16F: { format: 'RED', type: 'HALF_FLOAT', bytes: 2 },
  RGBA16F: { format: 'RGBA', type: 'HALF_FLOAT', bytes: 8 },
  RGBA32F: { format: 'RGBA', type: 'FLOAT', bytes: 16 },
} as const;

/** Texels are tightly packed and little-endian, top row first, with straight alpha. */
export interface TexelLayout extends FrameSize {
  format: keyof typeof TEXEL_FORMATS;
  /** The number of slices, if it is a volume. */
  depth?: number;
}

/** A picture or a volume, as a film refers to it. */
export interface Asset extends TexelLayout {
  /** The SHA-256 of the texels, uncompressed, since each version of zlib compresses to other bytes. */
  hash: string;
}

/** The texels of a film's assets, by hash. They are gzipped, since an animated texture has a picture for each drawing. */
export type AssetData = Record<string, Uint8Array>;
