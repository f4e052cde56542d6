import { open } from 'node:fs/promises';

/** A frame starts with its size, and then these: its signature, the length of its header, version 0 and the vendor. */
const OLD_HEADER = Buffer.from('icpf\0\x94\0\0apl0', 'latin1');
/** Offsets into a frame. The last is the byte that gives the kind of alpha in its low half. */
const [SIGNATURE_AT, VERSION_AT, ALPHA_AT] = [4, 11, 25];
const WINDOW_BYTES = 64 * 1024;

/**
 * Marks each frame of a ProRes 4444 file as bitstream version 1, which 4:4:4 and alpha require, and clears its reserved
 * bits, as ffmpeg 7 does. Older ones write version 0, for which Apple's hardware decoder ignores the alpha.
 */
export async function markVersionOne(path: string): Promise<void> {
  const file = await open(path, 'r+');
  const window = Buffer.alloc(WINDOW_BYTES + ALPHA_AT);
  try {
    for (let from = 0; ; ) {
      const { bytesRead } = await file.read(window, 0, window.length, from);
      if (bytesRead <= ALPHA_AT) return;
      const start = window.indexOf(OLD_HEADER, SIGNATURE_AT) - SIGNATURE_AT;
      if (start < 0 || start + ALPHA_AT >= bytesRead) {
        from += WINDOW_BYTES;
        continue;
      }
      const header = window.subarray(start, start + ALPHA_AT + 1);
      header[VERSION_AT] = 1;
      header[ALPHA_AT] &= 0x0f;
      await file.write(header, 0, header.length, from + start);
      from += start + header.readUInt32BE(0);
    }
  } finally {
    await file.close();
  }
}
