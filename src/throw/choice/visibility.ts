import type { Framing } from '../../camera/framing.ts';
import { movedCamera, openingCameras } from '../../camera/moves.ts';
import { boundsOf, overflow, Viewfinder } from '../../camera/viewfinder.ts';
import type { Camera } from '../../core/camera.ts';
import { touches } from '../../core/rect.ts';
import type { Vec3 } from '../../core/vector.ts';
import type { Flight } from '../../physics/motion.ts';

/** A die is still outside the picture with this much to spare, in radii, for the blur of its edge. */
const BLUR_MARGIN = 1.25;

/** The fraction of the height at the top that a feed crops from a thumbnail, and where dice are lost among the props. */
const THUMBNAIL_MARGIN = { tall: 0.13, wide: 0.03 };

/** What the camera sees of one throw. */
export class Visibility {
  readonly rest: Viewfinder;
  private readonly openings: Viewfinder[];

  /** Only the first throw has a moving camera. `margin`, in centimetres, allows for a camera that is still a guess. */
  constructor(
    private readonly framing: Framing,
    camera: Camera,
    private readonly pivot: Vec3,
    private readonly isFirstThrow: boolean,
    private readonly margin = 0,
  ) {
    this.rest = new Viewfinder(camera, framing.frame);
    const openings = isFirstThrow ? openingCameras(framing, camera, pivot) : [camera];
    this.openings = openings.map((opening) => new Viewfinder(opening, framing.frame));
  }

  /** Whether a die here would be seen as the dice come in. */
  seesEnter(centre: Vec3, radius: number): boolean {
    return this.openings.some((finder) => finder.sees(centre, radius * BLUR_MARGIN));
  }

  /** Like `seesEnter`, but with the margin, in case the final camera shows more than this one. */
  maySeeEnter(centre: Vec3, radius: number): boolean {
    return this.seesEnter(centre, radius + this.margin);
  }

  /** The index of the first pose that is seen: 0 for a die that starts in the picture. */
  entryOf({ poses }: Flight, radius: number): number {
    const entry = poses.findIndex(({ position }) => this.seesEnter(position, radius));
    return entry < 0 ? poses.length - 1 : entry;
  }

  /** Whether a good part of a die here is in the picture. */
  shows(centre: Vec3, radius: number): boolean {
    return this.rest.sees(centre, radius / 4);
  }

  /** Whether all of a die here is well inside the first frame. */
  opensOn(centre: Vec3, radius: number): boolean {
    const [finder] = this.openings;
    const { width, height } = finder.frame;
    const top = THUMBNAIL_MARGIN[height > width ? 'tall' : 'wide'] * height;
    const box = boundsOf([finder.discOf(centre, radius)]);
    return overflow(box, { x: 0, y: top, width, height: height - top }) < 0 && !this.isBehindText(centre, radius, 0);
  }

  /** Whether text would cover some of a die here, at this fraction of the throw. */
  isBehindText(centre: Vec3, radius: number, progress: number): boolean {
    const { framing, rest, pivot } = this;
    if (framing.reserved.length === 0) return false;
    const camera = this.isFirstThrow ? movedCamera(framing, rest.camera, pivot, progress) : rest.camera;
    const finder = camera === rest.camera ? rest : new Viewfinder(camera, framing.frame);
    const box = boundsOf([finder.discOf(centre, radius)]);
    return framing.reserved.some((text) => touches(text, box));
  }
}
