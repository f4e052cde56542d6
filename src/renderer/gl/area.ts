import type { FrameSize, Rect } from '../../core/camera.ts';
import type { Vec2 } from '../../core/vector.ts';

const SIDES = 16;
/** Each side's outward normal. The first is +x, and every four make a quarter turn. */
const OUTWARD = Array.from({ length: SIDES }, (_, side): Vec2 => {
  const angle = (2 * Math.PI * side) / SIDES;
  return [Math.round(Math.cos(angle) * 1e9) / 1e9, Math.round(Math.sin(angle) * 1e9) / 1e9];
});
/** A side that trims fewer pixels than this from a corner costs more as a triangle than it saves. */
const MIN_TRIM = 5;
/** How far an outline may lie outside its area once it has been cut to a target. */
export const SLACK = 3 * MIN_TRIM + 2;

/** A point in the frame's pixels, and a radius about it. */
export type Circle = readonly [x: number, y: number, radius: number];

/**
 * A convex part of the frame, as its support in sixteen directions (a 16-DOP). A software renderer runs a whole shader
 * on every pixel that it is given, whatever the shader's branches say, so a tight outline is the only early exit.
 */
export class Area {
  private corners?: Vec2[];

  private constructor(private readonly supports: number[]) {}

  static around(discs: Circle[]): Area {
    const supports = OUTWARD.map(() => -1e9);
    for (const disc of discs) {
      for (let side = 0; side < SIDES; side++) {
        supports[side] = Math.max(supports[side], along(side, disc) + disc[2]);
      }
    }
    return new Area(supports);
  }

  static of({ x, y, width, height }: Rect): Area {
    return Area.around([x, x + width].flatMap((across) => [y, y + height].map((down): Circle => [across, down, 0])));
  }

  static whole({ width, height }: FrameSize): Area {
    return Area.of({ x: 0, y: 0, width, height });
  }

  /** Areas that cover the given ones and share no pixel, so that a pass which blends touches each pixel once. */
  static disjoint(areas: Area[], gap = 2 * SLACK): Area[] {
    const merged: Area[] = [];
    for (let grown of areas.filter((area) => !area.isEmpty)) {
      for (let i = merged.length - 1; i >= 0; i--) {
        if (!grown.isNear(merged[i], gap)) continue;
        grown = grown.enclose(merged.splice(i, 1)[0]);
        i = merged.length;
      }
      merged.push(grown);
    }
    return merged;
  }

  static sizeOf(areas: Area[]): number {
    return areas.reduce((sum, area) => sum + area.size, 0);
  }

  /** The bounding rectangle, rounded out to whole pixels. */
  get rect(): Rect {
    const [right, bottom, left, top] = [0, 1, 2, 3].map((quarter) => Math.ceil(this.supports[(quarter * SIDES) / 4]));
    return { x: -left, y: -top, width: left + right, height: top + bottom };
  }

  get isEmpty(): boolean {
    return this.outline.length < 3;
  }

  /** In square pixels. */
  get size(): number {
    return size(this.outline);
  }

  /** At most sixteen corners. */
  get outline(): Vec2[] {
    this.corners ??= this.trace();
    return this.corners;
  }

  holds(point: Vec2): boolean {
    return this.supports.every((support, side) => along(side, point) <= support);
  }

  pad(margin: number): Area {
    return this.isEmpty ? this : new Area(this.supports.map((support) => support + margin));
  }

  intersect(other: Area): Area {
    const loose = new Area(this.supports.map((support, side) => Math.min(support, other.supports[side])));
    return Area.around(loose.outline.map(([x, y]) => [x, y, 0]));
  }

  private enclose(other: Area): Area {
    return new Area(this.supports.map((support, side) => Math.max(support, other.supports[side])));
  }

  private isNear(other: Area, gap: number): boolean {
    return this.supports.every((support, side) => support + other.supports[(side + SIDES / 2) % SIDES] > -gap);
  }

  private trace(): Vec2[] {
    const { x, y, width, height } = this.rect;
    if (width <= 0 || height <= 0) return [];
    let corners: Vec2[] = [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ];
    for (const side of [2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15]) {
      const protrudes = corners.some((corner) => along(side, corner) > this.supports[side] + MIN_TRIM);
      if (protrudes) corners = trim(corners, side, this.supports[side]);
    }
    return corners;
  }
}

const along = (side: number, point: Vec2 | Circle): number => point[0] * OUTWARD[side][0] + point[1] * OUTWARD[side][1];

function trim(corners: Vec2[], side: number, support: number): Vec2[] {
  const kept: Vec2[] = [];
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const fromBeyond = along(side, from) - support;
    const toBeyond = along(side, to) - support;
    if (fromBeyond <= 0) kept.push(from);
    if (fromBeyond * toBeyond >= 0) return;
    const fraction = fromBeyond / (fromBeyond - toBeyond);
    kept.push([from[0] + (to[0] - from[0]) * fraction, from[1] + (to[1] - from[1]) * fraction]);
  });
  return kept;
}

function size(corners: Vec2[]): number {
  return corners.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
}
