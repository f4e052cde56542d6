/** A mesh's triangles in voxels, with nine numbers each. The bake spends its time here, so nothing is allocated. */
export class Triangles {
  readonly count: number;
  /** From the nearest point of the triangle to the point that `squaredDistance` was last given. */
  readonly offset = new Float64Array(3);
  /** What `normalOf` last found. Its length is twice the area. */
  readonly normal = new Float64Array(3);

  constructor(readonly corners: Float32Array) {
    this.count = corners.length / 9;
  }

  /** Sets `normal`, and gives its length. */
  normalOf(triangle: number): number {
    const { corners: c, normal } = this;
    const at = 9 * triangle;
    for (let axis = 0; axis < 3; axis++) {
      const u = at + ((axis + 1) % 3);
      const v = at + ((axis + 2) % 3);
      normal[axis] = (c[u + 3] - c[u]) * (c[v + 6] - c[v]) - (c[v + 3] - c[v]) * (c[u + 6] - c[u]);
    }
    return Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
  }

  /** By the Voronoi regions of a triangle ABC's corners and edges (Ericson, 2005). It must have an area. */
  squaredDistance(triangle: number, x: number, y: number, z: number): number {
    const { corners: c, offset } = this;
    const at = 9 * triangle;
    const abX = c[at + 3] - c[at];
    const abY = c[at + 4] - c[at + 1];
    const abZ = c[at + 5] - c[at + 2];
    const acX = c[at + 6] - c[at];
    const acY = c[at + 7] - c[at + 1];
    const acZ = c[at + 8] - c[at + 2];
    const pX = x - c[at];
    const pY = y - c[at + 1];
    const pZ = z - c[at + 2];
    const abab = abX * abX + abY * abY + abZ * abZ;
    const abac = abX * acX + abY * acY + abZ * acZ;
    const acac = acX * acX + acY * acY + acZ * acZ;
    const alongAb = abX * pX + abY * pY + abZ * pZ;
    const alongAc = acX * pX + acY * pY + acZ * pZ;
    // The weights of B and C at the point's projection, times `whole`.
    const whole = abab * acac - abac * abac;
    let s = acac * alongAb - abac * alongAc;
    let t = abab * alongAc - abac * alongAb;
    if (t < 0 && alongAb > 0 && alongAb < abab) {
      s = alongAb / abab;
      t = 0;
    } else if (s < 0 && alongAc > 0 && alongAc < acac) {
      s = 0;
      t = alongAc / acac;
    } else if (alongAb <= 0 && alongAc <= 0) {
      s = t = 0;
    } else if (s >= 0 && t >= 0 && s + t < whole) {
      s /= whole;
      t /= whole;
    } else {
      t = (alongAc - alongAb + abab - abac) / (abab + acac - 2 * abac);
      t = Math.min(Math.max(t, 0), 1);
      s = 1 - t;
    }
    offset[0] = pX - s * abX - t * acX;
    offset[1] = pY - s * abY - t * acY;
    offset[2] = pZ - s * abZ - t * acZ;
    return offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2];
  }
}
