import { type Camera, cameraAxes, type FrameSize, focalLength, type Rect } from '../core/camera.ts';
import { addScaled, dot, lerp, subtract, type Vec2, type Vec3 } from '../core/vector.ts';
import type { Uniforms } from './program.ts';
import { fromEdges, intersect, pad, whole } from './rect.ts';

const NEAREST_DEPTH = 0.2;

/** A camera seen through one part of its lens. It says where things fall in the frame, blur included. */
export class View {
  readonly eye: Vec3;
  /** The focal length in pixels. */
  readonly focal: number;
  private readonly axes;
  private readonly center: Vec2;

  constructor(
    readonly camera: Camera,
    readonly frame: FrameSize,
    /** The radius, in centimetres, of the part of the lens that is left to sample or blur. */
    readonly lensRadius: number,
    lensOffset: Vec2 = [0, 0],
    pixelOffset: Vec2 = [0, 0],
  ) {
    this.axes = cameraAxes(camera);
    this.focal = focalLength(camera, frame);
    this.eye = addScaled(addScaled(camera.position, this.axes.right, lensOffset[0]), this.axes.up, -lensOffset[1]);
    // Shearing the view keeps the sharp plane in place while the eye moves over the lens.
    const shear = this.focal / camera.focus;
    this.center = [
      frame.width / 2 + lensOffset[0] * shear + pixelOffset[0],
      frame.height / 2 + lensOffset[1] * shear + pixelOffset[1],
    ];
  }

  /** The blur radius in pixels of a point at infinity. */
  get blurScale(): number {
    return (this.lensRadius * this.focal) / this.camera.focus;
  }

  /** Negative before the sharp plane, positive behind it, and 1 at infinity. */
  defocus(depth: number): number {
    return 1 - this.camera.focus / depth;
  }

  depthOf(point: Vec3): number {
    return dot(subtract(point, this.eye), this.axes.forward);
  }

  project(point: Vec3): Vec2 {
    const offset = subtract(point, this.eye);
    const zoom = this.focal / this.depthOf(point);
    return [this.center[0] + dot(offset, this.axes.right) * zoom, this.center[1] - dot(offset, this.axes.up) * zoom];
  }

  /** The part of the frame that the convex hull of `points` can touch through `lensShare` of the lens. */
  cover(points: Vec3[], lensShare = 1): Rect {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const point of this.inFront(points)) {
      const [x, y] = this.project(point);
      const blur = Math.abs(this.defocus(this.depthOf(point))) * this.blurScale * lensShare;
      [left, right] = [Math.min(left, x - blur), Math.max(right, x + blur)];
      [top, bottom] = [Math.min(top, y - blur), Math.max(bottom, y + blur)];
    }
    return left > right
      ? fromEdges(0, 0, 0, 0)
      : intersect(pad(fromEdges(left, top, right, bottom), 2), whole(this.frame));
  }

  uniforms(): Uniforms {
    return {
      drEye: this.eye,
      drAxes: [...this.axes.right, ...this.axes.up.map((value) => -value), ...this.axes.forward],
      drCenter: this.center,
      drFocal: this.focal,
      drFocus: this.camera.focus,
    };
  }

  /** Cuts the hull at the near plane. */
  private inFront(points: Vec3[]): Vec3[] {
    const kept = points.filter((point) => this.depthOf(point) >= NEAREST_DEPTH);
    const behind = points.filter((point) => this.depthOf(point) < NEAREST_DEPTH);
    const cut = (a: Vec3, b: Vec3): Vec3 =>
      lerp(a, b, (this.depthOf(a) - NEAREST_DEPTH) / (this.depthOf(a) - this.depthOf(b)));
    return [...kept, ...kept.flatMap((a) => behind.map((b) => cut(a, b)))];
  }
}
