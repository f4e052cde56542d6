/** Composites straight-alpha RGBA over a frame in sRGB, as video editors do. Returns a new frame. */
export function layOver(top: Uint8Array, frame: Uint8Array, opacity: number): Uint8Array {
  const result = new Uint8Array(frame);
  for (let at = 0; at < top.length; at += 4) {
    const cover = (top[at + 3] / 255) * opacity;
    if (cover === 0) continue;
    const below = (frame[at + 3] / 255) * (1 - cover);
    const alpha = cover + below;
    for (let channel = at; channel < at + 3; channel++) {
      result[channel] = (top[channel] * cover + frame[channel] * below) / alpha + 0.5;
    }
    result[at + 3] = alpha * 255 + 0.5;
  }
  return result;
}
