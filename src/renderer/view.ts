import { type Camera, cameraAxes, type FrameSize, focalLength, rayThrough } from '../core/camera.ts';
import type { Bulb } from '../core/film.ts';
import { addScaled, dot, lerp, scale, subtract, type Vec2, type Vec3 } from '../core/vector.ts';
import { Area, type Circle } from './gl/area.ts';
import type { Uniforms } from './gl/program.ts';

const NEAREST_DEPTH = 0.2;
/** A bulb is not a point: its own width and flare enlarge its bokeh disc by this factor. */
const BOKEH_GAIN = 1.2;

export interface CoverOptions {
  /** How much of the lens the rays pass through; all of it unless given. */
  lensFraction?: number;
  /** Centimetres to add about each point. */
  margin?(point: Vec3): number;
  /** Leaves out what the lens blurs by more than this many pixels. */
  sharperThan?: number;
}

/** Projects points and volumes into the frame, blur included. */
export class View {
  readonly eye: Vec3;
  /** The focal length in pixels. */
  readonly focal: number;
  private readonly axes;
  private readonly center: Vec2;

  constructor(
    readonly camera: Camera,
    readonly frame: FrameSize,
    /** In centimetres. */
    readonly lensRadius: number,
  ) {
    this.axes = cameraAxes(camera);
    this.focal = focalLength(camera, frame);
    this.eye = camera.position;
    this.center = [frame.width / 2, frame.height / 2];
  }

  /** The blur radius in pixels of a point at infinity. */
  get blurScale(): number {
    return (this.lensRadius * this.focal) / this.camera.focus;
  }

  /** Negative in front of the focal plane, positive behind it, and 1 at infinity. */
  defocus(depth: number): number {
    return 1 - this.camera.focus / depth;
  }

  depthOf(point: Vec3): number {
    return dot(subtract(point, this.eye), this.axes.forward);
  }

  /** The radius in pixels of a point's blur, with the sign of its defocus. */
  blurAt(point: Vec3): number {
    return this.defocus(this.depthOf(point)) * this.blurScale;
  }

  project(point: Vec3): Vec2 {
    const offset = subtract(point, this.eye);
    const zoom = this.focal / this.depthOf(point);
    return [this.center[0] + dot(offset, this.axes.right) * zoom, this.center[1] - dot(offset, this.axes.up) * zoom];
  }

  /** The part of the frame that the convex hull of `points` can touch. */
  cover(points: Vec3[], { lensFraction = 1, margin, sharperThan = Infinity }: CoverOptions = {}): Area {
    const whole = Area.whole(this.frame);
    if (margin && points.some((point) => Math.abs(this.depthOf(point)) < 1.5 * margin(point))) return whole;
    const { focus } = this.camera;
    const sharp = sharperThan / this.blurScale;
    const nearest = Math.max(NEAREST_DEPTH, focus / (1 + sharp));
    const beyondNearest = clip(points, (point) => this.depthOf(point) - nearest);
    const kept = sharp < 1 ? clip(beyondNearest, (point) => focus / (1 - sharp) - this.depthOf(point)) : beyondNearest;
    const discs = kept.map((point): Circle => {
      const depth = this.depthOf(point);
      const blur = Math.abs(this.blurAt(point)) * lensFraction;
      // A sphere looks larger than its radius at its centre's depth, the more so toward the frame's edge.
      return [...this.project(point), 2 + blur + (1.25 * (margin?.(point) ?? 0) * this.focal) / depth];
    });
    return Area.around(discs).intersect(whole);
  }

  /** The discs of the bulbs that can be seen: centre, own radius and blur radius (negative in front of the focus). */
  bokehDiscs(bulbs: Bulb[]): { bulb: Bulb; depth: number; drDisc: number[]; area: Area }[] {
    return bulbs.flatMap((bulb) => {
      const depth = this.depthOf(bulb.position);
      const [x, y] = this.project(bulb.position);
      const radius = (bulb.radius * this.focal) / depth;
      const blur = this.blurAt(bulb.position) * BOKEH_GAIN;
      const area = Area.around([[x, y, radius + Math.abs(blur) + 2]]);
      return depth > 1 ? { bulb, depth, drDisc: [x, y, radius, blur], area } : [];
    });
  }

  /** The point of the ground that a pixel shows, or else a point far off in the sky. */
  pointAt(pixel: Vec2): Vec3 {
    const ray = rayThrough(this.camera, this.frame, pixel);
    return addScaled(this.eye, ray, this.eye[1] / Math.max(-ray[1], 1e-4));
  }

  /** Whether the top of the frame looks over the ground, or nearly. */
  seesHorizon(): boolean {
    const { forward, up } = this.axes;
    return addScaled(forward, up, this.frame.height / 2 / this.focal)[1] > -0.1;
  }

  /** `project` as a mat3x4, for fast/reprojection/blend.glsl. */
  projection(): number[] {
    const { right, up, forward } = this.axes;
    const [x, y] = this.center.map((middle) => scale(forward, middle));
    const rows = [addScaled(x, right, this.focal), addScaled(y, up, -this.focal), forward];
    return rows.flatMap((row) => [...row, -dot(row, this.eye)]);
  }

  uniforms(): Uniforms {
    return {
      drEye: this.eye,
      drCameraAxes: [...this.axes.right, ...this.axes.up.map((value) => -value), ...this.axes.forward],
      drPrincipalPoint: this.center,
      drFocalLength: this.focal,
      drFocusDistance: this.camera.focus,
    };
  }
}

/** Points whose hull is the part of the given points' hull where the linear function `inside` is positive. */
function clip(points: Vec3[], inside: (point: Vec3) => number): Vec3[] {
  const measured = points.map((point) => ({ point, by: inside(point) }));
  const kept = measured.filter(({ by }) => by >= 0);
  const lost = measured.filter(({ by }) => by < 0);
  return kept.flatMap((a) => [a.point, ...lost.map((b) => lerp(a.point, b.point, a.by / (a.by - b.by)))]);
}
