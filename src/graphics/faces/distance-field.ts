/** Source pixels across each texel of the field. Odd, so that one pixel lies on each texel's centre. */
export const SUPERSAMPLING = 3;

const MIDDLE = (SUPERSAMPLING - 1) / 2;
const HALF_COVERAGE = 127.5;

/**
 * The signed distance in texels (positive inside) to the edge of the ink in `rgba`, a supersampled picture whose
 * alpha is coverage. The edge is traced between pixels, so it is far finer than either grid.
 */
export function distanceField(rgba: Uint8ClampedArray, width: number, height: number): Float32Array {
  const edges = traceEdges(rgba, width * SUPERSAMPLING, height * SUPERSAMPLING);
  const squared = new Float32Array(width * height).fill(1e9);
  const nearest = new Int32Array(width * height).fill(-1);

  const tryEdge = (x: number, y: number, edge: number): void => {
    const at = y * width + x;
    if (edge < 0 || edge === nearest[at]) return;
    const px = x - edges[edge];
    const py = y - edges[edge + 1];
    const dx = edges[edge + 2];
    const dy = edges[edge + 3];
    const along = Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy + 1e-12)));
    const squaredDistance = px * px + py * py - along * (2 * (px * dx + py * dy) - along * (dx * dx + dy * dy));
    if (squaredDistance >= squared[at]) return;
    squared[at] = squaredDistance;
    nearest[at] = edge;
  };

  for (let edge = 0; edge < edges.length; edge += 4) {
    const left = Math.round(edges[edge]) - 2;
    const top = Math.round(edges[edge + 1]) - 2;
    for (let y = Math.max(0, top); y < Math.min(height, top + 5); y++) {
      for (let x = Math.max(0, left); x < Math.min(width, left + 5); x++) tryEdge(x, y, edge);
    }
  }
  // Each texel tries its neighbours' nearest edges, once down the picture and once up (Danielsson 1980).
  for (const step of [1, -1]) {
    for (let y = step > 0 ? 1 : height - 2; y >= 0 && y < height; y += step) {
      const row = y * width;
      const before = (y - step) * width;
      for (let x = 0; x < width; x++) {
        tryEdge(x, y, nearest[before + x]);
        if (x > 0) tryEdge(x, y, nearest[row + x - 1]);
      }
      for (let x = width - 2; x >= 0; x--) tryEdge(x, y, nearest[row + x + 1]);
    }
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const inside =
        rgba[((y * SUPERSAMPLING + MIDDLE) * width * SUPERSAMPLING + x * SUPERSAMPLING + MIDDLE) * 4 + 3] >
        HALF_COVERAGE;
      squared[y * width + x] = Math.sqrt(Math.abs(squared[y * width + x])) * (inside ? 1 : -1);
    }
  }
  return squared;
}

/** Marching squares at half coverage: x, y, dx, dy for each edge segment, with texel centres at whole numbers. */
function traceEdges(rgba: Uint8ClampedArray, width: number, height: number): Float32Array {
  const edges: number[] = [];
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0, at = y * width * 4 + 3; x < width - 1; x++, at += 4) {
      const a = rgba[at];
      const b = rgba[at + 4];
      const c = rgba[at + width * 4];
      const d = rgba[at + width * 4 + 4];
      if ((((a ^ b) | (a ^ c) | (a ^ d)) & 128) === 0) continue;
      const crossings: number[] = [];
      if ((a ^ b) & 128) crossings.push(x + (HALF_COVERAGE - a) / (b - a), y);
      if ((a ^ c) & 128) crossings.push(x, y + (HALF_COVERAGE - a) / (c - a));
      if ((b ^ d) & 128) crossings.push(x + 1, y + (HALF_COVERAGE - b) / (d - b));
      if ((c ^ d) & 128) crossings.push(x + (HALF_COVERAGE - c) / (d - c), y + 1);
      for (let i = 0; i < crossings.length; i += 4) {
        edges.push((crossings[i] - MIDDLE) / SUPERSAMPLING, (crossings[i + 1] - MIDDLE) / SUPERSAMPLING);
        edges.push(
          (crossings[i + 2] - crossings[i]) / SUPERSAMPLING,
          (crossings[i + 3] - crossings[i + 1]) / SUPERSAMPLING,
        );
      }
    }
  }
  return Float32Array.from(edges);
}
