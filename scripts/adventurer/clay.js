// Signed distance functions to sculpt with. A shape is a function of x, y and z, in millimetres.
export const size = (x, y, z = 0) => Math.sqrt(x * x + y * y + z * z);
export const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));
export const smin = (a, b, k) => Math.min(a, b) - Math.max(k - Math.abs(a - b), 0) ** 2 / (4 * k);
export const smax = (a, b, k) => -smin(-a, -b, k);

export function egg([cx, cy, cz], rx, ry = rx, rz = rx) {
  return (x, y, z) => {
    const outer = size((x - cx) / rx, (y - cy) / ry, (z - cz) / rz);
    return (outer * (outer - 1)) / (size((x - cx) / rx / rx, (y - cy) / ry / ry, (z - cz) / rz / rz) + 1e-9);
  };
}

/** A tapering rope through points, each [x, y, z, radius]. */
export function rope(...points) {
  return (x, y, z) => {
    let least = Infinity;
    for (let at = 1; at < points.length; at++) {
      const a = points[at - 1];
      const b = points[at];
      const along = (x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1]) + (z - a[2]) * (b[2] - a[2]);
      const t = clamp(along / ((b[0] - a[0]) ** 2 + (b[1] - a[1]) ** 2 + (b[2] - a[2]) ** 2));
      const away = size(x - a[0] - t * (b[0] - a[0]), y - a[1] - t * (b[1] - a[1]), z - a[2] - t * (b[2] - a[2]));
      least = Math.min(least, away - a[3] - t * (b[3] - a[3]));
    }
    return least;
  };
}

export function brick([cx, cy, cz], [hx, hy, hz], radius) {
  return (x, y, z) => {
    const [a, b, c] = [Math.abs(x - cx) - hx + radius, Math.abs(y - cy) - hy + radius, Math.abs(z - cz) - hz + radius];
    return size(Math.max(a, 0), Math.max(b, 0), Math.max(c, 0)) + Math.min(Math.max(a, b, c), 0) - radius;
  };
}

/** The shapes joined, with fillets of this width. */
export const blend =
  (width, ...shapes) =>
  (x, y, z) => {
    let least = shapes[0](x, y, z);
    for (let at = 1; at < shapes.length; at++) least = smin(least, shapes[at](x, y, z), width);
    return least;
  };

export const carve = (shape, tool, width) => (x, y, z) => smax(shape(x, y, z), -tool(x, y, z), width);
export const mirrored = (shape) => (x, y, z) => shape(Math.abs(x), y, z);

/** A frame: it puts a shape at a point, scaled, and turned by degrees about y, then x, then z. */
export function frame([cx, cy, cz], degrees, scale = 1) {
  const [[cosY, sinY], [cosX, sinX], [cosZ, sinZ]] = degrees.map((angle) =>
    [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180)),
  );
  return (shape) => (x, y, z) => {
    const [x1, z1] = [cosY * (x - cx) - sinY * (z - cz), sinY * (x - cx) + cosY * (z - cz)];
    const [y2, z2] = [cosX * (y - cy) + sinX * z1, cosX * z1 - sinX * (y - cy)];
    return scale * shape((cosZ * x1 + sinZ * y2) / scale, (cosZ * y2 - sinZ * x1) / scale, z2 / scale);
  };
}
