import type { FrameSize } from '../core/camera.ts';

/** The stored size of a PNG or WebP; null for any other file. sharp cannot tell it synchronously. */
export function readPictureHeader(bytes: Buffer): FrameSize | null {
  const tag = (from: number, to: number): string => bytes.toString('latin1', from, to);
  if (bytes.length < 30) return null;
  if (tag(1, 4) === 'PNG' && tag(12, 16) === 'IHDR') {
    return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
  }
  return tag(0, 4) === 'RIFF' && tag(8, 12) === 'WEBP' ? webpHeader(bytes, tag(12, 16)) : null;
}

function webpHeader(bytes: Buffer, chunk: string): FrameSize {
  if (chunk === 'VP8X') return { width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1 };
  if (chunk === 'VP8L') {
    const bits = bytes.readUInt32LE(21);
    return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1 };
  }
  return { width: bytes.readUInt16LE(26) & 0x3fff, height: bytes.readUInt16LE(28) & 0x3fff };
}
